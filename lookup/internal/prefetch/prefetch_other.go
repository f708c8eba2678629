//go:build !amd64

package prefetch

// Start loads some entries, in a loop so short that the processor waits for many at once.
//
//go:noinline
func Start(tables *Tables, entries []Entry) (unused uint32) {
	for _, e := range entries {
		unused += tables.Load(e)
	}
	return unused
}
