//go:build !wasm

package lookup

import (
	"github.com/slidedb/slidedb/data"
	"github.com/slidedb/slidedb/perm/dense"
)

// builtIn returns the embedded file of a layout's single-tile table, or nil.
func builtIn(l *dense.Layout) []byte {
	switch {
	case l.Size().Cells() != 9:
		return nil
	case l.Home() == 4:
		return data.Centre
	case l.Home() == 7:
		return data.Edge
	}
	return data.Corner
}
