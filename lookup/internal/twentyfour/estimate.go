package twentyfour

import (
	"cmp"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/prefetch"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

const (
	maxViews   = 8  // so that a word has a byte for each
	maxLookups = 16 // so that a node is quick to copy
)

// A view is one lower bound: the sum of a split's patterns, with the board in one of its turns.
type view []*lookup

// A lookup is one pattern in one turn. Views may share it.
type lookup struct {
	*pattern.Pattern
	homes []uint8 // of the board's tiles, in the turn
	steps *steps
	start pattern.Place
}

// steps has each move of the blank in one turn, by its exit.
type steps [len(detour.Exits{})]step

type step struct {
	both pattern.Cells // the two cells
	// passed has the board's own cells that the tile passes in the turn's reading order, and then noCell.
	passed [4]uint8
	sign   int32 // 1 if it goes forwards in that order, and -1 if backwards
	blank  uint8 // where the blank ends
}

// noCell is a cell that holds no tile on any board.
const noCell = symmetry.MaxCells - 1

func stepsOf(size board.Size, turn *symmetry.Turn, exits *detour.Exits) *steps {
	all := new(steps)
	for i, e := range exits {
		if !e.Legal {
			continue
		}
		from, to := turn[e.To], turn[i/4]
		s := step{both: 1<<from | 1<<to, passed: [4]uint8{noCell, noCell, noCell, noCell}, sign: int32(cmp.Compare(to, from)), blank: from}
		for cell, turned := range turn[:size.Cells()] {
			if first := min(from, to) + 1; first <= turned && turned < max(from, to) {
				s.passed[turned-first] = uint8(cell)
			}
		}
		all[i] = s
	}
	return all
}

// viewsOf returns every view of a board that some tables give.
func viewsOf(t *pattern.Tables, b, goal board.Board, exits *detour.Exits) (views []view, err error) {
	_, turns := symmetry.TurnsOf(goal)
	lookups := make([]map[*pattern.Pattern]*lookup, len(turns))
	err = t.Guard(func() (err error) {
		for i := range turns {
			if lookups[i], err = lookupsOf(t, b, goal, &turns[i], exits); err != nil {
				return err
			}
		}
		return nil
	})
	for _, split := range t.Splits {
		for _, ofTurn := range lookups {
			var v view
			for _, p := range split {
				v = append(v, ofTurn[p])
			}
			views = append(views, v)
		}
	}
	return views, err
}

func lookupsOf(t *pattern.Tables, b, goal board.Board, turn *symmetry.Turn, exits *detour.Exits) (map[*pattern.Pattern]*lookup, error) {
	steps, homes := stepsOf(goal.Size(), turn, exits), make([]uint8, goal.Size().Cells())
	for cell := range goal.Size().Cells() {
		homes[goal.At(cell)] = turn[cell]
	}
	lookups, tiles := map[*pattern.Pattern]*lookup{}, pattern.Turn(b, goal, turn)
	for _, p := range t.Patterns {
		start, err := t.Locate(p, &tiles)
		if err != nil {
			return nil, err
		}
		lookups[p] = &lookup{Pattern: p, homes: homes, steps: steps, start: start}
	}
	return lookups, nil
}

// value returns the view's lower bound of the board.
func (v view) value() (sum int) {
	for _, l := range v {
		sum += l.start.Value
	}
	return sum
}

// An estimate is the greatest of some views, laid out for the inner loop.
type estimate struct {
	views   []view
	lookups []*lookup       // each once
	entries prefetch.Tables // by lookup
	// uses has the lookups that each tile's moves change, from tile*maxViews on.
	uses [symmetry.MaxCells * maxViews]use
}

// A use is what the inner loop needs of one lookup, for one tile.
type use struct {
	steps   *steps
	rows    *pattern.Rows
	views   uint64 // a 1 in the byte of each view that has the lookup
	rowBits uint32
	lookup  uint8
	more    uint8                    // 1 if the tile has another use after this
	passing [symmetry.MaxCells]int16 // as pattern.Passing, by the board's tile that is passed
}

// newEstimate returns nil if the views are too many, or have too many lookups. Those that come
// first are looked up first.
func newEstimate(views ...view) *estimate {
	e := &estimate{views: views}
	var inViews []uint64
	for n, v := range views {
		for _, l := range v {
			if !slices.Contains(e.lookups, l) {
				e.lookups, inViews = append(e.lookups, l), append(inViews, 0)
			}
			inViews[slices.Index(e.lookups, l)] |= 1 << (8 * n)
		}
	}
	if len(views) > maxViews || len(e.lookups) > maxLookups {
		return nil
	}
	for i, l := range e.lookups {
		e.entries[i] = l.Entries
		for tile, home := range l.homes {
			if l.Home.Has(int(home)) {
				e.addUse(tile, i, inViews[i])
			}
		}
	}
	return e
}

func (e *estimate) addUse(tile, lookup int, views uint64) {
	at := tile * maxViews
	for ; e.uses[at].steps != nil; at++ {
		e.uses[at].more = 1
	}
	l, u := e.lookups[lookup], &e.uses[at]
	*u = use{steps: l.steps, rows: l.Rows, views: views, rowBits: uint32(8 * l.RowBytes), lookup: uint8(lookup)}
	for passed, home := range l.homes {
		u.passing[passed] = int16(l.Passing(int(l.homes[tile]), int(home)))
	}
}

// value returns the estimate of the board.
func (e *estimate) value() (greatest int) {
	for _, v := range e.views {
		greatest = max(greatest, v.value())
	}
	return greatest
}

// root returns the node of the board, for a bound that is from 0 to 2*maxSlack above every view.
func (e *estimate) root(b board.Board, bound int) node {
	var n node
	for cell := range b.Size().Cells() {
		n.tiles[cell] = uint8(b.At(cell))
	}
	for i, l := range e.lookups {
		n.places[i] = newPlace(l.start)
	}
	for i := range maxViews {
		slack := maxSlack // of a view that is not there
		if i < len(e.views) {
			slack = min((bound-e.views[i].value())/2, maxSlack)
		}
		n.slack |= uint64(noSlack+slack) << (8 * i)
	}
	return n
}
