package main

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

type solverOptions struct {
	grading
	program runner.Program
	batch   bool
	jobs    int

	cases validate.CaseOptions
	all   bool
	board string

	stoppedAt board.Board // the first board that a batch left unanswered
}

func (a *app) solverCommand() *cobra.Command {
	var o solverOptions
	cmd := &cobra.Command{
		Use:   "solver [flags] -- COMMAND...",
		Short: "Run a solver on many boards and grade it",
		Long: `Run a program once a board, with no shell, and grade what it prints.

The board goes to its stdin, unless an argument holds {board} (the board as one
argument), is {cells} (one argument a cell) or holds {file} (a temporary file).

This is not a sandbox: the program has all your rights.`,
		Example: `  slidedb validate solver -- python3 astar.py
  slidedb validate solver --input-style commas --answer-regex 'path: (.*)' -- ./solver {board}
  slidedb validate solver --input-style sized-grid -- java Solver {file}
  slidedb validate solver --batch --all -- ./fast-solver`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			if o.program.Command = arguments; len(arguments) == 0 {
				return errors.New("name the solver after --, as in: slidedb validate solver -- python3 solver.py")
			}
			if o.jobs < 1 {
				return errors.New("--jobs must be at least 1")
			}
			if err := o.program.Check(o.batch); err != nil {
				return err
			}
			return a.grade(cmd.Context(), &o.grading, append(output.ProgramFiles("", arguments), o.in.files...), func() error { return a.gradeSolver(cmd.Context(), cmd, &o) })
		},
	}
	a.gradingFlags(cmd, &o.grading)
	programFlags(cmd, &o.program)
	o.in.add(cmd, "try the boards of this `FILE`")
	flags := cmd.Flags()
	numberFlag(cmd, &o.cases.Count, "count", 200, "try `N` boards, spread over every distance")
	numberFlag(cmd, &o.cases.Seed, "seed", 1, "draw the boards of this `SEED`")
	flags.BoolVar(&o.all, "all", false, "try every board, up to 10 cells")
	flags.StringVar(&o.board, "board", "", "try just this `BOARD`")
	flags.BoolVar(&o.cases.SolvableOnly, "solvable-only", false, "leave the unsolvable boards out")
	flags.BoolVar(&o.batch, "batch", false, "start the program once: a board a line in, an answer a line out")
	numberFlag(cmd, &o.jobs, "jobs", runtime.GOMAXPROCS(0), "run `N` programs at once")
	flags.StringVar(&o.program.AnswerFile, "answer-file", "", "read the answer from this `FILE`, which the program writes")
	cmd.MarkFlagsMutuallyExclusive("count", "all", "board", "input")
	return cmd
}

func programFlags(cmd *cobra.Command, p *runner.Program) {
	cmd.Flags().SetInterspersed(false) // flags after the program's name are the program's
	enumFlag(cmd, &p.Style, "input-style", "how to spell the board (default digits): ", runner.Styles())
	cmd.Flags().StringVar(&p.Blank, "blank", "0", "write the blank as this `SYMBOL`")
	cmd.Flags().DurationVar(&p.Timeout, "timeout", 10*time.Second, "the longest wait for one answer")
	numberFlag(cmd, &p.MaxOutput, "max-output", 4<<20, "the most `BYTES` that one answer may take")
}

// A trial is a board to try a solver on.
type trial struct {
	input.Item
	id string
}

// trials returns the boards that the flags choose, which can be gone through more than once.
func (a *app) trials(ctx context.Context, o *solverOptions) (trials iter.Seq[trial], err error) {
	in, err := a.source(o.in, o.flags)
	if err != nil {
		return nil, err
	}
	var listed []trial
	switch {
	case o.board != "":
		it, err := in.Argument([]string{o.board})
		return slices.Values([]trial{{Item: it}}), err
	case len(o.in.files) > 0:
		err := in.Each(ctx, nil, func(it input.Item) error {
			id, _ := in.Reader.Field("id")
			listed = append(listed, trial{it, id})
			return nil
		})
		return slices.Values(listed), err
	}

	solver, err := in.Choice.Default()
	if err != nil {
		return nil, err
	}
	goal := solver.Goal()
	if o.all {
		err = tooLargeToExhaust(goal.Size())
	}
	if err = cmp.Or(err, o.program.CheckSize(goal.Size())); err != nil {
		return nil, err
	}
	table, err := solver.Table(ctx)
	if err != nil {
		return nil, err
	}
	boards := validate.AllBoards(goal.Size())
	if !o.all {
		cases, err := validate.Cases(ctx, table, o.cases)
		if boards = slices.Values(cases); err != nil {
			return nil, err
		}
	}
	return func(yield func(trial) bool) {
		for b := range boards {
			if !yield(trial{Item: input.Item{Board: b, Solver: solver}}) {
				return
			}
		}
	}, nil
}

func (a *app) gradeSolver(ctx context.Context, cmd *cobra.Command, o *solverOptions) error {
	all, err := a.trials(ctx, o)
	if err != nil {
		return err
	}
	trials := func(yield func(trial) bool) {
		all(func(t trial) bool {
			return t.Err == nil && o.cases.SolvableOnly && t.Board.Parity() != t.Solver.Goal().Parity() || yield(t)
		})
	}
	var done, total uint64
	for t := range trials {
		if total++; t.Err == nil {
			err = cmp.Or(err, o.program.CheckSize(t.Board.Size()))
		}
	}
	if err != nil {
		return err
	}

	progress := a.screen.Track("Grading")
	o.report.Exhaustive, o.report.Sampled = o.all, !o.all && o.board == "" && len(o.in.files) == 0
	record := func(t trial, outcome runner.Outcome) error {
		if done++; t.id == "" {
			t.id = strconv.FormatUint(done, 10)
		}
		if progress(done, total); t.Err != nil {
			return a.skip(&o.grading, t.id, t.Item)
		}
		table, err := t.Solver.Table(ctx)
		if err != nil {
			return err
		}
		result, err := o.judge(table, t.Item, outcome)
		if err != nil {
			return err
		}
		return o.report.Add(report.Case{ID: t.id, Table: table, Result: result, Program: &o.program, Batch: o.batch, Stderr: outcome.Stderr}, func() string {
			choosing := []string{"--board", cmp.Or(o.stoppedAt, t.Board).String()}
			if goal := t.Solver.Goal(); goal != t.Board.Size().Standard() || o.flags.goal != "" || o.flags.db != "" {
				choosing = append(choosing, "--goal", cmp.Or(goal.GoalName(), goal.String()))
			}
			return rerun(cmd, append(choosing, "--"), o.program.Command...)
		})
	}
	if o.batch {
		return a.runBatch(ctx, o, trials, record)
	}
	return o.runEach(ctx, trials, record)
}
