package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Metric is a way to count moves. A Move is one tile's in both.
type Metric uint8

// The metrics, with the solution of 1 2 3/4 5 6/0 7 8 in each.
const (
	SingleTile Metric = iota // each tile that slides counts: "RR" is 2
	MultiTile                // any part of a row or column slides as one: "R2" is 1
)

// String returns "single-tile" or "multi-tile".
func (m Metric) String() string {
	if m == MultiTile {
		return "multi-tile"
	}
	return "single-tile"
}

// MarshalText returns the metric's name.
func (m Metric) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a metric's name.
func (m *Metric) UnmarshalText(text []byte) error {
	for known := range MultiTile + 1 {
		if strings.EqualFold(strings.ReplaceAll(string(text), "_", "-"), known.String()) {
			*m = known
			return nil
		}
	}
	return fmt.Errorf("%s is not a metric: choose single-tile or multi-tile", quote(string(text)))
}

// Cut returns those of the moves that count as the first, and the rest: one move, or
// under MultiTile a run of one direction.
func (m Metric) Cut(moves Moves) (first, rest Moves) {
	n := min(1, len(moves))
	for m == MultiTile && n < len(moves) && moves[n] == moves[0] {
		n++
	}
	return moves[:n], moves[n:]
}

// Length returns what the moves count as: their number, or under MultiTile the number
// of runs of one direction.
func (m Metric) Length(moves Moves) int {
	if m != MultiTile {
		return len(moves)
	}
	runs, before := 0, Move{}
	for _, move := range moves {
		if move != before {
			runs++
		}
		before = move
	}
	return runs
}

// Append appends moves that are played from start, as the notation does. Under MultiTile
// it writes each run once: as in R2DL3, or by number as the furthest tile that slides.
func (m Metric) Append(dst []byte, notation Notation, start Board, moves Moves) []byte {
	if m != MultiTile {
		return notation.Append(dst, start, moves)
	}
	if !notation.HasLetters() {
		return notation.appendTiles(dst, m, start, moves)
	}
	from := len(dst)
	dst = appendRuns(dst, moves)
	for i := from; notation == TileNotation && i < len(dst); i++ {
		dst[i] = Move{dst[i]}.Opposite().letter // which leaves a digit as it is
	}
	return dst
}

// appendRuns writes a run's letter and count anew at each of its moves, and keeps the count
// from the second on. A branch on where runs end would be mispredicted at every other move.
func appendRuns(dst []byte, moves Moves) []byte {
	out := slices.Grow(dst, len(moves)+1)[:len(dst)+len(moves)+1]
	at, end, count, before := 0, len(dst), 0, Move{}
	for _, m := range moves {
		if m != before {
			at = end
		}
		if m != before { // on its own, so that each becomes a conditional move
			count = 0
		}
		count, before = count+1, m
		out[at], out[at+1], end = m.letter, byte('0'+count), at+min(count, 2)
		if count > 9 {
			end = len(strconv.AppendInt(out[:at+1], int64(count), 10))
		}
	}
	return out[:end]
}
