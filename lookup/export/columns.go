package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/perm/board"
)

type kind uint8

const (
	smallInteger kind = iota
	largeInteger
	boolean
	text
)

// A column has either a number or a text for each row. Its text is only ever
// digits, letters, spaces, hyphens and slashes, so no format has to quote or escape it.
type column struct {
	name   string
	kind   kind
	needs  need
	known  func(*row) bool // if set, says which boards have a value
	number func(*row) int64
	text   func([]byte, *row) []byte
}

func (c *column) isNull(r *row) bool { return c.known != nil && !c.known(r) || r.board.IsZero() }

// cells stands for a column for each cell.
const cells = "cells"

func offered() []column {
	solvable := func(r *row) bool { return r.solvable }
	proved := func(r *row) bool { return r.solvable && r.answer.Optimal() }
	length := func(r *row) int64 { return int64(r.answer.Length) }
	return []column{
		{name: "board", kind: text, text: func(dst []byte, r *row) []byte { return r.board.Append(dst) }},
		{name: "distance", known: proved, number: length},
		{name: "move", kind: text, needs: needsMove, known: proved, text: appendMove},
		{name: "rank", kind: largeInteger, number: func(r *row) int64 { return int64(r.rank) }},
		{name: "solvable", kind: boolean, number: isSolvable},
		{
			name: "optimal_moves", kind: text, needs: needsOptimalMoves, text: appendOptimalMoves,
			known: func(r *row) bool { return r.solvable && r.hasOptimal },
		},
		{name: "solution", kind: text, needs: needsSolution, known: solvable, text: func(dst []byte, r *row) []byte { return r.spell(dst, r.answer.Moves) }},
		{
			name: "solution_count", kind: largeInteger, needs: needsCount, number: solutionCount,
			known: func(r *row) bool { return !r.solvable || r.hasCount },
		},
		{name: "inversions", number: func(r *row) int64 { return int64(r.board.InversionCount()) }},
		{name: "misplaced", number: func(r *row) int64 { return int64(r.puzzle.Misplaced(r.board)) }},
		{name: "manhattan", number: func(r *row) int64 { return int64(r.puzzle.Manhattan(r.board)) }},
		{name: "linear_conflict", number: func(r *row) int64 { return int64(r.puzzle.LinearConflict(r.board)) }},
		{name: cells},
		{name: "goal", kind: text, text: func(dst []byte, r *row) []byte { return r.solver.Goal().Append(dst) }},
		{name: "length", known: solvable, number: length},
		{name: "lower_bound", known: solvable, number: func(r *row) int64 { return int64(r.answer.LowerBound) }},
		{name: "metric", kind: text, text: func(dst []byte, r *row) []byte { return append(dst, r.metric.String()...) }},
	}
}

// Columns lists the columns on offer. The first three are the default, and "cells"
// stands for one column a cell: c0, c1 and so on.
func Columns() []string {
	var names []string
	for _, c := range offered() {
		names = append(names, c.name)
	}
	return names
}

func chooseColumns(names []string, size board.Size) ([]column, error) {
	all := offered()
	if len(names) == 0 {
		return all[:3], nil
	}
	var chosen []column
	seen := map[int]bool{}
	for _, name := range names {
		name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
		i := slices.Index(Columns(), name)
		switch {
		case i < 0:
			return nil, fmt.Errorf("%.40q is not a column: choose from %s", name, strings.Join(Columns(), ", "))
		case seen[i]:
			return nil, fmt.Errorf("the column %s is listed twice", name)
		case name == "rank" && size.Cells() > limits.Table:
			return nil, fmt.Errorf("%v is %w for the column rank, which stops at %d cells", size, board.ErrTooLarge, limits.Table)
		case name == cells:
			for cell := range size.Cells() {
				chosen = append(chosen, column{name: "c" + strconv.Itoa(cell), number: func(r *row) int64 { return int64(r.board.At(cell)) }})
			}
		default:
			chosen = append(chosen, all[i])
		}
		seen[i] = true
	}
	return chosen, nil
}

func isSolvable(r *row) int64 {
	if r.solvable {
		return 1
	}
	return 0
}

func (r *row) spell(dst []byte, moves board.Moves) []byte {
	return r.metric.Append(dst, r.options.Notation, r.board, moves)
}

func appendMove(dst []byte, r *row) []byte {
	if r.answer.Length == 0 {
		return dst
	}
	first, _ := r.metric.Cut(r.answer.Moves)
	return r.spell(dst, first)
}

func appendOptimalMoves(dst []byte, r *row) []byte {
	if r.options.Notation == board.TileNotation { // whose letters are the opposites
		place := func(moves board.Moves) int { return strings.Index("DURL", moves[0].String()) }
		slices.SortStableFunc(r.optimal, func(a, b board.Moves) int { return place(a) - place(b) })
	}
	for i, moves := range r.optimal {
		if i > 0 && r.options.Notation == board.NumberNotation {
			dst = append(dst, ' ')
		}
		dst = r.spell(dst, moves)
	}
	return dst
}

func solutionCount(r *row) int64 {
	if !r.solvable {
		return 0
	}
	return int64(r.count)
}
