package board

import (
	"strings"
	"sync"

	"github.com/slidedb/slidedb/perm/internal/records"
	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// Parse reads one board, however it is spelled: "182043765", "1 8 2/_ 4 3/7 6 5",
// nested lists, a grid of several lines, hex digits, or what Python and NumPy print.
// The blank is 0, an empty cell, the one word or sign among the tiles, or else the highest
// number. A list with no rows must have a square number of cells.
//
// The error names the first fault. It wraps ErrTooLarge or ErrNeedSize where
// one of them is the cause.
func Parse(text string) (Board, error) { return Size{}.Parse(text) }

// MustParse is like Parse but panics on an error. It is for constants and tests.
func MustParse(text string) Board {
	b, err := Parse(text)
	if err != nil {
		panic("board: " + quote(text) + ": " + err.Error())
	}
	return b
}

// UnmarshalText reads a board as Parse does.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b, err = Parse(string(text))
	return err
}

var scanners = sync.Pool{New: func() any { return new(spelling.Scanner) }}

// Parse is like the function Parse, but gives size s to a list of s.Cells() cells
// with no rows. A board whose spelling shows another size keeps it.
func (s Size) Parse(text string) (Board, error) {
	if packed, ok := spelling.Quick(text); ok {
		return fromCells(size3x3, packed), nil
	}
	if len(text) <= spelling.MaxText && strings.ContainsAny(text, "\r\n") {
		return s.parseAsFile(text)
	}
	scanner := scanners.Get().(*spelling.Scanner)
	defer scanners.Put(scanner)
	grid, err := scanner.Parse([]byte(text[:min(len(text), spelling.MaxText+1)]), s.plain())
	if err != nil && len(text) <= spelling.MaxText && strings.ContainsAny(text, ":={") { // after a label?
		if b, labelledErr := s.parseAsFile(text); labelledErr == nil {
			return b, nil
		}
	}
	return fromGrid(&grid), err
}

// parseAsFile reads a board that has around it what a file may have.
func (s Size) parseAsFile(text string) (Board, error) {
	one, err := records.One(text, records.Options{Size: s.plain(), CheckGoalName: checkGoalName})
	b := fromGrid(&one.Grid)
	switch {
	case err != nil || one.Goal.IsZero():
		return b, err
	case b.IsZero():
		return s.fromGoal(&one.Goal), nil
	case b.Size().fromGoal(&one.Goal) != b.Size().Standard():
		return Board{}, records.ErrBoardAndGoal
	}
	return b, nil
}

func (s Size) plain() spelling.Size { return spelling.Size{Rows: s.Rows(), Columns: s.Columns()} }

// fromGrid returns the board of a grid, and the zero Board for the zero grid.
func fromGrid(g *spelling.Grid) Board {
	size := Size{uint16(g.Rows<<8 | g.Columns)}
	switch {
	case g.IsZero():
		return Board{}
	case g.Cells() <= spelling.PackedCells:
		return fromCells(size, g.Packed)
	}
	b, _ := pack(size, g.Tiles())
	return b
}

// fromGoal returns the board of a goal, in this size if it is a name.
func (s Size) fromGoal(g *records.Goal) Board {
	if g.Name == "" {
		return fromGrid(&g.Grid)
	}
	b, _ := s.ParseGoal(g.Name) // which checkGoalName has let pass
	return b
}

func isNamedGoal(g spelling.Grid) bool {
	b := fromGrid(&g)
	return b != b.Size().Standard() && b.GoalName() != ""
}

func checkGoalName(name string) (err error) {
	if !IsGoalName(name) {
		_, err = Size{}.ParseGoal(name)
	}
	return err
}
