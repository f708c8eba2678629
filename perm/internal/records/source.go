package records

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxRecord is the longest record, in bytes, and so the furthest that a Reader looks ahead. A
// solution of 128x128 has about 6 million moves, and takes 35 MB as a list of tiles.
const MaxRecord = 64 << 20

// ErrTooLong is the error for a record past MaxRecord.
var ErrTooLong = errors.New("the record is longer than the limit of 64 MiB")

const (
	// readSize is more than a pipe holds, so only a file fills it.
	readSize = 128 << 10
	// leastRoom is what a transform.Reader can hold. Given that room, it keeps nothing back.
	leastRoom = 4 << 10
)

// A source is text with unlimited peeking up to MaxRecord. Offsets count from
// the first byte not yet skipped. Every kind of line ending appears as "\n".
// It reads only when asked for a byte that it lacks, so that a Reader never waits
// for input that it does not need.
type source struct {
	inlet *inlet
	raw   *bufio.Reader // of the inlet
	text  io.Reader     // of raw, in UTF-8

	buffer  []byte
	rest    []byte // the part of buffer that is read and not yet skipped
	line    int    // the line that rest begins on
	afterCR bool
	err     error // why there is no more input
}

// An inlet notes whether the last read got all that it asked for. If so, the next need not wait.
type inlet struct {
	in   io.Reader
	full bool
}

func (i *inlet) Read(p []byte) (int, error) {
	n, err := i.in.Read(p)
	i.full = n == len(p)
	return n, err
}

func sourceOf(in io.Reader) source {
	s := source{inlet: &inlet{in: in}, line: 1}
	s.raw = bufio.NewReaderSize(s.inlet, readSize)
	s.text = transform.NewReader(s.raw, unicode.BOMOverride(transform.Nop))
	return s
}

func sourceOfText(text string) source {
	s := source{rest: []byte(text), line: 1, err: io.EOF}
	s.rest = s.rest[:s.unifyNewlines(s.rest)]
	return s
}

// more reads once more, and reports whether there is any use in asking again.
func (s *source) more() bool {
	if s.err != nil || len(s.rest) > MaxRecord {
		return false
	}
	if kept := len(s.rest); cap(s.rest)-kept < readSize/2 {
		if len(s.buffer) < kept+kept/2+readSize/2 {
			s.buffer = make([]byte, 2*kept+readSize)
		}
		s.rest = s.buffer[:copy(s.buffer, s.rest)]
	}
	for again := true; again; again = s.err == nil && s.raw.Buffered() > 0 && cap(s.rest)-len(s.rest) >= leastRoom {
		var n int
		kept := len(s.rest)
		n, s.err = s.text.Read(s.rest[kept:cap(s.rest)])
		s.rest = s.rest[:kept+s.unifyNewlines(s.rest[kept:kept+n])]
	}
	return true
}

// unifyNewlines rewrites text in place and returns its new length.
func (s *source) unifyNewlines(text []byte) int {
	if !s.afterCR && bytes.IndexByte(text, '\r') < 0 {
		return len(text)
	}
	n := 0
	for _, c := range text {
		if c == '\r' {
			text[n], n = '\n', n+1
		} else if c != '\n' || !s.afterCR {
			text[n], n = c, n+1
		}
		s.afterCR = c == '\r'
	}
	return n
}

// has reports whether there is a byte at offset i.
func (s *source) has(i int) bool {
	for i >= len(s.rest) {
		if !s.more() {
			return false
		}
	}
	return true
}

// arrived is has, but reports false rather than wait for a program to write more.
func (s *source) arrived(i int) bool {
	for i >= len(s.rest) {
		if s.raw == nil || s.raw.Buffered() == 0 && !s.inlet.full || !s.more() {
			return false
		}
	}
	return true
}

// at returns the byte at offset i. The input ends as if with newlines.
func (s *source) at(i int) byte {
	if i < len(s.rest) || s.has(i) {
		return s.rest[i]
	}
	return '\n'
}

// lineEnd returns the offset of the first newline from i on.
func (s *source) lineEnd(i int) int {
	for s.has(i) {
		if n := bytes.IndexByte(s.rest[i:], '\n'); n >= 0 {
			return i + n
		}
		i = len(s.rest)
	}
	return len(s.rest)
}

// lineFrom returns the text from offset i to the end of its line, and the offset of that end.
func (s *source) lineFrom(i int) (line []byte, end int) {
	end = s.lineEnd(i)
	return s.rest[min(i, end):end], end
}

// past returns the offset of the first byte from i on that is not in set.
func (s *source) past(i int, set string) int {
	for s.has(i) && contains(set, s.rest[i]) {
		i++
	}
	return i
}

func contains(set string, c byte) bool { return strings.IndexByte(set, c) >= 0 }

// cut returns why text that runs up to offset end may not be whole, or nil.
func (s *source) cut(end int) error {
	switch {
	case end > MaxRecord:
		return ErrTooLong
	case end >= len(s.rest) && s.err != nil && !errors.Is(s.err, io.EOF):
		return s.err
	}
	return nil
}

// lineAt returns the number of the line that holds offset i.
func (s *source) lineAt(i int) int {
	return s.line + bytes.Count(s.rest[:min(i, len(s.rest))], []byte("\n"))
}

// skip moves past n bytes, or as many as there are.
func (s *source) skip(n int) {
	s.line, s.rest = s.lineAt(n), s.rest[min(n, len(s.rest)):]
}
