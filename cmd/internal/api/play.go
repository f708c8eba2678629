package api

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/perm/board"
)

// The limits of a game, which keep its route cheap.
const (
	maxSide  = 10
	maxMoves = 100_000
)

// A position is a game as it stands. It holds all the rules that a page needs, and takes no
// search, so play never waits for one.
type position struct {
	record.Facts
	Start   board.Board  `json:"start"`
	Size    board.Size   `json:"size"`
	Metric  board.Metric `json:"metric"`
	Turns   []move       `json:"turns"`
	Slides  []slide      `json:"slides"`
	Ignored []string     `json:"ignored"`
}

// A move is one tile's, or those of a line of tiles.
type move struct {
	Move  string      `json:"move"`
	Tile  int         `json:"tile"` // the furthest that slides
	Board board.Board `json:"board,omitzero"`
}

// A slide is what a click on a cell does.
type slide struct {
	move
	Cell int `json:"cell"`
}

func play(dst []byte, r *request) ([]byte, error) {
	metric := r.api.choice.Root.Metric()
	r.parse("metric", &metric)
	start, goal, err := r.puzzle()
	if err != nil {
		return nil, err
	}
	if len(r.values.Get("moves")) > maxMoves {
		return nil, fmt.Errorf("moves: the limit is %d characters", maxMoves)
	}
	moves, err := board.BlankNotation.Parse(start, r.values.Get("moves"))
	if err != nil {
		return nil, fmt.Errorf("moves: %w", err)
	}
	end, _ := moves.Play(start)
	return record.AppendJSON(dst, position{
		Facts: record.NewFacts(end, goal), Start: start, Size: start.Size(), Metric: metric,
		Turns: turns(start, moves, metric), Slides: slides(end), Ignored: r.ignored,
	})
}

// puzzle returns a game's start and goal. Here the size is only for what shows none of its
// own, as a page has one in its list whatever is pasted.
func (r *request) puzzle() (start, goal board.Board, err error) {
	choice := r.api.choice
	choice.Goal = r.values.Get("goal")
	var size board.Size
	r.parse("size", &size)
	text, shuffle := r.values.Get("board"), r.flag("shuffle")
	if missing := strings.TrimSpace(text) == ""; missing && !shuffle {
		r.fail("board", errNoBoard)
	} else if !missing && shuffle {
		r.fail("shuffle", errBoardToo)
	}
	if r.err != nil {
		return start, goal, r.err
	}

	if choice.Goal != "" && !board.IsGoalName(choice.Goal) {
		if own, err := parseIn(size, choice.Goal, board.Size.ParseGoal); err == nil {
			size = own.Size()
		} else if shuffle {
			return start, goal, err
		}
	}
	if choice.FromFile {
		size = cmp.Or(size, choice.Root.Goal().Size())
	}
	if !shuffle {
		if start, err = parseIn(size, text, board.Size.Parse); err != nil {
			return start, goal, err
		}
		size = start.Size()
	}
	if max(size.Rows(), size.Columns()) > maxSide {
		return start, goal, fmt.Errorf("%v is too large to play: the limit is %dx%[2]d", size, maxSide)
	}

	choice.Size = size
	solver, err := choice.Default()
	if !shuffle {
		solver, err = choice.For(start, board.Board{})
	}
	if err != nil {
		return start, goal, err
	}
	for goal = solver.Goal(); shuffle && (start.IsZero() || start == goal); {
		start = board.NewPuzzle(goal).Shuffle(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	}
	return start, goal, nil
}

// parseIn reads a board, in a size if it shows none. What is wrong with it is told of that size,
// unless it is a whole board of another.
func parseIn(size board.Size, text string, parse func(board.Size, string) (board.Board, error)) (board.Board, error) {
	b, err := parse(size, text)
	if err == nil || size.IsZero() {
		return b, err
	}
	if b, own := parse(board.Size{}, text); own == nil || errors.Is(own, board.ErrNeedSize) {
		return b, own
	}
	return b, err
}

// turns cuts moves into those that the metric counts. Past 16 cells it leaves out the boards:
// there are many, and no distances to judge them by.
func turns(b board.Board, moves board.Moves, metric board.Metric) []move {
	all := []move{}
	for run := (board.Moves)(nil); len(moves) > 0; {
		run, moves = metric.Cut(moves)
		next, _ := run.Play(b)
		turn := move{Move: string(metric.Append(nil, board.BlankNotation, b, run)), Tile: b.At(next.Blank())}
		if b.Size().Cells() <= tables.ExactCells {
			turn.Board = next
		}
		all, b = append(all, turn), next
	}
	return all
}

// slides returns every slide from a board: in each direction, the nearest first.
func slides(b board.Board) (all []slide) {
	for _, m := range record.LegalMoves(b, board.MultiTile, board.BlankNotation) {
		all = append(all, slide{move{m.Move, m.Tile, m.Board}, m.Board.Blank()})
	}
	return all
}
