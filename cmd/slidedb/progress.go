package main

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/slidedb/slidedb/lookup"
)

// patience is how long a job, or a pause in its output, lasts before a bar shows.
const patience = 300 * time.Millisecond

// A progressBar shows one job at a time on stderr, if that is a terminal.
type progressBar struct {
	mu        sync.Mutex
	quietFrom time.Time
	container *mpb.Progress
	bar       *mpb.Bar
}

// track returns the function through which a job reports, which is never nil.
func (p *progressBar) track(job string) lookup.Progress {
	if !isTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return func(_, _ uint64) {}
	}
	p.clear()
	return func(done, total uint64) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.bar == nil && time.Since(p.quietFrom) > patience && done < total {
			p.container = mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(50))
			p.bar = p.container.AddBar(int64(total), mpb.BarRemoveOnComplete(),
				mpb.PrependDecorators(decor.Name(job+" ")), mpb.AppendDecorators(decor.Percentage()))
		}
		if p.bar != nil {
			p.bar.SetCurrent(int64(done))
		}
	}
}

// clear takes the bar off the screen, to make way for other output.
func (p *progressBar) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		p.bar.Abort(true)
		p.container.Wait()
	}
	p.bar, p.quietFrom = nil, time.Now()
}

// A trackedReader reports how much of a file has been read.
type trackedReader struct {
	in         io.Reader
	done, size uint64
	progress   lookup.Progress
}

func (r *trackedReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	r.done += uint64(n)
	r.progress(r.done, r.size)
	return n, err
}

// A terminalWriter writes to stdout when it shares the screen with a bar.
type terminalWriter struct{ bar *progressBar }

func (w terminalWriter) Write(text []byte) (int, error) {
	if len(text) > 0 {
		w.bar.clear()
	}
	return os.Stdout.Write(text)
}
