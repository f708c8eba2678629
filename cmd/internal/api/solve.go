package api

import (
	"errors"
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

// solve solves the request's board, or the board that its moves stand for.
func (r *request) solve() (*record.Solve, error) {
	answer := &record.Solve{SolveOptions: record.SolveOptions{Notation: r.notation(), Steps: r.flag("steps"), All: r.flag("all")}}
	quick := r.flag("quick")
	if quick && answer.All {
		r.fail("quick", errors.New("a list of all optimal solutions needs the whole search"))
	}
	r.searchesOnce = !answer.All
	b, solver, known, err := r.boardAndKnown(answer.Notation)
	if err != nil {
		return nil, err
	}
	answer.Known = known
	if !quick {
		return answer, answer.Fill(r.ctx, solver, b)
	}

	answer.Answer, err = solver.Quick(r.ctx, b)
	knownLength := solver.Metric().Length(known)
	if err == nil && known != nil && knownLength <= answer.Length {
		answer.Moves, answer.Length = known, knownLength
	}
	return answer, answer.Complete(r.ctx, solver, b, err)
}

// boardAndKnown is board for a request that may give moves: beside the board, or in its place.
// It also returns the solution that those make known, or nil.
func (r *request) boardAndKnown(notation board.Notation) (b board.Board, solver *lookup.Solver, known board.Moves, err error) {
	name := r.movesName()
	if name == "" || name == "known" {
		b, solver, err = r.board()
		if err == nil && name == "known" {
			known, err = r.known(notation, b, solver.Goal())
		}
		return b, solver, known, err
	}

	solver, err = r.solver()
	if err != nil {
		return b, nil, nil, err
	}
	text := r.joined(name, " ")
	if name == "scramble" {
		b, known, err = record.Scrambled(solver.Goal(), notation, text)
	} else {
		b, known, err = record.SolvedBy(solver.Goal(), solver.Metric(), notation, text)
	}
	r.fail(name, err)
	return b, solver, known, r.err
}

// movesName returns which one of scramble, solved_by and known is given, or "".
func (r *request) movesName() (given string) {
	for _, name := range []string{"scramble", "solved_by", "known"} {
		switch {
		case !r.values.Has(name):
		case given != "":
			r.fail(name, fmt.Errorf("give %s or this, not both", given))
		case name != "known" && r.values.Has("board"):
			r.fail(name, errBoardToo)
		default:
			given = name
		}
	}
	return given
}

// known reads the moves that are said to solve a board.
func (r *request) known(notation board.Notation, b, goal board.Board) (board.Moves, error) {
	moves, err := r.moves("known", notation, b)
	if err != nil {
		return nil, err
	}
	if end, _ := moves.Play(b); end != goal {
		return nil, badValue("known", errors.New("the moves do not solve the board"))
	}
	return moves, nil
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
	r.searchesOnce = true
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
