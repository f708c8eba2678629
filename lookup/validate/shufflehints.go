package validate

import (
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/lookup/validate/internal/fairness"
	"github.com/slidedb/slidedb/perm/board"
)

// fairWay is how to shuffle.
const fairWay = "Shuffle the cells by Fisher-Yates, and if the board is unsolvable swap its first two tiles."

// shuffleHints names the causes of what is wrong with some boards, of which so many are solvable.
func shuffleHints(boards []board.Board, solvable int, findings *fairness.Findings) []Hint {
	hints := []Hint{}
	if solvable < len(boards) {
		hints = append(hints, parityHint(boards, solvable))
	}
	for _, cause := range findings.Causes() {
		// A check that sees only some boards as solvable skews those that are.
		if solvable == len(boards) || hints[0].Code == "no-parity-check" {
			hints = append(hints, causeHint(cause))
		}
	}
	if cell, columns := findings.FixedBlank, boards[0].Size().Columns(); cell >= 0 {
		hints = append(hints, Hint{"fixed-blank", fmt.Sprintf(
			"The blank is always in row %d, column %d. That is no fault, and the boards are judged given it.", cell/columns+1, cell%columns+1)})
	}
	return hints
}

func parityHint(boards []board.Board, solvable int) Hint {
	const fewest = 12 // that agree in parity by more than chance
	inversions := boards[0].InversionCount() % 2
	switch {
	case len(boards) >= fewest && solvable == 0:
		return Hint{"wrong-parity-check", "Every board is unsolvable. They are for another goal (give it with --goal), " +
			"or the parity check is the wrong way round, or the shuffle always makes an odd number of swaps."}
	case len(boards) >= fewest && !slices.ContainsFunc(boards, func(b board.Board) bool { return b.InversionCount()%2 != inversions }):
		return Hint{"wrong-parity-check", "The check counts only inversions. With an even number of columns the blank's row counts too: " +
			"inversions plus that row must have the same parity as in the goal."}
	case fairness.HalfAndHalf(solvable, len(boards)):
		return Hint{"no-parity-check", "Half of all orders of the tiles cannot reach the goal, and the shuffle seems not to check for them, " +
			"or to check wrongly. If a board is unsolvable, swap its first two tiles."}
	}
	return Hint{"wrong-parity-check", "Some unsolvable boards get through. Leave the blank out when counting inversions, " +
		"and when mending a board swap two tiles, never a tile and the blank."}
}

func causeHint(cause fairness.Cause) Hint {
	switch cause {
	case fairness.EvenMoves, fairness.OddMoves:
		kind := map[fairness.Cause]string{fairness.EvenMoves: "even", fairness.OddMoves: "odd"}[cause]
		return Hint{kind + "-moves", "Every board is an " + kind + " number of moves from the goal, so half of the boards never come. " +
			"A fixed number of random moves, or of swaps, does that: add one more half of the time."}
	case fairness.FewMoves:
		return Hint{"few-moves", "The boards are too near the goal, as after too few random moves or swaps, or a sort with a random comparison. " + fairWay}
	case fairness.NeverInPlace:
		return Hint{"biased-swap", "Tiles hardly ever stay in their place. The swap loop must be able to swap cell i with itself: pick from 0 to i, both included."}
	case fairness.BiasedSwap:
		return Hint{"biased-swap", "Some tiles favour some cells, as when a loop swaps each cell with any other, or a sort compares at random. " +
			"Swap cell i only with one of the cells from 0 to i."}
	case fairness.MendedParity:
		return Hint{"mended-parity", "One pair of tiles or cells favours one order, as when an unsolvable board is mended by putting a pair in order. " +
			"Swap the first two tiles whatever they are, or shuffle again."}
	case fairness.BlankBias:
		return Hint{"blank-bias", "The blank favours some cells. Random legal moves keep it out of the corners, " +
			"and mending a board by moving the blank skews it too. " + fairWay}
	}
	return Hint{"repeats", "The same boards come again too often. Seed the random generator once, and not from the clock for each board."}
}
