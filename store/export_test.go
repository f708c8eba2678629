package store

// Cached returns the number of decoded blocks that a table holds.
func (t *Table) Cached() (n int) {
	for i := range t.blocks {
		if t.blocks[i].Load() != nil {
			n++
		}
	}
	return n
}
