package validate

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Grader grades answers. The zero Grader reads moves as the blank's and passes
// only optimal answers. It is safe for concurrent use.
//
// An answer is letters (ullddr, R2U2L), words (['Up', 'Left']), a run of boards with
// or without the start and among any other text, a bare count, or "unsolvable",
// "-1" or "no solution". An empty answer means no moves.
type Grader struct {
	Notation        board.Notation
	AllowSuboptimal bool
	// Pattern, if set, picks the answer out of noisy text: the first group that
	// takes part in its last match, or the whole match if none does.
	Pattern *regexp.Regexp
	// AllMatches joins every match of Pattern, for a transcript with a move a turn.
	AllMatches bool
	// RequireMoves makes a bare count Unreadable.
	RequireMoves bool
}

// Grade grades an answer for b. It fails only if the table does, or if b has another
// size than the table.
func (g Grader) Grade(table *lookup.Table, b board.Board, text string) (Result, error) {
	return g.GradeWith(context.Background(), table.Solver(), b, text)
}

// GradeWith is Grade for a board of any size, in the solver's metric.
func (g Grader) GradeWith(ctx context.Context, solver *lookup.Solver, b board.Board, text string) (Result, error) {
	r, err := g.FailWith(ctx, solver, b, text, Unreadable, "")
	if err != nil {
		return r, err
	}
	if r.said = withoutColours(text); g.Pattern != nil {
		matches := g.Pattern.FindAllStringSubmatchIndex(r.said, -1)
		if matches == nil {
			r.said, r.Reason, r.Detail = "", NoMatch, "nothing in it matches the pattern"
			return r, nil
		}
		if !g.AllMatches {
			matches = matches[len(matches)-1:]
		}
		parts := make([]string, len(matches))
		for i, match := range matches {
			parts[i] = firstGroup(r.said, match)
		}
		r.said = strings.Join(parts, "\n")
	}
	r.reading = readAnswer(r.said, b, r.Goal, g.Notation)
	if g.RequireMoves && r.reading.form == countForm {
		r.Reason, r.Detail = NoMoves, "it gives a count, but moves are required"
		return r, nil
	}
	r.Verdict, r.Detail = r.judge()
	r.Passed = r.Verdict == Correct || r.Verdict == Suboptimal && g.AllowSuboptimal
	if r.Verdict != Correct && r.Distance >= 0 && r.reading.isPath() {
		err = r.findWaste(ctx, solver)
	}
	return r, err
}

// firstGroup returns the first group that took part in a match, or else all of it.
func firstGroup(text string, match []int) string {
	for i := 2; i < len(match); i += 2 {
		if match[i] >= 0 {
			return text[match[i]:match[i+1]]
		}
	}
	return text[match[0]:match[1]]
}

// Fail returns the result for a solver that gave no answer to grade, having printed
// output: a Timeout or a Crash, say, with its detail.
func (g Grader) Fail(table *lookup.Table, b board.Board, output string, verdict Verdict, detail string) (Result, error) {
	return g.FailWith(context.Background(), table.Solver(), b, output, verdict, detail)
}

// FailWith is Fail for a board of any size.
func (g Grader) FailWith(ctx context.Context, solver *lookup.Solver, b board.Board, output string, verdict Verdict, detail string) (Result, error) {
	bounds, err := solver.Distance(ctx, b)
	if errors.Is(err, lookup.ErrUnsolvable) {
		bounds, err = lookup.Range{Min: -1, Max: -1}, nil
	}
	distance := bounds.Min
	if bounds.Max != distance {
		distance = -1
	}
	return Result{
		Board: b, Goal: solver.Goal(), Answer: output, Verdict: verdict, Distance: distance, Length: -1, Detail: detail,
		LowerBound: bounds.Min, UpperBound: bounds.Max, notation: g.Notation,
	}, err
}

// HasAnswer reports whether the text held an answer that was not empty, and was more
// than the puzzle printed back.
func (r Result) HasAnswer() bool {
	return r.reading.form != noForm && !r.reading.mayBeEcho && strings.TrimSpace(r.said) != ""
}

func (r *Result) judge() (Verdict, string) {
	a := &r.reading
	switch {
	case a.form == noForm:
		return Unreadable, r.whyUnreadable()
	case a.form == claimForm && r.Distance < 0:
		return Correct, ""
	case a.form == claimForm:
		return WrongSolvability, "calls the board unsolvable, but it takes " + moveCount(r.Distance)
	}
	if a.count >= 0 {
		r.Length = a.count
	}
	if r.Distance < 0 {
		return WrongSolvability, "gives " + moveCount(a.count) + ", but the board is unsolvable"
	}
	if a.isPath() {
		var legal int
		if r.end, legal = a.replay(r.Board); legal < a.count {
			r.Step = legal + 1
			return IllegalMove, r.whyIllegal()
		}
		if r.end != r.Goal {
			return WrongEnd, fmt.Sprintf("after %s it is at %v, not at the goal", moveCount(a.count), r.end)
		}
	}
	switch {
	case a.count == r.Distance:
		return Correct, ""
	case a.count < r.Distance:
		return WrongDistance, fmt.Sprintf("says %d, but the shortest solution has %s", a.count, moveCount(r.Distance))
	case (a.count-r.Distance)%2 != 0:
		return WrongDistance, fmt.Sprintf("says %d, but every solution has %s or an even number more", a.count, moveCount(r.Distance))
	}
	return Suboptimal, fmt.Sprintf("takes %s where %d will do", moveCount(a.count), r.Distance)
}

func (r *Result) whyUnreadable() string {
	bare := strings.Trim(r.said, wrapping)
	r.Reason = OtherNotation
	if _, ok := readTiles(bare); ok {
		return "it lists numbers, but the notation is " + r.notation.String()
	}
	if _, ok := readMoves(bare, board.BlankNotation); ok {
		return "it lists directions, but the notation is number"
	}
	r.Reason = NoAnswer
	if listsMoves(r.said) {
		r.Reason = InDoubt
		return "it has moves among other text"
	}
	return `it is not moves, a count, a run of boards or "unsolvable"`
}

func (r *Result) whyIllegal() string {
	a, i := &r.reading, r.Step-1
	switch {
	case a.form == tilesForm:
		return fmt.Sprintf("at step %d tile %d is not next to the blank in %v", r.Step, a.tiles[i], r.end)
	case a.form == boardsForm:
		return fmt.Sprintf("at step %d no move leads from %v to %v", r.Step, r.end, a.boards[i])
	case r.notation == board.TileNotation:
		return fmt.Sprintf("at step %d no tile can go %v in %v", r.Step, a.moves[i].Opposite(), r.end)
	}
	return fmt.Sprintf("at step %d the blank cannot go %v in %v", r.Step, a.moves[i], r.end)
}

// findWaste finds the first step that does not bring the goal closer.
func (r *Result) findWaste(ctx context.Context, solver *lookup.Solver) error {
	b := r.Board
	for i := range r.reading.count {
		next, legal := r.reading.step(b, i)
		if !legal {
			break
		}
		if distance, err := solver.Distance(ctx, next); err != nil {
			return err
		} else if distance.Min != r.Distance-i-1 {
			r.Wasted = i + 1
			r.Detail += fmt.Sprintf("; the first wasted move is step %d, from %v", r.Wasted, b)
			break
		}
		b = next
	}
	return nil
}

func moveCount(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprintf("%d moves", n)
}
