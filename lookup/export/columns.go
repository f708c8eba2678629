package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
// digits, letters, spaces and slashes, so no format has to quote or escape it.
type column struct {
	name         string
	kind         kind
	solvableOnly bool // null for an unsolvable board
	number       func(*row) int64
	text         func([]byte, *row) []byte
}

func (c *column) isNull(r *row) bool { return c.solvableOnly && !r.solvable }

// cells stands for a column for each cell.
const cells = "cells"

func offered() []column {
	return []column{
		{name: "board", kind: text, text: func(dst []byte, r *row) []byte { return r.board.Append(dst) }},
		{name: "distance", solvableOnly: true, number: func(r *row) int64 { return int64(r.distance) }},
		{name: "move", kind: text, solvableOnly: true, text: appendMove},
		{name: "rank", kind: largeInteger, number: func(r *row) int64 { return int64(r.rank) }},
		{name: "solvable", kind: boolean, number: isSolvable},
		{name: "optimal_moves", kind: text, solvableOnly: true, text: appendOptimalMoves},
		{name: "solution", kind: text, solvableOnly: true, text: appendSolution},
		{name: "solution_count", kind: largeInteger, number: solutionCount},
		{name: "inversions", number: func(r *row) int64 { return int64(r.board.InversionCount()) }},
		{name: "misplaced", number: func(r *row) int64 { return int64(r.puzzle.Misplaced(r.board)) }},
		{name: "manhattan", number: func(r *row) int64 { return int64(r.puzzle.Manhattan(r.board)) }},
		{name: "linear_conflict", number: func(r *row) int64 { return int64(r.puzzle.LinearConflict(r.board)) }},
		{name: cells},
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

func appendMove(dst []byte, r *row) []byte {
	if r.distance == 0 {
		return dst
	}
	return r.notation.Append(dst, r.board, board.Moves{r.best})
}

func appendOptimalMoves(dst []byte, r *row) []byte {
	moves, err := r.table.OptimalMoves(r.board)
	r.err = cmp.Or(r.err, err)
	start := len(dst)
	for i := range moves {
		if i > 0 && r.notation == board.NumberNotation {
			dst = append(dst, ' ')
		}
		dst = r.notation.Append(dst, r.board, moves[i:i+1])
	}
	if r.notation == board.TileNotation {
		slices.SortFunc(dst[start:], func(a, b byte) int { return strings.IndexByte("UDLR", a) - strings.IndexByte("UDLR", b) })
	}
	return dst
}

func appendSolution(dst []byte, r *row) []byte {
	var err error
	r.moves, err = r.table.AppendSolution(r.moves[:0], r.board)
	r.err = cmp.Or(r.err, err)
	return r.notation.Append(dst, r.board, r.moves)
}

func solutionCount(r *row) int64 {
	if !r.solvable {
		return 0
	}
	count, err := r.table.SolutionCount(r.board)
	r.err = cmp.Or(r.err, err)
	return int64(count)
}
