package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// defaultAuditCount is the size of the sample past 10 cells.
const defaultAuditCount = 100_000

type heuristicOptions struct {
	flags   tableFlags
	in      inputFlags
	out     outputFlags
	program runner.Program
	count   int
	seed    uint64
	value   neededField

	table      *lookup.Table
	auditor    *validate.Auditor
	unread     report.Unread // the first value that was not a number
	badRecords int
}

func (a *app) heuristicCommand() *cobra.Command {
	var o heuristicOptions
	cmd := &cobra.Command{
		Use:   "heuristic [flags] -- COMMAND...",
		Short: "Audit a heuristic on every solvable board",
		Long: `Send every solvable board to a program, one a line, and read a number a line. Or,
with -i, read board,value rows. Report whether the heuristic is admissible and
consistent, and how strong it is. The exit status is 1 unless it is admissible.

This is not a sandbox: the program has all your rights.`,
		Example: `  slidedb validate heuristic -- python3 manhattan.py
  slidedb validate heuristic -i predictions.csv`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			to, err := a.target(o.out, slices.Concat(o.in.files, []string{o.flags.db}, output.ProgramFiles("", arguments))...)
			switch o.program.Command = arguments; {
			case err != nil:
			case (len(arguments) > 0) == (len(o.in.files) > 0):
				return errors.New("either name the heuristic's program after --, or give a file of its values with -i")
			case cmd.Flags().Changed("count") && o.count < 1:
				return errors.New("--count must be at least 1")
			case len(arguments) > 0:
				err = a.auditProgram(cmd.Context(), &o)
			default:
				err = a.auditFiles(cmd.Context(), &o)
			}
			if err != nil {
				return err
			}
			return printAudit(to, &o)
		},
	}
	o.flags.add(cmd)
	o.out.add(cmd, output.JSON, output.JUnit)
	programFlags(cmd, &o.program)
	o.in.add(cmd, "read board,value rows from this `FILE`")
	numberFlag(cmd, &o.count, "count", 0, "take a sample of `N` boards (default: all up to 10 cells, and 100000 past that)")
	numberFlag(cmd, &o.seed, "seed", 1, "draw the sample of this `SEED`")
	o.value.addFlags(cmd, "value")
	cmd.MarkFlagsMutuallyExclusive("count", "input")
	return cmd
}

func (a *app) auditProgram(ctx context.Context, o *heuristicOptions) (err error) {
	if err := o.program.Check(true); err != nil {
		return err
	}
	solver, err := a.solver(o.flags.preloaded())
	if err != nil {
		return err
	}
	if o.table, err = solver.Table(ctx); err != nil {
		return err
	}
	boards, err := o.boards(ctx)
	if err = cmp.Or(err, o.program.CheckSize(o.table.Goal().Size())); err != nil {
		return err
	}
	batch, err := o.program.Start(ctx, slices.Values(boards))
	if err != nil {
		return err
	}
	defer batch.Close()
	o.auditor = validate.NewAuditor(o.table)
	progress := a.screen.Track("Auditing")
	for i, b := range boards {
		outcome, err := batch.Next()
		if err == nil {
			err = o.add(b, outcome)
		}
		if progress(uint64(i+1), uint64(len(boards))); err != nil {
			return err
		}
	}
	return nil
}

// boards returns every solvable board, or else a sample. That has the goal, and beside each
// drawn board the next on its way, so that there are neighbours to test consistency on.
func (o *heuristicOptions) boards(ctx context.Context) (boards []board.Board, err error) {
	size := o.table.Goal().Size()
	if o.count == 0 && tooLargeToExhaust(size) != nil {
		o.count = defaultAuditCount
	}
	if tooLargeToExhaust(size) == nil && (o.count == 0 || uint64(o.count) >= size.Count()/2) {
		for entry, err := range o.table.Entries() {
			if boards = append(boards, entry.Board); err != nil {
				return nil, err
			}
		}
		return boards, nil
	}
	drawn, err := o.table.Sample(ctx, lookup.SampleOptions{Count: o.count, Seed: o.seed})
	boards = []board.Board{o.table.Goal()}
	chosen := map[board.Board]bool{o.table.Goal(): true}
	for i := 0; err == nil && len(boards) < o.count; i++ {
		var best board.Move
		best, _, err = o.table.BestMove(drawn[i])
		for _, b := range (board.Moves{best}).Steps(drawn[i]) {
			if !chosen[b] && len(boards) < o.count {
				chosen[b], boards = true, append(boards, b)
			}
		}
	}
	return boards, err
}

func (a *app) auditFiles(ctx context.Context, o *heuristicOptions) error {
	in, err := a.source(o.in, o.flags.preloaded())
	if err != nil {
		return err
	}
	in.Prepare = o.value.prepare
	err = in.Each(ctx, nil, func(it input.Item) error {
		if err := o.value.look(in, it); err != nil {
			return err
		}
		if it.Err == nil && o.table == nil {
			if o.table, err = it.Solver.Table(ctx); err != nil {
				return err
			}
			o.auditor = validate.NewAuditor(o.table)
		}
		if it.Err == nil && it.Solver.Goal() != o.table.Goal() {
			it.Err = fmt.Errorf("an audit is for one goal, %v, and this record's is %v", o.table.Goal(), it.Solver.Goal())
		}
		if it.Err != nil {
			o.badRecords++
			in.Report(it)
			return nil
		}
		text, _ := in.Reader.Field(o.value.name)
		if err := o.add(it.Board, runner.Outcome{Output: text}); err != nil {
			return fmt.Errorf("%s:%d: %w", in.File, it.Line, err)
		}
		return nil
	})
	if err = cmp.Or(err, o.value.missing); err == nil && (o.auditor == nil || o.auditor.Audit().Boards == 0) {
		return fmt.Errorf("found no solvable board to audit in %s", in.File)
	}
	return err
}

// add records a value. Whatever is not a number counts as NaN.
func (o *heuristicOptions) add(b board.Board, outcome runner.Outcome) error {
	text := strings.TrimSpace(outcome.Output)
	if whole, fraction, ok := strings.Cut(text, ","); ok && len(fraction) != 3 { // a decimal comma; 1,234 could be either
		text = whole + "." + fraction
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || outcome.Status > runner.Failed {
		if value = math.NaN(); o.unread.Board.IsZero() && b.Parity() == o.table.Goal().Parity() {
			o.unread = report.Unread{Board: b, Outcome: outcome}
		}
	}
	return o.auditor.Add(b, value)
}

func printAudit(to output.Target, o *heuristicOptions) (err error) {
	audit, goal := o.auditor.Audit(), o.table.Goal()
	if to.Format == output.JUnit {
		err = to.Write(func(w io.Writer) error {
			return report.AuditJUnit(w, audit, report.Audit(goal, audit, o.unread, false))
		})
	} else {
		err = to.Print(func() string { return report.Audit(goal, audit, o.unread, to.Colour()) }, record.NewAudit(goal, audit))
	}
	switch {
	case err != nil && !output.IsClosed(err):
		return err
	case o.badRecords > 0:
		return failed
	case !audit.Admissible:
		return foundFault
	}
	return nil
}
