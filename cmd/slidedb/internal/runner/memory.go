package runner

import "time"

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
	for {
		select {
		case <-pr.exited:
			return
		case <-ticker.C:
			if pr.program.tooMuch(resident(pr.cmd.Process.Pid)) {
				pr.exceed(OutOfMemory)
				return
			}
		}
	}
}
