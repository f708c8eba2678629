//go:build !linux

package memory

// HasHugePages reports whether Huge can do more than make, which it can only on Linux.
func HasHugePages() bool { return false }

// Huge returns zeroed bytes.
func Huge(length int) []byte { return make([]byte, length) }
