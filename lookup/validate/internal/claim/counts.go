package claim

import (
	"math"
	"slices"
)

// A count is a claim of how many moves it takes.
type count struct {
	sighting
	n     int
	label class // units, cost, or 0 for a bare number
	firm  bool
}

func (r *reader) addCount(c *clause, t token, label class, firm bool) {
	switch {
	case t.is(fraction) && label == units && c.has(unit|units) || t.n == math.MaxInt32:
		r.doubts("%s is no number of moves", c)
	case t.is(fraction):
	case t.n == -1 && firm && c.firm() && !c.asks && !c.has(bound|negation):
		r.claimUnsolvable(c)
	case t.n == -1:
		r.failure = sighting{c, len(r.boards)}
	default:
		r.checkClaim(c)
		onOffer := c.tokens[0].is(possible) && at(c.tokens, 1).is(units) // "possible moves: 3"
		r.counts = append(r.counts, count{sighting{c, len(r.boards)}, t.n, label, firm && c.firm() && !onOffer})
	}
}

// withoutRunningCounts drops the numbers that go with each board of a run of so many
// moves: its size, its cost, or the moves so far.
func (r *reader) withoutRunningCounts(moves int) []count {
	var each [2]int // how many are bare, and how many are costs
	for _, c := range r.counts {
		if c.label != units {
			each[min(c.label, 1)]++
		}
	}
	var kept []count
	running := -1 // the index in kept of the moves so far
	for _, c := range r.counts {
		switch {
		case c.label != units && each[min(c.label, 1)] >= max(moves, 2) && c.boards < len(r.boards):
		case c.label == cost && each[1] >= max(moves, 2):
		case c.label == units && running >= 0 && c.n == kept[running].n+1 && c.boards > kept[running].boards:
			kept[running] = c
		default:
			if kept = append(kept, c); c.label == units && c.n <= 1 {
				running = len(kept) - 1
			}
		}
	}
	return kept
}

// withoutDeepening keeps only the last of the depths that a search prints as it goes deeper.
func (r *reader) withoutDeepening() (kept []count) {
	for _, c := range r.counts {
		last := len(kept) - 1
		if last >= 0 && c.label == cost && kept[last].label == cost && kept[last].n < c.n && isProgress(kept[last].clause) && isProgress(c.clause) {
			kept = kept[:last]
		}
		kept = append(kept, c)
	}
	return kept
}

// isProgress accepts "Depth 4" and "Trying depth 4", but not "Solution depth: 4".
func isProgress(c *clause) bool { return !c.has(colon | topic | optimal | solved | found) }

// withoutSizeLines drops the number of rows, if it stands before every board.
func (r *reader) withoutSizeLines() []count {
	isSize := func(c count) bool { return c.label == 0 && c.n == r.Start.Size().Rows() && c.boards < len(r.boards) }
	if kept := slices.DeleteFunc(slices.Clone(r.counts), isSize); len(r.counts)-len(kept) == len(r.boards) && (len(kept) > 0 || r.Start == r.Goal) {
		return kept
	}
	return r.counts
}
