//go:build !linux

package memory

// Huge returns zeroed bytes. Only Linux is asked for huge pages.
func Huge(length int) []byte { return make([]byte, length) }
