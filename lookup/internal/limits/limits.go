// Package limits says how many cells each of a solver's means reaches to. It is internal, so
// that a later release may lift them.
package limits

const (
	// Small boards have a complete table that is made whenever it is needed.
	Small = 10
	// Table is the most cells that a complete table has.
	Table = 12
	// Patterns is the most that pattern tables have, at which a board still fits a word.
	Patterns = 16
)
