package store

// Hooks for tests that write files which pass the checksum but are wrong inside.
var (
	Seal     = seal
	BlockKey = blockKey
)

// Cached returns the number of decoded blocks that a table holds.
func (t *Table) Cached() (n int) {
	for i := range t.blocks {
		if t.blocks[i].Load() != nil {
			n++
		}
	}
	return n
}
