//go:build !linux && !wasm

package memory

// rlimits returns none: only Linux holds Go's heap to them.
func rlimits(uint64) []Limit { return nil }
