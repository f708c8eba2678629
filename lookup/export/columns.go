package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

type kind uint8

const (
	smallInteger kind = iota
	largeInteger
	boolean
	text
)

// A column has either a number or a text for each row. Its text is only ever digits, letters,
// spaces, hyphens and slashes, so no format has to quote or escape it, but for the commas that
// moves have in the cell notation.
type column struct {
	name   string
	kind   kind
	needs  need
	known  func(*row) bool // if set, says which boards have a value
	number func(*row) int64
	text   func([]byte, *row) []byte
	extra  bool // the caller gives its values, ready for the format
}

func (c *column) isNull(r *row) bool {
	return c.known != nil && !c.known(r) || r.board.IsZero() && !c.extra
}

func (c *column) hasMoves() bool { return c.needs&(needsMove|needsSolution|needsOptimalMoves) != 0 }

// mostRankCells is the largest size that has the column rank.
const mostRankCells = 12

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
		{name: "solution", kind: text, needs: needsSolution, known: solvable, text: appendSolution},
		{
			name: "solution_count", kind: largeInteger, needs: needsCount, number: solutionCount,
			known: func(r *row) bool { return !r.solvable || r.hasCount },
		},
		{name: "inversions", number: func(r *row) int64 { return int64(r.board.InversionCount()) }},
		{name: "misplaced", number: func(r *row) int64 { return int64(r.puzzle.Misplaced(r.board)) }},
		{name: "manhattan", number: func(r *row) int64 { return int64(r.puzzle.Manhattan(r.board)) }},
		{name: "linear_conflict", number: func(r *row) int64 { return int64(r.puzzle.LinearConflict(r.board)) }},
		{name: cells},
		{name: "goal", kind: text, text: func(dst []byte, r *row) []byte { return append(dst, r.goal...) }},
		{name: "length", known: solvable, number: length},
		{name: "lower_bound", known: solvable, number: func(r *row) int64 { return int64(r.answer.LowerBound) }},
		{name: "metric", kind: text, text: func(dst []byte, r *row) []byte { return append(dst, r.metric.String()...) }},
		{name: "notation", kind: text, text: func(dst []byte, r *row) []byte { return append(dst, r.notation.String()...) }},
	}
}

// Columns lists the columns on offer. "cells" stands for one column a cell: c0, c1 and so on.
func Columns() []string {
	var names []string
	for _, c := range offered() {
		names = append(names, c.name)
	}
	return names
}

// DefaultColumns returns the columns of a file for which none are chosen, less those of unusual.
func DefaultColumns() []string { return []string{"board", "distance", "move"} }

// unusual returns those of goal, metric and notation that are not the defaults. A row needs a
// column for each, or it would be read back as something else.
func unusual(solver *lookup.Solver, notation board.Notation) []string {
	var names []string
	if goal := solver.Goal(); goal != goal.Size().Standard() {
		names = append(names, "goal")
	}
	if solver.Metric() != board.SingleTile {
		names = append(names, "metric")
	}
	if notation != board.BlankNotation {
		names = append(names, "notation")
	}
	return names
}

// extraColumns returns the columns whose values an Entry brings.
func extraColumns(names []string) []column {
	var columns []column
	for i, name := range names {
		columns = append(columns, column{
			name: name, kind: text, extra: true,
			known: func(r *row) bool { return r.extra[i] != nil },
			text:  func(dst []byte, r *row) []byte { return append(dst, *r.extra[i]...) },
		})
	}
	return columns
}

func chooseColumns(names []string, size board.Size) ([]column, error) {
	all := offered()
	if len(names) == 0 {
		names = DefaultColumns()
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
		case name == "rank" && size.Cells() > mostRankCells:
			return nil, fmt.Errorf("%v is %w for the column rank, which stops at %d cells", size, board.ErrTooLarge, mostRankCells)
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
	return r.metric.Append(dst, r.notation, r.board, moves)
}

func appendSolution(dst []byte, r *row) []byte { return r.spell(dst, r.answer.Moves) }

func appendMove(dst []byte, r *row) []byte {
	if r.answer.Length == 0 {
		return dst
	}
	first, _ := r.metric.Cut(r.answer.Moves)
	return r.spell(dst, first)
}

func appendOptimalMoves(dst []byte, r *row) []byte {
	if r.notation == board.TileNotation { // whose letters are the opposites
		place := func(moves board.Moves) int { return strings.Index("DURL", moves[0].String()) }
		slices.SortStableFunc(r.optimal, func(a, b board.Moves) int { return place(a) - place(b) })
	}
	for i, moves := range r.optimal {
		if i > 0 && !r.notation.HasLetters() {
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
