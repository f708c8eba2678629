package pipe

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// defaultSeed is that of the commands, so that a check tries the boards that they would.
const defaultSeed = 1

// A selection says which boards a Python function is tried on.
type selection struct {
	count             int // 0 if not given
	seed              uint64
	distance          *lookup.Range
	all, solvableOnly bool
}

func (r request) selection() (selection, error) {
	s := selection{seed: defaultSeed}
	err := cmp.Or(
		r.decode("count", "a whole number", &s.count),
		r.decode("seed", "a whole number, 0 or more", &s.seed),
		r.decode("all", "true or false", &s.all),
		r.decode("solvable_only", "true or false", &s.solvableOnly),
	)
	if err != nil {
		return s, err
	}
	if r.values.Has("distance") {
		s.distance = new(lookup.Range)
		if err := s.distance.UnmarshalText([]byte(r.values.Get("distance"))); err != nil {
			return s, fmt.Errorf("there is a problem with distance: %w", err)
		}
	}
	switch {
	case r.values.Has("count") && s.count < 1:
		return s, errors.New("the count must be at least 1")
	case r.values.Has("count") && s.all:
		return s, errors.New("give a count or all, not both")
	case r.values.Has("boards") && s != selection{seed: s.seed}:
		return s, errors.New("the boards that are given are all tried, so count, distance, all and solvable_only cannot go with them")
	}
	return s, nil
}

// decode reads a number or a switch, if it is given.
func (r request) decode(name, expected string, value any) error {
	if r.values.Has(name) && json.Unmarshal([]byte(r.values.Get(name)), value) != nil {
		return fmt.Errorf("there is a problem with %s: it must be %s", name, expected)
	}
	return nil
}

// listedBoards returns the boards of the value "boards", which must be of one size, and their Solver.
func (r request) listedBoards() ([]board.Board, *lookup.Solver, error) {
	var spellings []json.RawMessage
	if json.Unmarshal([]byte(r.values.Get("boards")), &spellings) != nil || len(spellings) == 0 {
		return nil, nil, errors.New("there is a problem with boards: it must be a list of at least one board")
	}
	solver, err := r.api.Solver(r.values)
	if err != nil {
		return nil, nil, err
	}
	boards := make([]board.Board, len(spellings))
	for i, spelling := range spellings {
		var text string
		if json.Unmarshal(spelling, &text) != nil { // a list, which is read as it is written
			text = string(spelling)
		}
		boards[i], err = solver.Goal().Size().Parse(text)
		if err == nil && boards[i].Size() != boards[0].Size() {
			err = fmt.Errorf("it is %v, but the first is %v", boards[i].Size(), boards[0].Size())
		}
		if err != nil {
			return nil, nil, atIndex(i, err)
		}
	}
	solver, err = r.solverOf(boards[0].Size())
	return boards, solver, err
}
