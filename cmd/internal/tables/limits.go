package tables

// The most cells of a board that has each kind of answer.
const (
	SmallCells    = 10 // from a complete table that costs no wait
	CompleteCells = 12 // from a complete table
	ExactCells    = 16 // one that is always optimal
)
