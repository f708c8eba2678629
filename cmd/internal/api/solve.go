package api

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func solve(dst []byte, r *request) ([]byte, error) {
	answer, err := r.solve()
	if err != nil {
		return nil, err
	}
	return answer.AppendJSON(dst), nil
}

// solve solves the request's board, or the board that its scramble reaches.
func (r *request) solve() (*record.Solve, error) {
	options := record.SolveOptions{Notation: r.notation(), Steps: r.flag("steps"), All: r.flag("all")}
	read := r.board
	if r.values.Has("scramble") {
		read = r.scrambled
	}
	b, solver, err := read()
	if err != nil {
		return nil, err
	}
	answer := &record.Solve{SolveOptions: options}
	return answer, answer.Fill(r.ctx, solver, b)
}

// scrambled is board for a request that gives moves from the goal in place of one.
func (r *request) scrambled() (b board.Board, _ *lookup.Solver, _ error) {
	if r.values.Has("board") {
		r.fail("scramble", errBoardToo)
	}
	solver, err := r.solver()
	if err != nil {
		return b, nil, err
	}
	moves, err := r.moves("scramble", r.notation(), solver.Goal())
	if err != nil {
		return b, nil, err
	}
	b, _ = moves.Play(solver.Goal()) // they are known to be legal
	return b, solver, nil
}

// solution is solve for the packages: every field is there at every size, and an unsolvable
// board is an error.
func solution(dst []byte, r *request) ([]byte, error) {
	answer, err := r.solve()
	if err != nil {
		return nil, err
	}
	if !answer.Solvable {
		return nil, unsolvable(answer.Board, answer.Goal)
	}
	var distance *int
	if answer.Optimal() {
		distance = &answer.Length
	}
	return record.AppendJSON(dst, struct {
		Board      board.Board    `json:"board"`
		Goal       board.Board    `json:"goal"`
		Moves      string         `json:"moves"`
		Length     int            `json:"length"`
		LowerBound int            `json:"lower_bound"`
		Distance   *int           `json:"distance"`
		Optimal    bool           `json:"optimal"`
		Metric     board.Metric   `json:"metric"`
		Notation   board.Notation `json:"notation"`
		Steps      []board.Board  `json:"steps,omitempty"`
	}{
		answer.Board, answer.Goal, string(answer.Spell(nil, answer.Moves)), answer.Length, answer.LowerBound,
		distance, answer.Optimal(), answer.Metric, answer.Notation, answer.Path,
	})
}

// unsolvable returns the error for a board that cannot reach a goal. It names a goal that the
// board can reach, since the wrong goal is the usual cause.
func unsolvable(b, goal board.Board) error {
	for _, other := range b.Size().NamedGoals() {
		if board.NewPuzzle(other).Solvable(b) {
			return fmt.Errorf("%w, though it can reach the goal %q. %s", lookup.ErrUnsolvable, other.GoalName(), record.ParityArgument(b, goal))
		}
	}
	return fmt.Errorf("%w. %s", lookup.ErrUnsolvable, record.ParityArgument(b, goal))
}

// solvableBoard is board for an operation that has no reply for an unsolvable one.
func (r *request) solvableBoard() (board.Board, *lookup.Solver, error) {
	b, solver, err := r.board()
	if err == nil && b.Parity() != solver.Goal().Parity() {
		err = unsolvable(b, solver.Goal())
	}
	return b, solver, err
}

func distance(dst []byte, r *request) ([]byte, error) {
	b, solver, err := r.solvableBoard()
	if err != nil {
		return nil, err
	}
	bounds, err := solver.Distance(r.ctx, b)
	if err != nil {
		return nil, err
	}
	if bounds.Min != bounds.Max {
		return nil, fmt.Errorf("%w: it is from %d to %d moves", lookup.ErrUnproved, bounds.Min, bounds.Max)
	}
	return strconv.AppendInt(dst, int64(bounds.Min), 10), nil
}

func isSolvable(dst []byte, r *request) ([]byte, error) {
	b, solver, err := r.readBoard()
	if err != nil {
		return nil, err
	}
	return strconv.AppendBool(dst, b.Parity() == solver.Goal().Parity()), nil
}

func bestMoves(dst []byte, r *request) ([]byte, error) {
	notation := r.notation()
	b, solver, err := r.solvableBoard()
	if err != nil {
		return nil, err
	}
	best, err := solver.OptimalMoves(r.ctx, b)
	if err != nil {
		return nil, err
	}
	spelled := make([]string, len(best))
	for i, move := range best {
		spelled[i] = string(solver.Metric().Append(nil, notation, b, move))
	}
	if notation == board.TileNotation {
		slices.SortStableFunc(spelled, inUDLROrder)
	}
	return record.AppendJSON(dst, spelled)
}

func inUDLROrder(a, b string) int {
	return strings.IndexByte("UDLR", a[0]) - strings.IndexByte("UDLR", b[0])
}

func explain(dst []byte, r *request) ([]byte, error) {
	notation := r.notation()
	b, solver, err := r.board()
	if err != nil {
		return nil, err
	}
	why, err := record.NewExplain(r.ctx, solver, b, notation)
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, why)
}

func stats(dst []byte, r *request) ([]byte, error) {
	solver, err := r.solver()
	if err != nil {
		return nil, err
	}
	found, err := record.NewStats(r.ctx, solver, nil)
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, found)
}
