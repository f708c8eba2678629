package records

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A layout is a list of field names, and which of them hold the board and the goal.
type layout struct {
	names       []string
	board, goal place
	sureGoal    bool  // whether its name says "goal", so that whatever it holds must be one
	contested   bool  // several names could mean the board, and none surely does
	err         error // why no record with these names can be read
	located     []location
	looked      int // in how many records, for a goal in a field of another name
}

// A place is the field that holds something, or the series of them that hold a cell each.
type place struct {
	name   string
	fields []int
	rank   int // how surely the name means it
}

// The ranks, from the weakest claim up.
const (
	byCaseName   = iota + 1 // input, or "target" for a goal
	byAnySeries             // q1, q2, …
	byNoun                  // tiles
	byStartName             // initial_state, or "goal_state" for a goal
	byCellSeries            // c0, c1, …
	byOwnName
)

func (p *place) found() bool { return p.rank > 0 }

// text returns what a record holds in this place.
func (p *place) text(values []string) string {
	if len(p.fields) == 1 && p.fields[0] < len(values) {
		return values[p.fields[0]]
	}
	cells := make([]string, min(len(p.fields), len(values)+1))
	for i := range cells {
		if p.fields[i] < len(values) {
			cells[i] = values[p.fields[i]]
		}
	}
	return strings.Join(cells, ",")
}

// isNumbers reports whether a row begins as a header of bare numbers does.
func (p *place) isNumbers(values []string) bool {
	return p.name == "0" && len(values) > 1 && values[0] == "" && values[1] == "0"
}

func (r *Reader) boardField() string { return cmp.Or(r.BoardField, "board") }

// layoutOf finds the board and the goal among names, in time in proportion to them. Where several
// could mean the board, the values of a first record, which may be nil, rule out those that hold none.
func (r *Reader) layoutOf(names, first []string) *layout {
	l := &layout{names: names}
	var boards, goals []place
	offer := func(name, stem string, fields ...int) {
		if board, goal := r.ranks(stem, len(fields) > 1); board > 0 {
			boards = append(boards, place{name, fields, board})
		} else if goal > 0 {
			goals = append(goals, place{name, fields, goal})
		}
	}
	seen := make(map[string]bool, len(names))
	for i, name := range names {
		lower := strings.ToLower(name)
		if seen[lower] && name != "" && l.err == nil {
			l.err = fmt.Errorf("the header has two columns named %s: rename one", spelling.Quote(name))
		}
		seen[lower] = true
		offer(name, name, i)
	}
	stems, series := seriesIn(names)
	for _, stem := range stems {
		offer(names[series[stem][0]], stem, series[stem]...)
	}

	var boardTie, goalTie string
	l.board, boardTie = surest(boards)
	l.goal, goalTie = surest(goals)
	l.contested = len(boards) > 1 && l.board.rank < byCellSeries
	if l.contested && first != nil {
		boards = slices.DeleteFunc(boards, func(p place) bool {
			text := p.text(first)
			return text != "" && (!r.isBoardLike(text) || r.scanner.Cells() < 6 && r.scanner.Blankless())
		})
		if len(boards) > 0 {
			l.board, boardTie = surest(boards)
		}
	}
	l.sureGoal = l.goal.rank >= byStartName
	switch {
	case l.err != nil:
	case boardTie != "":
		l.err = fmt.Errorf("both %s and %s could hold the board: %w", spelling.Quote(l.board.name), spelling.Quote(boardTie), ErrNeedField)
	case goalTie != "" && l.sureGoal:
		l.err = fmt.Errorf("both %s and %s could hold the goal: %w", spelling.Quote(l.goal.name), spelling.Quote(goalTie), ErrNeedField)
	case r.GoalField != "" && !l.goal.found():
		l.err = fmt.Errorf("found no field %s among %.100q", spelling.Quote(r.GoalField), names[:min(len(names), 20)])
	}
	return l
}

// surest returns the first place of the highest rank, and the name of another that has it too.
func surest(places []place) (best place, tie string) {
	for _, p := range places {
		if p.rank > best.rank {
			best, tie = p, ""
		} else if p.rank == best.rank {
			tie = p.name
		}
	}
	return best, tie
}

// ranks says how surely a name, or the stem of a series of names, means the board and the goal.
func (r *Reader) ranks(name string, series bool) (board, goal int) {
	is := func(other string) bool {
		return strings.EqualFold(strings.TrimRight(other, " _-."), strings.TrimRight(name, " _-."))
	}
	own := byOwnName
	if series {
		own = byCellSeries
	}
	switch {
	case r.GoalField != "" && is(r.GoalField):
		return 0, own
	case is(r.boardField()), series && is("c"):
		return own, 0
	case slices.ContainsFunc(r.Columns, is):
		return 0, 0
	}
	name = strings.TrimPrefix(name, parentOf(r.BoardField)) // so that task.goal goes with task.grid
	m, saysGoal := meaningOf(name)
	if series && is("g") {
		m = aGoal
	}
	switch {
	case m == aGoal && r.GoalField != "", m != aGoal && !is("") && !strings.EqualFold(r.boardField(), "board"):
		return 0, 0
	case m == aGoal && is("goal"):
		return 0, own
	case m == aGoal && saysGoal:
		return 0, byStartName
	case m == aGoal:
		return 0, byCaseName
	case m == aStart:
		return byStartName, 0
	case m == aNoun:
		return byNoun, 0
	case series:
		return byAnySeries, 0
	case m == aCase && !is("size"):
		return byCaseName, 0
	}
	return 0, 0
}

// seriesIn returns, by their stem, the names that differ only in a last number and could hold a
// board: four or more, numbered from 0 or 1. Bare numbers must stand as pandas writes them.
func seriesIn(names []string) (stems []string, fields map[string][]int) {
	numbered := map[string]map[int]int{}
	for i, name := range names {
		name = strings.ToLower(strings.TrimRight(name, ")]"))
		stem := strings.TrimRight(name, "0123456789")
		if number, err := strconv.Atoi(name[len(stem):]); err == nil && (stem == "" || spelling.IsLetter(stem[0])) {
			if numbered[stem] == nil {
				stems, numbered[stem] = append(stems, stem), map[int]int{}
			}
			numbered[stem][number] = i
		}
	}
	fields = map[string][]int{}
	return slices.DeleteFunc(stems, func(stem string) bool {
		numbers := slices.Sorted(maps.Keys(numbered[stem]))
		for _, number := range numbers {
			fields[stem] = append(fields[stem], numbered[stem][number])
		}
		first, last := numbers[0], numbers[len(numbers)-1]
		return len(numbers) < 4 || first > 1 || last-first >= len(numbers) || stem == "" && (first > 0 || !slices.IsSorted(fields[stem]))
	}), fields
}
