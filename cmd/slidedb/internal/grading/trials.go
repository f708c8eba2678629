package grading

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// mostExhausted is the most cells for which a run can go over every board.
const mostExhausted = 10

// Errors in the choice of boards.
var (
	ErrTooMany  = errors.New("a run over every board stops at 10 cells")
	ErrNoTrials = errors.New("none of the boards is among those asked for")
)

// A Scope says how much a run has seen.
type Scope uint8

// The scopes.
const (
	Listed Scope = iota // the boards that the user gave
	Sampled
	Exhaustive
)

// A Selection says which boards a program is tried on: one Board, those of the files, All, or
// else a sample. SolvableOnly and Distance thin out any of these.
type Selection struct {
	Board     string
	FromFiles bool
	All       bool
	validate.CaseOptions
	Only int // if not 0, just the trial of this Number
}

// Trials are the boards of a run. They can be gone through many times, and at once.
type Trials struct {
	Each  iter.Seq[Trial]
	Count int
	Sizes []board.Size
	Scope Scope
}

// Choose returns the trials.
func (s Selection) Choose(ctx context.Context, in *input.Source) (trials Trials, err error) {
	all, scope, err := s.candidates(ctx, in)
	if err != nil {
		return trials, err
	}
	var wanted []bool // kept, since a distance may take a search, and the boards may be millions
	for t := range all {
		fits := t.Err != nil || scope == Sampled
		if !fits {
			fits, err = s.fits(ctx, t)
		}
		if err := cmp.Or(err, context.Cause(ctx)); err != nil {
			return trials, err
		}
		if fits {
			trials.Count++
		}
		fits = fits && (s.Only == 0 || s.Only == trials.Count)
		wanted = append(wanted, fits)
		if fits && t.Err == nil && !slices.Contains(trials.Sizes, t.Board.Size()) {
			trials.Sizes = append(trials.Sizes, t.Board.Size())
		}
	}
	if trials.Count < max(s.Only, 1) {
		return trials, ErrNoTrials
	}
	trials.Scope = scope
	if s.Only > 0 {
		trials.Count, trials.Scope = 1, Listed
	} else if scope == Exhaustive && s.Distance != nil {
		trials.Scope = Listed
	}
	trials.Each = numbered(all, wanted, max(s.Only, 1))
	return trials, nil
}

// numbered yields the wanted trials, counting from first. One with no id goes by its number.
func numbered(all iter.Seq[Trial], wanted []bool, first int) iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		i, number := -1, first
		for t := range all {
			i++
			if !wanted[i] {
				continue
			}
			t.Number = number
			if t.ID == "" {
				t.ID = strconv.Itoa(number)
			}
			number++
			if !yield(t) {
				return
			}
		}
	}
}

func (s Selection) fits(ctx context.Context, t Trial) (bool, error) {
	if solvable := t.Board.Parity() == t.Solver.Goal().Parity(); !solvable || s.Distance == nil {
		return solvable || !s.SolvableOnly && s.Distance == nil, nil
	}
	bounds, err := t.Solver.Distance(ctx, t.Board)
	inside := s.Distance.Contains(bounds.Min) && s.Distance.Contains(bounds.Max)
	outside := bounds.Max < s.Distance.Min || bounds.Min > s.Distance.Min && !s.Distance.Contains(bounds.Min)
	if err == nil && !inside && !outside {
		err = fmt.Errorf("cannot tell whether %s is at a distance of %v: %w", Brief(t.Board), s.Distance, lookup.ErrUnproved)
	}
	return inside, err
}

func (s Selection) candidates(ctx context.Context, in *input.Source) (iter.Seq[Trial], Scope, error) {
	switch {
	case s.Board != "":
		it, err := in.Argument([]string{s.Board})
		return slices.Values([]Trial{{Item: it}}), Listed, err
	case s.FromFiles:
		listed, err := listedTrials(ctx, in)
		return slices.Values(listed), Listed, err
	}
	solver, err := in.Choice.Default()
	if err != nil {
		return nil, 0, err
	}
	size := solver.Goal().Size()
	if !s.All {
		boards, err := validate.Cases(ctx, solver, s.CaseOptions)
		return trialsOf(slices.Values(boards), solver, in.DefaultNotation()), Sampled, err
	}
	if size.Cells() > mostExhausted {
		return nil, 0, fmt.Errorf("%w, and %v has %d", ErrTooMany, size, size.Cells())
	}
	return trialsOf(validate.AllBoards(size), solver, in.DefaultNotation()), Exhaustive, nil
}

func listedTrials(ctx context.Context, in *input.Source) (listed []Trial, err error) {
	var columns record.Meaning
	err = in.Each(ctx, nil, func(it *input.Item) error {
		id, _, err := in.Field("id")
		trial := Trial{Item: *it, ID: id}
		trial.Err = cmp.Or(trial.Err, err)
		if trial.Err == nil {
			columns = columns.Or(record.MeaningOf(it.Solver, it.Notation))
		}
		listed = append(listed, trial)
		return nil
	})
	for i := range listed {
		listed[i].Columns = columns
	}
	return listed, err
}

func trialsOf(boards iter.Seq[board.Board], solver *lookup.Solver, notation board.Notation) iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		for b := range boards {
			if !yield(Trial{Item: input.Item{Board: b, Solver: solver, Notation: notation}}) {
				return
			}
		}
	}
}
