package fifteen

import (
	"golang.org/x/sys/cpu"

	"github.com/slidedb/slidedb/lookup/internal/prefetch"
)

// lag is how many tries later an entry is prefetched. By then its address is known, so the wait
// for its page overlaps the work on other tries.
const lag = 4

// advance is advanceInGo, in two thirds of the instructions where the processor can shift by any register.
func (v *view) advance(tries []try, before, after []state, probes []prefetch.Entry) []try {
	if !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 || len(tries) == 0 {
		return v.advanceInGo(tries, before, after, probes)
	}
	after, probes = after[:len(tries)], probes[:len(tries)]
	moveBMI(v, tries, &before[0], &after[0], &probes[0])
	prefetch.Start(&v.entries, probes[max(len(probes)-lag, 0):])
	return tries[:siftBMI(v, tries, &after[0], &probes[0])]
}

// moveBMI is view.move, and prefetches all but the last lag entries. There must be a try.
//
//go:noescape
func moveBMI(v *view, tries []try, before, after *state, probes *prefetch.Entry)

// siftBMI is view.sift, and returns how many tries it kept. There must be a try.
//
//go:noescape
func siftBMI(v *view, tries []try, after *state, probes *prefetch.Entry) int
