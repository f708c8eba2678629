package board

import (
	"bytes"
	"errors"
	"io"
)

// maxRecord is the longest record, in bytes, and so the furthest that a Reader
// looks ahead.
const maxRecord = 1 << 20

var errTooLong = errors.New("the record is longer than the limit of 1 MiB")

// A source is text with unlimited peeking up to maxRecord. Offsets count from
// the first byte not yet skipped. Every kind of line ending appears as "\n".
// It reads only when asked for a byte that it lacks, so that a Reader never waits
// for input that it does not need.
type source struct {
	in      io.Reader
	buffer  []byte
	rest    []byte // the part of buffer that is read and not yet skipped
	line    int    // the line that rest begins on
	afterCR bool
	err     error // why there is no more input
}

// more reads once more, and reports whether there is any use in asking again.
func (s *source) more() bool {
	if s.err != nil || len(s.rest) > maxRecord {
		return false
	}
	kept := len(s.rest)
	if cap(s.rest)-kept < 512 {
		if len(s.buffer) < 2*kept+512 {
			s.buffer = make([]byte, 4*kept+4096)
		}
		s.rest = s.buffer[:copy(s.buffer, s.rest)]
	}
	var n int
	n, s.err = s.in.Read(s.rest[kept:cap(s.rest)])
	s.rest = s.rest[:kept+s.unifyNewlines(s.rest[kept:kept+n])]
	return true
}

// unifyNewlines rewrites text in place and returns its new length.
func (s *source) unifyNewlines(text []byte) int {
	if !s.afterCR && bytes.IndexByte(text, '\r') < 0 {
		return len(text)
	}
	n := 0
	for _, c := range text {
		if c != '\n' || !s.afterCR {
			text[n] = c
			if c == '\r' {
				text[n] = '\n'
			}
			n++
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

// past returns the offset of the first byte from i on that is not in set.
func (s *source) past(i int, set string) int {
	for s.has(i) && contains(set, s.rest[i]) {
		i++
	}
	return i
}

func contains(set string, c byte) bool {
	for i := range len(set) {
		if set[i] == c {
			return true
		}
	}
	return false
}

// cut returns why text that runs up to offset end may not be whole, or nil.
func (s *source) cut(end int) error {
	switch {
	case end > maxRecord:
		return errTooLong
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
