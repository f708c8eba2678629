package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// programFlags adds those that say how any program is called. What p holds are the defaults.
func programFlags(cmd *cobra.Command, p *runner.Program) {
	flags := cmd.Flags()
	flags.StringVar(&p.Python, "python", "", "call this Python `FILE:FUNCTION`, or FILE:EXPRESSION of board and goal, in place of a command")
	flags.Var(programPath{&p.Interpreter}, "interpreter", "the Python for --python (default: python3, or on Windows python)")
	flags.StringVar(&p.Dir, "dir", "", "run the program in this `FOLDER`")
	enumFlag(cmd, &p.Style, "input-style", "how to spell the board (default digits, or for --python a tuple): ", runner.Styles())
	flags.StringVar(&p.Blank, "blank", "0", "write the blank as this `SYMBOL`")
	flags.StringVar(&p.Stdin, "stdin", "", "write this `TEMPLATE` to stdin, such as '{rows}\\n{board}\\n'")
	flags.DurationVar(&p.Timeout, "timeout", 10*time.Second, "the longest `TIME` to wait for one answer")
	numberFlag(cmd, &p.MaxOutput, "max-output", 0, "the most `BYTES` that one answer may take (default 4 MiB, or more to fit a large board)")
	flags.Var(memory{&p.MaxMemory}, "max-memory", "on Linux, the most memory that the program may hold, such as 200MB")
}

// programPath is a flag for a program: a name on the PATH, or a path, which holds in any folder.
type programPath struct{ path *string }

func (p programPath) Type() string   { return "PATH" }
func (p programPath) String() string { return *p.path }

func (p programPath) Set(text string) (err error) {
	*p.path = text
	if text != "" && filepath.Base(text) != text {
		*p.path, err = filepath.Abs(text)
	}
	return err
}

// checkLimits checks the flags of programFlags that a type cannot.
func (a *app) checkLimits(cmd *cobra.Command, p *runner.Program) error {
	switch {
	case p.Timeout <= 0:
		return errors.New("--timeout must be more than 0")
	case p.TotalTime < 0:
		return errors.New("--total-time must be more than 0, or 0 for no limit")
	case p.Interpreter != "" && p.Python == "":
		return errors.New("--interpreter picks the Python for --python; in a command, name it yourself")
	case p.MaxOutput == 0 && cmd.Flags().Changed("max-output"):
		return errors.New("--max-output must be more than 0")
	case !runner.MeasuresMemory && p.MaxMemory > 0 && cmd.Flags().Changed("max-memory"):
		a.screen.Warn("--max-memory is enforced only on Linux, and so not here")
	}
	return nil
}

// programFiles returns the paths that a program may run or read.
func programFiles(p *runner.Program) []string {
	module, _ := p.Function()
	return output.ProgramFiles(p.Dir, append(slices.Clone(p.Command), module, p.AnswerFile, strings.ReplaceAll(p.Stdin+" "+p.FileTemplate, `\n`, " ")))
}

// examFlags say how a solver is called, and on which boards.
type examFlags struct {
	gradingFlags
	exam   grading.Exam // whose MaxTimeouts and MaxMemory are the defaults
	boards grading.Selection
}

func (f *examFlags) add(cmd *cobra.Command) {
	f.gradingFlags.add(cmd, "try the boards of this `FILE`")
	flags := cmd.Flags()
	numberFlag(cmd, &f.boards.Count, "count", 200, "try `N` boards, spread over every distance (past 12 cells, those that are quick to prove)")
	numberFlag(cmd, &f.boards.Seed, "seed", 1, "draw the boards of this `SEED`")
	flags.BoolVar(&f.boards.All, "all", false, "try every board, up to 10 cells")
	flags.StringVar(&f.boards.Board, "board", "", "try just this `BOARD`")
	flags.BoolVar(&f.boards.SolvableOnly, "solvable-only", false, "leave the unsolvable boards out")
	distanceFlag(cmd, &f.boards.Distance, "try only boards at these distances, such as ..20")
	numberFlag(cmd, &f.boards.Only, "record", 0, "try only board number `N` of those chosen, counting from 1")
	cmd.MarkFlagsMutuallyExclusive("count", "all", "board", "input")

	p := &f.exam.Program
	programFlags(cmd, p)
	flags.DurationVar(&p.TotalTime, "total-time", 0, "the longest `TIME` that a solver's whole run may take; the boards not reached time out")
	flags.StringVar(&p.FileTemplate, "file-template", "", "write this `TEMPLATE` into the file that {file} names")
	enumFlag(cmd, &p.AnswerFrom, "answer-from", "where the answer is printed (default stdout): ", runner.Streams())
	flags.StringVar(&p.AnswerFile, "answer-file", "", "read the answer from this `FILE`, which the program writes")
	flags.BoolVar(&f.exam.Batch, "batch", false, "start the program once: a board a line in, an answer a line out")
	numberFlag(cmd, &f.exam.Jobs, "jobs", runtime.GOMAXPROCS(0), "run `N` programs at once")
	numberFlag(cmd, &f.exam.MaxTimeouts, "max-timeouts", f.exam.MaxTimeouts, "after `N` time-outs the other boards share that verdict; 0 is no limit")
}

// finishExam checks the flags, and completes the exam with them and a command.
func (a *app) finishExam(cmd *cobra.Command, f *examFlags, command []string) error {
	if f.exam.Jobs < 1 {
		return errors.New("--jobs must be at least 1")
	}
	if err := f.compile(); err != nil {
		return err
	}
	f.exam.Program.Command, f.exam.Grader, f.boards.FromFiles = command, f.grader, len(f.in.files) > 0
	return a.checkLimits(cmd, &f.exam.Program)
}

// trials chooses the boards, and fits the exam to them.
func (a *app) trials(cmd *cobra.Command, f *examFlags) (*input.Source, grading.Trials, error) {
	in, err := a.source(f.in, f.table)
	if err != nil {
		return nil, grading.Trials{}, err
	}
	trials, err := f.boards.Choose(cmd.Context(), in)
	return in, trials, cmp.Or(err, f.exam.Fit(trials))
}
