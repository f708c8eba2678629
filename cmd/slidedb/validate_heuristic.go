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
	"syscall"

	"github.com/spf13/cobra"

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
		RunE: func(cmd *cobra.Command, arguments []string) (err error) {
			switch o.program.Command = arguments; {
			case (len(arguments) > 0) == (len(a.inputs) > 0):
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
			return a.printAudit(&o)
		},
	}
	a.tableFlags(cmd)
	a.resultFlags(cmd, jsonFormat, junitFormat)
	programFlags(cmd, &o.program)
	a.inputFlag(cmd, "read board,value rows from this `FILE`")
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
	a.preload = true
	if o.table, err = a.table(ctx); err != nil {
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
	progress := a.bar.track("Auditing")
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
	a.preload = true
	in, err := a.source(ctx)
	if err != nil {
		return err
	}
	in.prepare = o.value.prepare
	err = in.each(ctx, func(it item) error {
		if err := o.value.look(in, it); err != nil {
			return err
		}
		if it.err == nil && o.table == nil {
			o.table, o.auditor = it.table, validate.NewAuditor(it.table)
		}
		if it.err == nil && it.table.Goal() != o.table.Goal() {
			it.err = fmt.Errorf("an audit is for one goal, %v, and this record's is %v", o.table.Goal(), it.table.Goal())
		}
		if it.err != nil {
			o.badRecords++
			a.warnOfRecord(in.file, it)
			return nil
		}
		text, _ := in.reader.Field(o.value.name)
		if err := o.add(it.board, runner.Outcome{Output: text}); err != nil {
			return fmt.Errorf("%s:%d: %w", in.file, it.line, err)
		}
		return nil
	})
	if err = cmp.Or(err, o.value.missing); err == nil && (o.auditor == nil || o.auditor.Audit().Boards == 0) {
		return fmt.Errorf("found no solvable board to audit in %s", in.file)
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

func (a *app) printAudit(o *heuristicOptions) (err error) {
	audit, goal := o.auditor.Audit(), o.table.Goal()
	if a.format == junitFormat {
		err = a.write(func(w io.Writer) error {
			return report.AuditJUnit(w, audit, report.Audit(goal, audit, o.unread, false))
		})
	} else {
		err = a.print(func() string { return report.Audit(goal, audit, o.unread, a.colour()) }, record.NewAudit(goal, audit))
	}
	switch {
	case err != nil && !errors.Is(err, syscall.EPIPE):
		return err
	case o.badRecords > 0:
		return failed
	case !audit.Admissible:
		return foundFault
	}
	return nil
}
