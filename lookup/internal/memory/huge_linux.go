package memory

import (
	"os"

	"golang.org/x/sys/unix"
)

// Huge returns zeroed bytes, in huge pages if they are many. Look-ups all over a large table are
// much faster there, since the processor can keep the places of all its pages.
func Huge(length int) []byte {
	const hugePage = 2 << 20
	data := make([]byte, length)
	if length >= hugePage {
		// Clearing the bytes may have given them small pages. Those are dropped, and come back as
		// huge ones that are zero too. It is only advice, so failing does no harm.
		pages := data[:length-length%os.Getpagesize()]
		_ = unix.Madvise(pages, unix.MADV_HUGEPAGE)
		_ = unix.Madvise(pages, unix.MADV_DONTNEED)
	}
	return data
}
