package records

import (
	"bytes"
	"encoding/binary"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A program that writes many 3x3 boards writes them all alike, so that only nine bytes differ
// from one to the next. A stencil is that text with nine holes, learned from a board that was read
// in full. The boards after it are then read by comparing words and picking out the holes, be
// they digits, Python lists or grids.
//
// A board is taken this way only if the next one fits too, since what follows a board can
// change how it reads.
type stencil struct {
	ready  bool   // the source begins with a board that fits
	packed uint64 // its cells

	length, lines int // from one board to the next
	holes         [9]uint8
	text, mask    [maxStencil / 8]uint64

	off bool // for the tests, which hold it against the full reading
}

const maxStencil = 64

// cellCodes has for each sign of a cell its tile plus one.
var cellCodes = [256]uint8{'0': 1, '_': 1, 'x': 1, 'X': 1, '*': 1, '1': 2, '2': 3, '3': 4, '4': 5, '5': 6, '6': 7, '7': 8, '8': 9}

// fit returns the cells of the board that begins a text, if it fits.
func (s *stencil) fit(text []byte) (packed uint64, ok bool) {
	if len(text) < maxStencil {
		return 0, false
	}
	t := (*[maxStencil]byte)(text)
	var differs, seen uint64
	for i := 0; i < len(s.text) && 8*i < s.length; i++ {
		differs |= binary.LittleEndian.Uint64(t[8*i:8*i+8])&s.mask[i] ^ s.text[i]
	}
	code := func(hole int) uint64 {
		c := cellCodes[t[s.holes[hole]%maxStencil]]
		seen |= 1 << (c % 64)
		return uint64(c) << (4 * hole)
	}
	packed = code(0) | code(1) | code(2) | code(3) | code(4) | code(5) | code(6) | code(7) | code(8) // half the cost of a loop
	return packed - 0x111111111, differs == 0 && seen == 0b11111_11110
}

// readByStencil is a fast Read. All else about the record is as it was for the last one.
func (r *Reader) readByStencil() bool {
	s := &r.stencil
	rest, packed := r.rest[s.length:], s.packed
	s.packed, s.ready = s.fit(rest)
	if !s.ready {
		return false
	}
	r.record.Grid.Packed, r.record.Line = packed, r.line
	r.rest, r.line, r.records = rest, r.line+s.lines, r.records+1
	return true
}

// learnStencil makes a stencil of the record in hand, which ends at an offset, if the next board
// is written alike. It returns where that one begins, or else the same offset.
func (r *Reader) learnStencil(end int) int {
	s, size := &r.stencil, r.size()
	is3x3 := r.record.Grid.Size == spelling.Size{Rows: 3, Columns: 3} && (size.IsZero() || size == r.record.Grid.Size)
	standsAlone := r.fields.names == nil && r.table == nil && !r.Pairs && !r.goals.follow && r.history.label == "" && !r.form.numbered
	if s.off || !is3x3 || !standsAlone || end > maxStencil || len(r.rest) < 2*maxStencil {
		return end
	}
	cells, length := 0, 0
	for i, c := range r.rest[:2*maxStencil] {
		if cellCodes[c] == 0 {
			continue
		}
		if cells == len(s.holes) {
			length = i - int(s.holes[0])
			break
		}
		s.holes[cells], cells = uint8(i), cells+1
	}
	if length < end || length > maxStencil || int(s.holes[8]) >= end || len(bytes.Trim(r.rest[end:length], ", \t\n")) > 0 {
		return end
	}

	var text, mask [maxStencil]byte
	for i, c := range r.rest[:length] {
		if cellCodes[c] == 0 {
			text[i], mask[i] = c, 0xff
			if !contains(" \t\n,;/|[](){}'\"", c) {
				return end
			}
		}
	}
	for i := range s.text {
		s.text[i], s.mask[i] = binary.LittleEndian.Uint64(text[8*i:]), binary.LittleEndian.Uint64(mask[8*i:])
	}
	s.length, s.lines = length, bytes.Count(text[:], []byte("\n"))
	cellALine := s.lines >= len(s.holes) // where a first cell can pass for a size line
	if own, ok := s.fit(r.rest); !ok || own != r.record.Grid.Packed || cellALine {
		return end
	}
	s.packed, s.ready = s.fit(r.rest[length:])
	if !s.ready {
		return end
	}
	return length
}
