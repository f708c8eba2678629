package prefetch

// Start starts to load some entries. It never fails, and changes nothing that a program can see.
//
//go:noescape
func Start(tables *Tables, entries []Entry)
