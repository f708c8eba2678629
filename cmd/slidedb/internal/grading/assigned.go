package grading

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
)

// An Assignment is the boards that each name was given.
type Assignment struct {
	trials   []Trial // each puzzle once
	numbers  map[Puzzle]int
	names    []string         // in the order of the file; nil if everyone has every board
	byName   map[string][]int // into trials
	everyone []int
}

// ReadAssignment reads a file of boards. If it has the field, each name is given the boards of
// its rows, and otherwise all. A bad record is an error, since someone would be scored on too little.
func ReadAssignment(ctx context.Context, in *input.Source, by string) (*Assignment, error) {
	a := &Assignment{numbers: map[Puzzle]int{}, byName: map[string][]int{}}
	owner, nameless := Field{Name: by, Holds: "owner"}, 0
	err := in.Each(ctx, nil, func(it *input.Item) error {
		t := Trial{Item: *it}
		t.ID = fieldOf(in, &t.Item, "id").text
		if t.Err != nil {
			return fmt.Errorf("%s:%d: %w", it.File, it.Line, t.Err)
		}
		name := ""
		if in.Reader.HasField(by) {
			var err error
			if name, err = owner.owner(in, it); err != nil {
				return err
			}
		}
		if name == "" && nameless == 0 {
			nameless = it.Line
		}
		a.add(name, t)
		return nil
	})
	for name, boards := range a.byName {
		slices.Sort(boards)
		a.byName[name] = slices.Compact(boards)
	}
	if err == nil && a.names != nil && nameless > 0 {
		err = fmt.Errorf("%s:%d: this board is assigned to nobody, since its field %q is empty", in.File, nameless, by)
	}
	return a, err
}

func (a *Assignment) add(name string, t Trial) {
	number, known := a.numbers[t.Puzzle()]
	if !known {
		number = len(a.trials)
		if t.ID == "" {
			t.ID = strconv.Itoa(t.Line)
		}
		a.numbers[t.Puzzle()], a.trials, a.everyone = number, append(a.trials, t), append(a.everyone, number)
	}
	if name == "" {
		return
	}
	if a.byName[name] == nil {
		a.names = append(a.names, name)
	}
	a.byName[name] = append(a.byName[name], number)
}

// of returns a name's boards, in order and each once.
func (a *Assignment) of(name string) []int {
	if a.names == nil {
		return a.everyone
	}
	return a.byName[name]
}

// readAssigned reads all the answers, and then visits for each name and each board that it was
// given its last answer, or the lack of one. The bad records come first.
func (a *Answers) readAssigned(ctx context.Context, in *input.Source, visit func(*reply) error) error {
	assigned := a.Assigned
	names, latest := slices.Clone(assigned.names), map[string]map[int]*reply{}
	var stray strays
	var bad []reply
	err := a.read(ctx, in, nil, func(r *reply) error {
		if latest[r.owner] == nil {
			latest[r.owner] = map[int]*reply{}
			if assigned.byName[r.owner] == nil {
				names = append(names, r.owner)
			}
		}
		if r.Err != nil {
			bad = append(bad, *r)
			return nil
		}
		number, known := assigned.numbers[r.Puzzle()]
		if _, given := slices.BinarySearch(assigned.of(r.owner), number); known && given {
			latest[r.owner][number] = new(*r)
		} else {
			stray.add(r)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if stray.count > 0 {
		in.Screen.Warn("%s; %s", stray.first, stray.consequence())
	}
	for _, name := range names {
		if err := a.Enter(name); err != nil {
			return err
		}
	}

	for i := range bad {
		if err := visit(&bad[i]); err != nil {
			return err
		}
	}
	for _, name := range names {
		for _, number := range assigned.of(name) {
			r := latest[name][number]
			if r == nil {
				r = &reply{Trial: assigned.trials[number], answer: answer{isMissing: true}, owner: name}
			}
			if err := visit(r); err != nil {
				return err
			}
		}
		delete(latest, name)
	}
	return nil
}

// strays are the answers to boards that their owners were not given.
type strays struct {
	count int
	first string
}

func (s *strays) add(r *reply) {
	s.count++
	if s.count == 1 {
		s.first = fmt.Sprintf("%s:%d: %q was not assigned %s with this goal and metric", record.Printable(r.File), r.Line, r.owner, Brief(r.Board))
	}
}

func (s *strays) consequence() string {
	if s.count == 1 {
		return "that answer earns nothing"
	}
	return fmt.Sprintf("all %d such answers earn nothing", s.count)
}
