package board

import (
	"fmt"
	"strings"
)

// Standard returns the goal with the tiles in order and the blank last.
func (s Size) Standard() Board {
	if cells := s.Cells(); cells <= wordCells {
		return fromCells(s, 0x0FEDCBA987654321&(1<<(4*max(cells-1, 0))-1))
	}
	b, _ := pack(s, append(s.ascending()[1:], 0))
	return b
}

// BlankFirst returns the goal with the blank first and the tiles in order.
func (s Size) BlankFirst() Board { return s.Unrank(0) }

// Spiral returns the goal whose tiles run clockwise from the top left, ending
// with the blank: 1 2 3/8 0 4/7 6 5.
func (s Size) Spiral() Board {
	tiles := make([]int, s.Cells())
	row, column, down, right := 0, 0, 0, 1
	for tile := 1; tile < len(tiles); tile++ {
		tiles[row*s.Columns()+column] = tile
		r, c := row+down, column+right
		if r < 0 || r == s.Rows() || c < 0 || c == s.Columns() || tiles[r*s.Columns()+c] != 0 {
			down, right = right, -down
		}
		row, column = row+down, column+right
	}
	b, _ := pack(s, tiles)
	return b
}

// NamedGoals returns the standard, blank-first and spiral goals of this size.
func (s Size) NamedGoals() []Board { return []Board{s.Standard(), s.BlankFirst(), s.Spiral()} }

// GoalName returns "standard", "blank-first" or "spiral" if b is that goal, and
// otherwise "".
func (b Board) GoalName() string {
	switch b {
	case Board{}:
	case b.Size().Standard():
		return "standard"
	case b.Size().BlankFirst():
		return "blank-first"
	case b.Size().Spiral():
		return "spiral"
	}
	return ""
}

var wordGaps = strings.NewReplacer(" ", "", "-", "", "_", "")

func goalNamed(name string) func(Size) Board {
	switch wordGaps.Replace(strings.ToLower(strings.TrimSpace(name))) {
	case "standard", "blanklast", "zerolast", "emptylast":
		return Size.Standard
	case "blankfirst", "zerofirst", "emptyfirst":
		return Size.BlankFirst
	case "spiral", "snail":
		return Size.Spiral
	}
	return nil
}

// IsGoalName reports whether text names a goal, which then exists in every size.
func IsGoalName(text string) bool { return goalNamed(text) != nil }

// ParseGoal reads "standard" (or "blank-last"), "blank-first", "spiral" (or "snail"), or a
// board as s.Parse does. A named goal has size s, or 3x3 if s is zero.
func (s Size) ParseGoal(text string) (Board, error) {
	if goal := goalNamed(text); goal != nil {
		if s.IsZero() {
			s = size3x3
		}
		return goal(s), nil
	}
	if !strings.ContainsAny(text, "0123456789") {
		return Board{}, fmt.Errorf("%s is not a goal: choose standard, blank-first or spiral, or give a board", quote(text))
	}
	goal, err := s.Parse(text)
	if err != nil {
		return Board{}, fmt.Errorf("goal: %w", err)
	}
	return goal, nil
}
