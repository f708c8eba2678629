package board

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm"
)

// maxCells is the most cells that a board can have, and maxColumns the most
// that one of its rows can.
const (
	maxCells   = 12
	maxColumns = maxCells / 2
)

// ErrTooLarge is wrapped by every error about a size or board of more than 12
// cells.
var ErrTooLarge = errors.New("the limit is 12 cells, since a table lists every position and 4x4 already has 10^13")

// A Size is the shape of a board: at least 2 rows and 2 columns, and at most 12
// cells. Sizes are comparable, and the zero Size stands for "unknown".
type Size struct {
	code uint8 // rows<<4 | columns
}

var size3x3 = Size{3<<4 | 3}

// NewSize returns the size with so many rows and columns.
func NewSize(rows, columns int) (Size, error) {
	switch {
	case rows < 2 || columns < 2:
		return Size{}, fmt.Errorf("%dx%d is too small: a board has at least 2 rows and 2 columns", rows, columns)
	case rows > maxCells || columns > maxCells || rows*columns > maxCells:
		return Size{}, fmt.Errorf("%dx%d is too large: %w", rows, columns, ErrTooLarge)
	}
	return Size{uint8(rows<<4 | columns)}, nil
}

// ParseSize reads a size written as ROWSxCOLUMNS, such as "3x4".
func ParseSize(text string) (Size, error) {
	left, right, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(left))
	columns, columnsErr := strconv.Atoi(strings.TrimSpace(right))
	switch err := errors.Join(rowsErr, columnsErr); {
	case errors.Is(err, strconv.ErrRange):
		return Size{}, fmt.Errorf("%s is too large: %w", quote(text), ErrTooLarge)
	case err != nil:
		return Size{}, fmt.Errorf("%s is not a size: write ROWSxCOLUMNS, such as 3x3", quote(text))
	}
	return NewSize(rows, columns)
}

// Rows returns the number of rows.
func (s Size) Rows() int { return int(s.code >> 4) }

// Columns returns the number of columns.
func (s Size) Columns() int { return int(s.code & 15) }

// Cells returns the number of cells, the blank's included.
func (s Size) Cells() int { return s.Rows() * s.Columns() }

// Count returns the number of boards of this size. Half of them can reach any
// one goal.
func (s Size) Count() uint64 { return perm.Count(s.Cells()) }

// IsZero reports whether s is the zero Size.
func (s Size) IsZero() bool { return s.code == 0 }

// String returns the size as ROWSxCOLUMNS.
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows(), s.Columns()) }

// MarshalText returns the size as String does.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size as ParseSize does.
func (s *Size) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSize(string(text))
	return err
}
