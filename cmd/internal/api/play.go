package api

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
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
	Start  board.Board  `json:"start"`
	Size   board.Size   `json:"size"`
	Metric board.Metric `json:"metric"`
	Turns  []move       `json:"turns"`
	Slides []move       `json:"slides"`
	Plan   []move       `json:"plan"` // nil unless a solution was given
}

// A move is one tile's, or those of a line of tiles.
type move struct {
	Move  string      `json:"move"`
	Tile  int         `json:"tile"` // the furthest that slides
	Board board.Board `json:"board,omitzero"`
	Cell  int         `json:"cell"` // where that tile stands before the move
}

func play(dst []byte, r *request) ([]byte, error) {
	metric := r.api.choice.Root.Metric()
	r.parse("metric", &metric)
	start, solver, err := r.puzzle()
	if err != nil {
		return nil, err
	}
	played, err := r.gameMoves("moves", start)
	if err != nil {
		return nil, err
	}
	end, _ := played.Play(start) // gameMoves has played them
	// Where distances are not proved, there is nothing to judge the many boards of the turns by.
	withBoards := solver.Traits().Optimal
	game := position{
		Facts: record.NewFacts(end, solver.Goal()), Start: start, Size: start.Size(), Metric: metric,
		Turns: turns(start, played, metric, withBoards), Slides: slides(end),
	}
	if r.values.Has("solution") {
		solution, err := r.gameMoves("solution", start)
		if err != nil {
			return nil, err
		}
		if reached, _ := solution.Play(start); reached != solver.Goal() {
			return nil, badValue("solution", errors.New("it does not reach the goal"))
		}
		game.Plan = turns(end, rejoin(played, solution), metric, false)
	}
	return record.AppendJSON(dst, game)
}

func (r *request) gameMoves(name string, start board.Board) (board.Moves, error) {
	if len(r.values.Get(name)) > maxMoves {
		return nil, badValue(name, fmt.Errorf("the limit is %d characters", maxMoves))
	}
	return r.moves(name, board.BlankNotation, start)
}

// rejoin returns a way to the goal after some moves were played: back through them, and then
// along a solution of their start. A move and its opposite cancel, so a player who follows the
// solution is left with just the rest of it.
func rejoin(played, solution board.Moves) board.Moves {
	var way board.Moves
	add := func(m board.Move) {
		if last := len(way) - 1; last >= 0 && way[last] == m.Opposite() {
			way = way[:last]
		} else {
			way = append(way, m)
		}
	}
	for _, m := range slices.Backward(played) {
		add(m.Opposite())
	}
	for _, m := range solution {
		add(m)
	}
	return way
}

// puzzle returns a game's start, and the Solver of its goal. Here the size is only for what shows
// none of its own, as a page has one in its list whatever is pasted.
func (r *request) puzzle() (start board.Board, _ *lookup.Solver, err error) {
	choice := r.api.choice
	choice.Goal = r.values.Get("goal")
	var size board.Size
	r.parse("size", &size)
	text, shuffle := r.values.Get("board"), r.flag("shuffle")
	hasBoard := strings.TrimSpace(text) != ""
	switch {
	case !hasBoard && !shuffle:
		r.fail("board", errNoBoard)
	case hasBoard && shuffle:
		r.fail("shuffle", errBoardToo)
	}
	if r.err != nil {
		return start, nil, r.err
	}

	if choice.Goal != "" && !board.IsGoalName(choice.Goal) {
		own, err := parseIn(size, choice.Goal, board.Size.ParseGoal)
		if err == nil {
			size = own.Size()
		} else if shuffle {
			return start, nil, err
		}
	}
	if choice.FromFile {
		size = cmp.Or(size, choice.Root.Goal().Size())
	}
	if !shuffle {
		start, err = parseIn(size, text, board.Size.Parse)
		if err != nil {
			return start, nil, err
		}
		size = start.Size()
	}
	if max(size.Rows(), size.Columns()) > maxSide {
		return start, nil, fmt.Errorf("%v is too large to play: the limit is %dx%[2]d", size, maxSide)
	}

	choice.Size = size
	if !shuffle {
		solver, err := choice.For(start, board.Board{})
		return start, solver, err
	}
	solver, err := choice.Default()
	if err != nil {
		return start, nil, err
	}
	return shuffled(solver.Goal()), solver, nil
}

// shuffled returns a random board that can reach a goal, and is not the goal.
func shuffled(goal board.Board) board.Board {
	puzzle := board.NewPuzzle(goal)
	dice := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for {
		if b := puzzle.Shuffle(dice); b != goal {
			return b
		}
	}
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

// turns cuts moves into those that the metric counts.
func turns(b board.Board, moves board.Moves, metric board.Metric, withBoards bool) []move {
	all := []move{}
	for len(moves) > 0 {
		var run board.Moves
		run, moves = metric.Cut(moves)
		next, _ := run.Play(b)
		turn := move{Move: string(metric.Append(nil, board.BlankNotation, b, run)), Tile: b.At(next.Blank()), Cell: next.Blank()}
		if withBoards {
			turn.Board = next
		}
		all = append(all, turn)
		b = next
	}
	return all
}

// slides returns every slide from a board: in each direction, the nearest first.
func slides(b board.Board) (all []move) {
	for _, m := range record.LegalMoves(b, board.MultiTile, board.BlankNotation) {
		all = append(all, move{Move: m.Move, Tile: m.Tile, Board: m.Board, Cell: m.Board.Blank()})
	}
	return all
}
