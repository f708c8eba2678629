package spelling

import (
	"bytes"
	"fmt"
)

// maxTile is the highest number that is taken for a tile, if one out of range, and not for a board.
const maxTile = 999_999

// A style is what the punctuation means in one piece of text.
type style struct {
	runs         bool // each character is a cell and each word a row: 182/043/765
	barsEndRows  bool // 1 8 2; 0 4 3, as against 1;8;2
	linesEndRows bool // false where inner brackets mark the rows
}

func (s *Scanner) styleOf(text []byte) style {
	st := style{runs: s.dialect != NoRuns, linesEndRows: true}
	shortest, depth, sinceBar, slash := len(text), 0, 0, false
	for _, t := range s.tokens {
		switch t.kind {
		case cellToken:
			sinceBar++
			shortest = min(shortest, t.to-t.from)
			st.runs = st.runs && t.run
			st.barsEndRows = st.barsEndRows || sinceBar > 1
		case barToken:
			sinceBar, slash = 0, slash || text[t.from] == '/'
		case newlineToken:
			sinceBar = 0
		case openToken:
			depth++
			st.linesEndRows = st.linesEndRows && depth < 2
		case closeToken:
			depth--
		}
	}
	// Two digits are a run only where they stand alone.
	alone := len(s.tokens) == 1 || slash && !st.barsEndRows
	st.runs = st.runs && (shortest >= 3 || shortest == 2 && alone) && (slash || s.dialect == SmallTiles || !s.areLargeTiles(text))
	return st
}

// areLargeTiles tells a row of a large grid, 101 102 103, from a small board in runs, 120 345.
// Its numbers must fit a grid that wide, and either go on from such a row or make no board as runs.
func (s *Scanner) areLargeTiles(text []byte) bool {
	var seen, repeated uint64
	count, highest, digits, highestDigit := 0, 0, 0, 0
	for _, t := range s.tokens {
		if t.kind != cellToken {
			continue
		}
		if t.tile == noTile {
			return false
		}
		count, highest, digits = count+1, max(highest, t.tile), digits+t.to-t.from
		for _, c := range text[t.from:t.to] {
			bit := uint64(1) << (c & 63)
			seen, repeated, highestDigit = seen|bit, repeated|seen&bit, max(highestDigit, int(runCell(c, 0).tile))
		}
		if t.to < len(text) && text[t.to] == '.' { // a float
			repeated = 1
		}
	}
	above := len(s.rows) - 1
	goesOn := above >= 0 && !s.rows[above].run
	switch {
	case count == 1: // a cell a line, which takes more lines than a count and a size line do
		return goesOn && above >= 2 && len(s.cells) == len(s.rows) && highest <= maxCells
	case count > maxRun:
		return highest <= maxTile
	}
	return highest <= MaxSide*(count+1) && (repeated != 0 || highestDigit > digits || goesOn && s.rows[above].width() >= count)
}

// split turns s.tokens into rows. The first line of the text has lineWidth bytes, or -1 if that
// is still to be measured.
func (s *Scanner) split(text []byte, lineWidth int) error {
	st := s.styleOf(text)
	r, gaps := row{from: len(s.cells)}, 0
	endRow := func() {
		r.to, r.trail = len(s.cells), gaps
		if r.width() > 0 {
			s.rows = append(s.rows, r)
		}
		r, gaps = row{from: len(s.cells)}, 0
	}
	lineStart := 0
	for i, t := range s.tokens {
		switch {
		case t.kind == commaToken || t.kind == barToken && !st.barsEndRows:
			gaps++
		case t.kind == newlineToken:
			if t.to > t.from {
				lineStart, lineWidth = t.to, -1
			}
			r.wrapped = st.linesEndRows
			if r.wrapped {
				endRow()
			}
		case t.kind != cellToken:
			endRow()
		default:
			if lineWidth < 0 {
				line, _, _ := bytes.Cut(text[lineStart:], []byte("\n"))
				lineWidth = len(line)
			}
			r.lineWidth = lineWidth
			left := int32(t.from - lineStart)
			if st.runs {
				for j, c := range text[t.from:t.to] {
					s.cells = append(s.cells, runCell(c, left+int32(j)))
				}
				r.run, r.spaced, gaps = true, i > 0 && s.tokens[i-1].kind == cellToken, 0
				endRow()
				continue
			}
			if t.tile == noTile || t.tile > maxTile {
				if t.to-t.from < len("1230") {
					return wordFault(string(text[t.from:t.to]))
				}
				return fmt.Errorf("%s is not a tile: %w", Quote(string(text[t.from:t.to])), ErrCrowded)
			}
			if len(s.cells) == r.from {
				r.lead = gaps
			} else {
				r.spaced = r.spaced || gaps == 0
				for range gaps - 1 {
					s.cells = append(s.cells, cell{tile: blankSign, left: left, right: left})
				}
			}
			c := cell{tile: int32(t.tile), left: left, right: int32(t.to - lineStart)}
			if t.tile == blankSign && t.to == t.from+1 {
				c = runCell(text[t.from], left)
			}
			s.cells, gaps = append(s.cells, c), 0
		}
	}
	endRow()
	return nil
}

// runCell returns the cell that one character spells.
func runCell(c byte, left int32) cell {
	switch {
	case IsDigit(c):
		return cell{tile: int32(c - '0'), left: left, right: left + 1}
	case IsLetter(c):
		return cell{tile: blankSign, left: left, right: left + 1, letter: c | 0x20}
	}
	return cell{tile: blankSign, left: left, right: left + 1}
}
