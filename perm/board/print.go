package board

import (
	"fmt"
	"strconv"
	"strings"
)

// String returns the board as "1 2 3/4 5 6/7 8 0". That shows its shape, and no
// spreadsheet takes it for a number.
func (b Board) String() string { return string(b.Append(make([]byte, 0, 32))) }

// Append appends the board to dst as String writes it.
func (b Board) Append(dst []byte) []byte {
	if b.IsZero() {
		return dst
	}
	cell := 0
	for range b.Size().Rows() {
		for range b.Size().Columns() {
			if tile := b.At(cell); tile < 10 { // appendTile, which is too long to be inlined
				dst = append(dst, byte('0'+tile), ' ')
			} else {
				dst = append(appendTile(dst, tile), ' ')
			}
			cell++
		}
		dst[len(dst)-1] = '/'
	}
	return dst[:len(dst)-1]
}

func appendTile(dst []byte, tile int) []byte {
	if tile < 10 {
		return append(dst, byte('0'+tile))
	}
	return strconv.AppendInt(dst, int64(tile), 10)
}

// MarshalText returns the board as String does.
func (b Board) MarshalText() ([]byte, error) { return b.Append(nil), nil }

// Draw returns a picture of the board in a box: lines of equal width, each
// ending in a newline. Parse reads it back.
func (b Board) Draw() string {
	columns, width := b.Size().Columns(), len(strconv.Itoa(max(b.Size().Cells()-1, 0)))
	rule := strings.Repeat("─", columns*(width+1)+1)
	var picture strings.Builder
	picture.WriteString("┌" + rule + "┐\n")
	for row := range b.Size().Rows() {
		picture.WriteString("│")
		for cell := row * columns; cell < (row+1)*columns; cell++ {
			if cell == b.Blank() {
				fmt.Fprintf(&picture, " %*s", width, "_")
			} else {
				fmt.Fprintf(&picture, " %*d", width, b.At(cell))
			}
		}
		picture.WriteString(" │\n")
	}
	picture.WriteString("└" + rule + "┘\n")
	return picture.String()
}
