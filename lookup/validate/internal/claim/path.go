package claim

import "github.com/slidedb/slidedb/perm/board"

// A Step is one item of a path: where the blank goes, the tile that slides, or both.
type Step struct {
	Move board.Move
	// Again is how many more times the move is made. It stops at 255, which leaves any board.
	Again uint8
	Tile  uint16 // beside a Move, 0 for any
}

// uncountable is the Count of a path with a repeat past all reason.
const uncountable = -1

// A Replay is how a path fares by the rules.
type Replay struct {
	End     board.Board // where its legal moves lead
	Illegal int         // the first move that is not legal, counted from 1 in the metric, or 0
	Item    int         // that move's index in Steps or Boards
}

// Play replays a Path, in O(1) a move at any size. If legal is not nil, the legal moves are
// appended to it.
func (a *Answer) Play(start board.Board, metric board.Metric, legal *board.Moves) Replay {
	played, last := 0, board.Move{}
	if legal == nil && metric == board.SingleTile && start.Size().Cells() <= wordCells {
		start, played = playSingles(start, a.Steps)
	}
	c := start.Cursor()
	for i := played; i < len(a.Steps)+len(a.Boards); i++ {
		var m board.Move
		var times int
		switch {
		case a.Boards != nil:
			if end, moves := c.Board().Slide(a.Boards[i].Blank()); end == a.Boards[i] && isOneMove(len(moves), metric) {
				m, times = moves[0], len(moves)
			}
		case a.Steps[i].Tile == 0:
			m, times = a.Steps[i].Move, 1+int(a.Steps[i].Again)
		default:
			m, times = slideOf(&c, a.Steps[i], metric)
		}
		for ok := true; ok; ok = times > 0 {
			if m != last || metric == board.SingleTile || m == (board.Move{}) {
				played, last = played+1, m
			}
			if times--; !c.Move(m) {
				return Replay{c.Board(), played, i}
			}
			if legal != nil {
				*legal = append(*legal, m)
			}
		}
	}
	return Replay{End: c.Board()}
}

// wordCells is the largest board on which a move takes a few instructions with no Cursor.
const wordCells = 16

// playSingles is a fast start for Play: it goes as far as the steps are legal single moves.
func playSingles(b board.Board, steps []Step) (end board.Board, played int) {
	for i, s := range steps {
		if s.Again != 0 || s.Tile != 0 {
			return b, i
		}
		var ok bool
		if b, ok = b.Move(s.Move); !ok {
			return b, i
		}
	}
	return b, len(steps)
}

func isOneMove(tiles int, metric board.Metric) bool {
	return tiles == 1 || tiles > 1 && metric == board.MultiTile
}

// adjacent reports whether one move leads from a to b.
func adjacent(a, b board.Board, metric board.Metric) bool {
	end, moves := a.Slide(b.Blank())
	return end == b && isOneMove(len(moves), metric)
}

// slideOf returns the blank's moves for a step that names a tile, or no move if it cannot slide so.
func slideOf(c *board.Cursor, s Step, metric board.Metric) (m board.Move, times int) {
	m, ok := c.MoveOf(int(s.Tile))
	if times = 1; !ok && metric == board.MultiTile {
		b := c.Board()
		for cell := range b.Size().Cells() {
			if b.At(cell) != int(s.Tile) {
				continue
			}
			if _, moves := b.Slide(cell); len(moves) > 0 {
				m, times = moves[0], len(moves)
			}
		}
	}
	if s.Again > 0 || s.Move != m && s.Move != (board.Move{}) {
		return board.Move{}, 0
	}
	return m, times
}

// recount counts a Path in runs of one direction.
func (a *Answer) recount(q *Question) {
	var moves board.Moves
	if a.Play(q.Start, q.Metric, &moves).Illegal == 0 {
		a.Count = q.Metric.Length(moves)
		return
	}
	a.Count = len(a.Boards)
	for i, s := range a.Steps {
		if i == 0 || s.Move != a.Steps[i-1].Move || s.Move == (board.Move{}) {
			a.Count++
		}
	}
}
