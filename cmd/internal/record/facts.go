package record

import (
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
)

// mostPairs is where InversionPairs stops. A 128x128 board has 67 million.
const mostPairs = 1000

// Facts are what can be said of a board without a table or a search.
type Facts struct {
	Board          board.Board `json:"board"`
	Goal           board.Board `json:"goal"`
	Solvable       bool        `json:"solvable"`
	Inversions     int         `json:"inversions"`
	InversionPairs [][2]int    `json:"inversion_pairs"`
	Misplaced      int         `json:"misplaced"`
	Manhattan      int         `json:"manhattan"`
	LinearConflict int         `json:"linear_conflict"`
	GoalName       string      `json:"goal_name"`   // empty if it has none
	ParityRule     string      `json:"parity_rule"` // what moves do to the inversions, in words
	Parity         string      `json:"parity"`      // and what follows for this board
	OtherGoals     []OtherGoal `json:"other_goals"` // the named goals that an unsolvable board can reach
}

// NewFacts returns the facts of a board, which has the goal's size.
func NewFacts(b, goal board.Board) Facts {
	p := board.NewPuzzle(goal)
	f := Facts{
		Board: b, Goal: goal, Solvable: p.Solvable(b), Inversions: b.InversionCount(), InversionPairs: [][2]int{},
		Misplaced: p.Misplaced(b), Manhattan: p.Manhattan(b), LinearConflict: p.LinearConflict(b),
		GoalName: goal.GoalName(), ParityRule: parityRule(b.Size()), Parity: ParityArgument(b, goal), OtherGoals: OtherGoals(b, goal),
	}
	for larger, smaller := range b.Inversions() {
		f.InversionPairs = append(f.InversionPairs, [2]int{larger, smaller})
		if len(f.InversionPairs) == min(f.Inversions, mostPairs) {
			break
		}
	}
	return f
}

func parityRule(size board.Size) string {
	passed, others, effect := size.Columns()-1, "others", "an even amount"
	if passed == 1 {
		others = "other"
	}
	if passed%2 == 1 {
		effect = "an odd amount, and so does the blank's row"
	}
	return fmt.Sprintf("A sideways move changes no inversion. A vertical one takes a tile past %d %s, so their number changes by %s.", passed, others, effect)
}

// ParityArgument says in words why a board can or cannot reach a goal.
func ParityArgument(b, goal board.Board) string {
	count := func(b board.Board) string {
		n, parity := b.InversionCount(), [...]string{"even", "odd"}[b.Parity()]
		if columns := b.Size().Columns(); columns%2 == 0 {
			return fmt.Sprintf("%d + %d = %d (%s)", n, b.Blank()/columns, n+b.Blank()/columns, parity)
		}
		return fmt.Sprintf("%d (%s)", n, parity)
	}
	what, conclusion := "The number of inversions", "They agree, so the goal is within reach."
	if b.Size().Columns()%2 == 0 {
		what += " plus the rows above the blank"
	}
	if b.Parity() != goal.Parity() {
		conclusion = "No move turns odd into even."
	}
	return fmt.Sprintf("%s is %s here and %s in the goal. %s", what, count(b), count(goal), conclusion)
}
