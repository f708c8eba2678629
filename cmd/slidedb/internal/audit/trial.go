package audit

import (
	"context"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A Trial is the boards that a heuristic is to be tried on, once.
type Trial struct {
	Boards []board.Board

	solver   *lookup.Solver
	auditor  *validate.Auditor
	distance *lookup.Range // that was asked for, or nil
	leftOut  LeftOut
}

// Draw returns a Trial on the boards of a sample.
func Draw(ctx context.Context, solver *lookup.Solver, sample validate.AuditSample) (*Trial, error) {
	t := newTrial(solver, sample.Distance)
	var err error
	t.Boards, err = t.auditor.Draw(ctx, sample)
	return t, err
}

// Listed returns a Trial on boards that the user chose, which have the solver's size. It leaves out
// those that are unsolvable, and the findings count them.
func Listed(solver *lookup.Solver, boards []board.Board) *Trial {
	t, puzzle := newTrial(solver, nil), board.NewPuzzle(solver.Goal())
	for _, b := range boards {
		if puzzle.Solvable(b) {
			t.Boards = append(t.Boards, b)
		} else {
			t.leftOut.Unsolvable++
		}
	}
	return t
}

func newTrial(solver *lookup.Solver, distance *lookup.Range) *Trial {
	return &Trial{solver: solver, auditor: validate.NewAuditor(solver), distance: distance}
}

// Values audits values that the caller has worked out: one for each board, with NaN for none.
func (t *Trial) Values(ctx context.Context, values []float64, options Options) (*Findings, error) {
	if err := t.auditor.AddAll(ctx, t.Boards, values); err != nil {
		return nil, err
	}
	return t.findings(options), nil
}

func (t *Trial) findings(options Options) *Findings {
	return &Findings{
		Audit:     t.auditor.Audit(),
		Options:   options,
		Solver:    t.solver,
		Distance:  t.distance,
		LeftOut:   t.leftOut,
		Estimates: t.auditor.Estimates(),
	}
}
