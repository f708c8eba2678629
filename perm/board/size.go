package board

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// maxSide is the most rows, and the most columns, that a board can have.
const maxSide = spelling.MaxSide

// ErrTooLarge is wrapped by every error about a size that is past a limit: 128 rows or
// columns for any board, or fewer cells for a job that needs a table.
var ErrTooLarge = spelling.ErrTooLarge

// A Size is the shape of a board: from 2 to 128 rows, and from 2 to 128 columns.
// Sizes are comparable, and the zero Size stands for "unknown".
type Size struct {
	code uint16 // rows<<8 | columns
}

var size3x3 = Size{3<<8 | 3}

// NewSize returns the size with so many rows and columns.
func NewSize(rows, columns int) (Size, error) {
	if _, err := spelling.NewSize(rows, columns); err != nil {
		return Size{}, err
	}
	return Size{uint16(rows<<8 | columns)}, nil
}

// ParseSize reads a size written as ROWSxCOLUMNS, such as "3x4".
func ParseSize(text string) (Size, error) {
	left, right, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(left))
	columns, columnsErr := strconv.Atoi(strings.TrimSpace(right))
	switch err := errors.Join(rowsErr, columnsErr); {
	case errors.Is(err, strconv.ErrRange):
		return Size{}, spelling.TooLarge(quote(text))
	case err != nil:
		return Size{}, fmt.Errorf("%s is not a size: write ROWSxCOLUMNS, such as 3x3", quote(text))
	}
	return NewSize(rows, columns)
}

// Rows returns the number of rows.
func (s Size) Rows() int { return int(s.code >> 8) }

// Columns returns the number of columns.
func (s Size) Columns() int { return int(uint8(s.code)) }

// Cells returns the number of cells, the blank's included.
func (s Size) Cells() int { return s.Rows() * s.Columns() }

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
