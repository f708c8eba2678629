package runner

import (
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/family"
)

// MeasuresMemory says whether MaxMemory is enforced on this system.
const MeasuresMemory = family.Visible

// memoryInterval is how often memory is measured: a program fills about 50 MB in that time.
const memoryInterval = 20 * time.Millisecond

func (p *Program) tooMuch(bytes int64) bool { return p.MaxMemory > 0 && bytes > p.MaxMemory }

// watchMemory stops the process once it and its descendants hold too much between them.
// It measures rather than setting a limit on address space, of which Java, Go and the
// sanitizers reserve far more than they use.
func (pr *process) watchMemory() {
	if !MeasuresMemory {
		return
	}
	ticker := time.NewTicker(memoryInterval)
	defer ticker.Stop()
	// A sum is not taken in one instant, so a page can count twice while a process forks or
	// exits. That passes, so the limit must be exceeded several times in a row.
	const readingsToConvict = 3
	for readings := 0; readings < readingsToConvict; {
		select {
		case <-pr.exited:
			return
		case <-ticker.C:
		}
		readings++
		if !pr.holdsTooMuch() {
			readings = 0
		}
	}
	pr.exceed(OutOfMemory)
}

// holdsTooMuch counts a page once, however many forked processes share it. That is slow, so it
// first tries a quick sum that can only be larger.
func (pr *process) holdsTooMuch() bool {
	pids := pr.child.family()
	sum := func(measure func(pid int) int64) (bytes int64) {
		for _, pid := range pids {
			bytes += measure(pid)
		}
		return bytes
	}
	return pr.program.tooMuch(sum(family.Resident)) && pr.program.tooMuch(sum(family.Share))
}
