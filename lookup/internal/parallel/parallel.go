// Package parallel spreads numbered jobs over all cores, with results that do not depend on how
// many there are.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each does the jobs from 0 to n-1, handing out so many at a time, in order. Each worker does
// its jobs with a function of its own.
func Each(n, claim int, newWorker func() func(job int)) {
	var next atomic.Int64
	work := func() {
		do := newWorker()
		for {
			end := int(next.Add(int64(claim)))
			if end-claim >= n {
				return
			}
			for job := end - claim; job < min(end, n); job++ {
				do(job)
			}
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), (n+claim-1)/claim) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
