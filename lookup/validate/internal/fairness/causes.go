package fairness

import "math"

// A Cause is a fault that explains the tests that failed.
type Cause uint8

// The causes.
const (
	EvenMoves    Cause = iota // an even number of random moves
	OddMoves                  // or an odd one
	FewMoves                  // too little mixing
	NeverInPlace              // a swap loop that leaves out the cell itself
	BiasedSwap                // any other bias that is spread over the board
	MendedParity              // a bias of a few cells or tiles
	BlankBias                 // the tiles are fair, given the blank
	Repeats                   // whole boards come too often
)

// Causes returns the likely causes: one for the blank's colour, and one for the rest.
func (f *Findings) Causes() (causes []Cause) {
	oneColour := f.colour.Failed && f.onGoalColour%f.boards == 0
	if oneColour && f.onGoalColour > 0 {
		causes = append(causes, EvenMoves)
	} else if oneColour {
		causes = append(causes, OddMoves)
	}
	tiles := f.inPlace.Failed || f.manhattan.Failed || f.places.Failed || f.order.Failed || f.runs.Failed
	// Of a bias that is spread, sums over the board show more than any one pair does.
	spread := max(math.Abs(f.manhattan.z), math.Abs(f.inPlace.z))
	switch {
	case f.repeats.Failed && f.mostlyRepeats && !f.nearGoal: // which throws every other test off
		return append(causes, Repeats)
	case f.inPlace.Failed && f.inPlace.z < -0.5*math.Sqrt(float64(f.boards)): // under half as many as are due
		return []Cause{NeverInPlace} // such a loop makes a fixed number of swaps, which explains the colour too
	case f.order.Failed && f.lopsided <= 3 && f.order.z > spread && f.order.z > 0.15*math.Sqrt(float64(f.boards)):
		return append(causes, MendedParity)
	case tiles && f.manhattan.z < -3 && f.inPlace.z > 0 && (f.inPlace.Failed || f.manhattan.Failed):
		return append(causes, FewMoves)
	case tiles:
		return append(causes, BiasedSwap)
	case (f.blank.Failed || f.colour.Failed) && !oneColour:
		return append(causes, BlankBias)
	case f.repeats.Failed && !oneColour:
		return append(causes, Repeats)
	}
	return causes
}
