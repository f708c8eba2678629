package board

import (
	"fmt"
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
	c := start.Cursor()
	for run := (Moves)(nil); len(moves) > 0; {
		switch run, moves = m.Cut(moves); notation {
		case NumberNotation:
			if dst = appendTile(dst, c.lastTile(run)); len(moves) > 0 {
				dst = append(dst, ' ')
			}
			continue
		case TileNotation:
			dst = append(dst, run[0].Opposite().letter)
		default:
			dst = append(dst, run[0].letter)
		}
		if len(run) > 1 {
			dst = strconv.AppendInt(dst, int64(len(run)), 10)
		}
	}
	return dst
}
