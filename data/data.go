// Package data embeds the three table files that serve all 362,880 goals of the
// 3x3 puzzle: the goal's blank is in a corner, on an edge or in the centre, and
// renaming tiles and symmetry do the rest. Package lookup answers from them, and
// "make data" rebuilds them.
package data

import _ "embed" // for the table files

// The contents of the files, which must not be changed.
var (
	//go:embed corner.db
	Corner []byte
	//go:embed edge.db
	Edge []byte
	//go:embed centre.db
	Centre []byte
)
