package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/class"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

func (a *app) solverCommand() *cobra.Command {
	var f examFlags
	cmd := &cobra.Command{
		Use:   "solver [flags] -- COMMAND...",
		Short: "Run a solver on many boards and grade it",
		Long: `Run a program once a board, with no shell, and grade what it prints. Or call a
Python function, and grade what it returns.

The board goes to its stdin, unless an argument holds {board} (the board as one
argument), is {cells} (one argument a cell) or holds {file} (a temporary file).
Arguments and templates also know {goal}, {rows} and {columns}.

The program has all your rights. For one that you do not trust, use validate class.`,
		Example: `  slidedb validate solver -- python3 astar.py
  slidedb validate solver --python astar.py:solve
  slidedb validate solver --python 'astar.py:a_star(board, goal)[0]'
  slidedb validate solver --input-style commas --answer-regex 'path: (.*)' -- ./solver {board}
  slidedb validate solver --input-style sized-grid -- java Solver {file}
  slidedb validate solver --batch --all -- ./fast-solver`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			if err := cmp.Or(a.finishExam(cmd, &f, arguments), a.checkForGlob(&f.exam.Program)); err != nil {
				return err
			}
			return a.gradeSolver(cmd, &f)
		},
	}
	f.add(cmd)
	cmd.Flags().SetInterspersed(false) // flags after the program's name are the program's
	return cmd
}

// checkProgram is Program.Check, but that for Gradescope a program that cannot be started is
// no error: a student must get a score all the same.
func checkProgram(p *runner.Program, batch bool, out outputFlags) (scoreAnyway bool, err error) {
	scoreAnyway, err = out.format == gradescope, p.Check(batch)
	if p.Interpreter != "" && p.Python != "" { // a wrong one is never the student's fault
		if err == nil {
			_, err = p.AskPython(context.Background())
		}
		return scoreAnyway, err
	}
	if scoreAnyway && errors.As(err, new(*runner.StartError)) {
		err = nil
	}
	return scoreAnyway, err
}

func (a *app) gradeSolver(cmd *cobra.Command, f *examFlags) (err error) {
	ctx := cmd.Context()
	f.exam.ScoreAnyway, err = checkProgram(&f.exam.Program, f.exam.Batch, f.out)
	if err != nil {
		return err
	}
	to, err := a.target(f.out, slices.Concat(programFiles(&f.exam.Program), f.in.files, []string{f.table.db})...)
	if err != nil {
		return err
	}
	in, trials, err := a.trials(cmd, f)
	if err != nil {
		return err
	}
	f.exam.Surplus = func() {
		a.screen.Warn("The program printed more lines than there were boards. Under --batch each line is an answer: send any others to stderr.")
	}
	options := f.reportOptions(cmd, to)
	options.Scope, options.Rerun = trials.Scope, func(c *grading.Case) string { return f.rerun(cmd, c) }
	progress, done := a.screen.Track("Grading"), uint64(0)
	return writeGrades(ctx, to, options, func(visit func(*grading.Case) error) error {
		return f.exam.Run(ctx, trials, func(c *grading.Case) error {
			done++
			if c.Err != nil {
				in.Report(c.Item)
			}
			progress(done, uint64(trials.Count))
			return visit(c)
		})
	})
}

// checkForGlob refuses a command that names a whole class, or warns of one that may.
func (a *app) checkForGlob(p *runner.Program) error {
	glob := class.FindGlob(p)
	submissions, file := glob.Split()
	advice := fmt.Sprintf("To grade each one, use: slidedb validate class %s -- COMMAND %s", submissions, file)
	if p.Python != "" {
		_, function := p.Function()
		advice = fmt.Sprintf("To grade each one, use: slidedb validate class %s --python %s:%s", submissions, file, function)
	}
	if glob.Certain {
		return fmt.Errorf("%s looks like several submissions, of which only one would be run. %s", glob.Pattern, advice)
	} else if glob.Pattern != "" {
		a.screen.Warn("%s", record.Printable("The files "+glob.Pattern+" are graded as one program. "+advice))
	}
	return nil
}
