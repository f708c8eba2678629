package memory

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// heapStep is how much address space Go's heap may claim beyond what it is asked for.
const heapStep = 64 << 20

// rlimits returns the limits on data and on address space. Reusable is how much of either the
// heap holds and does not use.
func rlimits(reusable uint64) (all []Limit) {
	statm, _ := os.ReadFile("/proc/self/statm") // without it, nothing counts as used
	var size, data, other uint64                // in pages
	_, _ = fmt.Sscan(string(statm), &size, &other, &other, &other, &other, &data)
	page := uint64(os.Getpagesize())
	for resource, used := range map[int]uint64{unix.RLIMIT_DATA: data * page, unix.RLIMIT_AS: size*page + heapStep} {
		var limit unix.Rlimit
		if unix.Getrlimit(resource, &limit) == nil && limit.Cur != unix.RLIM_INFINITY {
			all = append(all, Limit{Allowed: limit.Cur, Used: used - min(reusable, used)})
		}
	}
	return all
}
