package twentyfour

import (
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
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
	tiles []int // the board's own
	start pattern.Place

	// For the inner loop:
	steps           *[len(detour.Exits{})]step
	carries         []uint16
	orders, rowBits uint32
}

// A step is one move of the blank, in a turn.
type step struct {
	both                 pattern.Cells // the two cells
	beforeFrom, beforeTo pattern.Cells // those before the one that the tile leaves, and the one that it goes to
	blank                uint8         // where the blank ends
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
	steps := new([len(exits)]step)
	for i, e := range exits {
		if e.Legal {
			from, to := turn[e.To], turn[i/4]
			steps[i] = step{both: 1<<from | 1<<to, beforeFrom: 1<<from - 1, beforeTo: 1<<to - 1, blank: from}
		}
	}
	lookups, tiles := map[*pattern.Pattern]*lookup{}, pattern.Turn(b, goal, turn)
	for _, p := range t.Patterns {
		start, err := t.Locate(p, &tiles)
		if err != nil {
			return nil, err
		}
		l := &lookup{
			Pattern: p, start: start, steps: steps, carries: pattern.Carries(p.Home.Len()),
			orders: uint32(pattern.Orders(p.Home.Len())), rowBits: uint32(8 * p.RowBytes),
		}
		for cell := range goal.Size().Cells() {
			if p.Home.Has(int(turn[cell])) {
				l.tiles = append(l.tiles, goal.At(cell))
			}
		}
		lookups[p] = l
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
	lookups []*lookup // each once
	// uses has, for each tile, the lookups that its moves change, and then one with none.
	uses [32][maxViews + 1]use
}

// A use is a lookup's part in an estimate.
type use struct {
	*lookup
	views uint64 // a 1 in the byte of each view that has it
	place int    // in a node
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
	var counts [len(e.uses)]int
	for i, l := range e.lookups {
		for _, tile := range l.tiles {
			e.uses[tile][counts[tile]] = use{l, inViews[i], i}
			counts[tile]++
		}
	}
	return e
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
