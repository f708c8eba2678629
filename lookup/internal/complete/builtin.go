//go:build !wasm

package complete

import (
	"github.com/slidedb/slidedb/data"
	"github.com/slidedb/slidedb/perm/dense"
)

// builtIn returns the embedded file of a layout's single-tile table, or nil if there is none.
func builtIn(l *dense.Layout) (name string, content []byte) {
	const centre, edge = 4, 7
	switch {
	case l.Size().Rows() != 3 || l.Size().Columns() != 3:
		return "", nil
	case l.Home() == centre:
		return "data/centre.db", data.Centre
	case l.Home() == edge:
		return "data/edge.db", data.Edge
	}
	return "data/corner.db", data.Corner
}
