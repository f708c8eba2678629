package runner

import (
	"errors"
	"io"
	"os"
	"time"
)

// drain is how long we wait for output once a program has exited. It may still be on its
// way through a child such as tee; but a child may also hold the pipe open for ever.
const drain = time.Second

// A pipe reads a process's output until it closes, or until we have waited too long since
// the process exited. Only waiting counts, so a slow reader loses nothing.
type pipe struct {
	file *os.File
	read int // bytes so far

	draining bool
	backlog  []byte        // what was in the pipe at the exit
	atExit   int           // how many bytes had been written by then
	waited   time.Duration // since then
	lastByte time.Duration // what waited was when the last byte came
	closed   bool          // by every writer
}

// exited may be called during a Read, which it wakes. Where pipes have no deadlines it does
// nothing, and the time-out ends the wait.
func (p *pipe) exited() { _ = p.file.SetReadDeadline(time.Now()) }

func (p *pipe) Read(buffer []byte) (n int, err error) {
	if !p.draining {
		n, err = p.file.Read(buffer)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			p.draining, p.backlog = true, readWaiting(p.file)
			p.atExit = p.read + len(p.backlog)
		}
	}
	if p.draining {
		n, err = p.readLate(buffer)
	}
	p.read += n
	if err != nil {
		p.closed = errors.Is(err, io.EOF)
		return n, io.EOF
	}
	return n, nil
}

func (p *pipe) readLate(buffer []byte) (int, error) {
	if n := copy(buffer, p.backlog); n > 0 {
		p.backlog = p.backlog[n:]
		return n, nil
	}
	for {
		start := awake()
		_ = p.file.SetReadDeadline(time.Now().Add(drain - p.waited)) // it fails only if Read will
		n, err := p.file.Read(buffer)
		p.waited += awake() - start
		if n > 0 {
			p.lastByte = p.waited
		}
		wasPaused := errors.Is(err, os.ErrDeadlineExceeded) && p.waited < drain
		if !wasPaused {
			return n, err
		}
	}
}

// readAll returns the output, up to a little more than limit. What comes after the exit
// counts if it comes to an end. If it goes on and on, it is a child's and not the answer.
func (p *pipe) readAll(limit int) (text string, overflowed bool) {
	text, overflowed = readUpTo(p, limit)
	if p.draining && !p.closed && (overflowed || p.lastByte > drain/2) && p.atExit <= limit {
		return text[:p.atExit], false
	}
	return text, overflowed
}

func readUpTo(r io.Reader, limit int) (text string, overflowed bool) {
	content, _ := io.ReadAll(io.LimitReader(r, int64(oneMore(limit)))) // what could be read is what there is
	return string(content), len(content) > limit
}

// oneMore is n+1, unless n is the largest integer.
func oneMore(n int) int { return max(n, n+1) }
