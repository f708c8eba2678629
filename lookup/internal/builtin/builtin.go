//go:build !wasm

// Package builtin holds the entries of the three files of package data, unpacked. Opening and
// decoding a file would be a sixth of the time of a process that solves one board.
package builtin

import (
	_ "embed" // for the entries

	"github.com/slidedb/slidedb/perm/dense"
)

var (
	//go:embed corner.bin
	corner []byte
	//go:embed edge.bin
	edge []byte
	//go:embed centre.bin
	centre []byte
)

// Entries returns those of a layout's single-tile table, or nil if it is not built in.
func Entries(l *dense.Layout) []byte {
	switch {
	case l.Size().Cells() != 9:
		return nil
	case l.Home() == 4:
		return centre
	case l.Home() == 7:
		return edge
	}
	return corner
}
