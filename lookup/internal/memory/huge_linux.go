package memory

import (
	"bytes"
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

// HasHugePages reports whether Huge can do more than make.
var HasHugePages = sync.OnceValue(func() bool {
	setting, err := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled")
	return err == nil && !bytes.Contains(setting, []byte("[never]"))
})

// Huge returns zeroed bytes, in huge pages if they are many. Look-ups all over a large table are
// much faster there, since the processor can keep the places of all its pages.
func Huge(length int) []byte {
	const hugePage = 2 << 20
	data := make([]byte, length)
	if length >= hugePage {
		_ = unix.Madvise(data, unix.MADV_HUGEPAGE) // it is only advice
	}
	return data
}
