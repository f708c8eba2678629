package memory

// limits returns WebAssembly's address space.
func limits() []Limit { return []Limit{{Allowed: 1 << 32}} }
