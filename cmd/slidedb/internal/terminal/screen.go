// Package terminal shares the screen between results, notices and a line of progress.
package terminal

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	patience = 300 * time.Millisecond // how long a job, or a pause in its output, lasts before progress shows
	refresh  = 100 * time.Millisecond
	barWidth = 40
)

// Is reports whether a file is a terminal.
func Is(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// CanDraw reports whether a file is a terminal that does more than print lines.
func CanDraw(f *os.File) bool { return os.Getenv("TERM") != "dumb" && Is(f) }

// A Screen writes notices to stderr and, if that is a terminal, keeps a line of progress
// below them. The zero Screen is ready, and safe for concurrent use.
type Screen struct {
	once sync.Once
	live bool

	mu          sync.Mutex
	job, status string
	done, total uint64
	next        *time.Timer // if the line is due to be drawn
	drawn       int         // its length on the screen
}

// Warn writes a line to stderr.
func (s *Screen) Warn(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erase()
	fmt.Fprintf(os.Stderr, format+"\n", args...)
}

// Write writes to stdout, where that shares the terminal.
func (s *Screen) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(text) > 0 {
		s.erase()
	}
	return os.Stdout.Write(text)
}

// Clear takes the line of progress off the screen, until there is more to report.
func (s *Screen) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erase()
}

// Track returns the function through which a job reports, which is never nil.
func (s *Screen) Track(job string) func(done, total uint64) {
	return func(done, total uint64) {
		s.change(func() { s.job, s.done, s.total, s.status = job, done, total, "" })
	}
}

// Status shows how far a job has come that does not know how far it has to go. The text is ASCII.
func (s *Screen) Status(text string) { s.change(func() { s.status = text }) }

// change alters the line, which is drawn a little later: a quick job never shows.
func (s *Screen) change(alter func()) {
	s.once.Do(func() { s.live = CanDraw(os.Stderr) })
	if !s.live {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	alter()
	switch {
	case s.next != nil:
	case s.drawn > 0:
		s.next = time.AfterFunc(refresh, s.draw)
	default:
		s.next = time.AfterFunc(patience, s.draw)
	}
}

func (s *Screen) draw() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next == nil {
		return // erased while this call waited
	}
	line := s.line()
	if width, _, _ := term.GetSize(int(os.Stderr.Fd())); width > 0 && len(line) >= width {
		line = line[:width-1] // a line that wraps cannot be taken back
	}
	s.next = nil
	if line == "" {
		s.erase()
		return
	}
	fmt.Fprintf(os.Stderr, "\r%-*s", s.drawn, line)
	s.drawn = max(s.drawn, len(line))
}

func (s *Screen) line() string {
	if s.done >= s.total {
		return s.status
	}
	percent := int(min(99, 100*float64(s.done)/float64(s.total)))
	if s.status != "" {
		return fmt.Sprintf("%s %d%%. %s", s.job, percent, s.status)
	}
	return fmt.Sprintf("%s [%-*s] %d%%", s.job, barWidth, strings.Repeat("=", percent*barWidth/100)+">", percent)
}

func (s *Screen) erase() {
	if s.next != nil {
		s.next.Stop()
	}
	if s.drawn > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", s.drawn, "")
	}
	s.next, s.drawn = nil, 0
}
