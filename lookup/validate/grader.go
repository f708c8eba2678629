package validate

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"sync"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate/internal/claim"
	"github.com/slidedb/slidedb/perm/board"
)

// A Grader grades answers. The zero Grader reads moves as the blank's and passes
// only optimal answers. It is safe for concurrent use.
//
// An answer is letters (ullddr, R2U2L), words (['Up', 'Left']), a run of boards with
// or without the start, a count, or "unsolvable", "-1" or "no solution": bare, or with
// labels, in plain sentences or as JSON. An empty answer means no moves.
//
// It passes only if all that it claims is true. If its claims conflict or its meaning is
// in doubt it is Unreadable.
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
	// Strict accepts only an answer that is, as a whole, one path in the notation, one count
	// or "unsolvable". A list in brackets is a path, and never a count.
	Strict bool
	// MoveWords, if set, stand for the directions in place of the English words and letters.
	MoveWords MoveWords
	// SkipIllegal lets a move off the board do nothing, and still count.
	SkipIllegal bool
}

// Grade grades an answer for b. It fails only if the truth does, or if b has another size
// than its goal.
func (g Grader) Grade(ctx context.Context, truth lookup.Source, b board.Board, text string) (r Result, err error) {
	r.solver = truth.Solver()
	err = g.grade(ctx, &r, b, text)
	return r, err
}

// Regrade grades another answer to the board of an earlier result. It spares the search for
// the board's distance, which past 12 cells is most of the work.
func (g Grader) Regrade(ctx context.Context, earlier Result, text string) (Result, error) {
	if earlier.solver == nil {
		return Result{}, errors.New("the result did not come from a Grader")
	}
	r := Result{
		Board: earlier.Board, Goal: earlier.Goal, Metric: earlier.Metric, Answer: text, Length: -1, Remaining: -1,
		Distance: -1, LowerBound: earlier.LowerBound, UpperBound: earlier.UpperBound, solver: earlier.solver, notation: g.Notation,
	}
	if r.LowerBound == r.UpperBound { // and not because the earlier answer proved it
		r.Distance = r.LowerBound
	}
	err := g.judge(ctx, &r)
	return r, err
}

// Fail returns the result for a solver that gave no answer to grade, having printed
// output: a Timeout or a Crash, say, with its detail.
func (g Grader) Fail(ctx context.Context, truth lookup.Source, b board.Board, output string, verdict Verdict, detail string) (Result, error) {
	r := Result{Verdict: verdict, Detail: detail, solver: truth.Solver()}
	err := g.begin(ctx, &r, b, output)
	return r, err
}

// begin fills in what is known before an answer is read.
func (g Grader) begin(ctx context.Context, r *Result, b board.Board, text string) (err error) {
	r.Board, r.Answer, r.Length, r.notation = b, text, -1, g.Notation
	r.Remaining = -1
	r.Goal, r.Metric = r.solver.Goal(), r.solver.Metric()
	r.LowerBound, r.UpperBound, err = bounds(ctx, r.solver, b)
	if r.Distance = r.LowerBound; r.LowerBound != r.UpperBound {
		r.Distance = -1
	}
	return err
}

// bounds returns the least and the most that a board's distance can be, or -1 for both if
// it is unsolvable.
func bounds(ctx context.Context, solver *lookup.Solver, b board.Board) (least, most int, err error) {
	distance, err := solver.Distance(ctx, b)
	if err != nil && errors.Is(err, lookup.ErrUnsolvable) {
		return -1, -1, nil
	}
	return distance.Min, distance.Max, err
}

func (g Grader) grade(ctx context.Context, r *Result, b board.Board, text string) error {
	if err := g.begin(ctx, r, b, text); err != nil {
		r.Verdict = Unreadable
		return err
	}
	return g.judge(ctx, r)
}

// judge reads the answer of a result that has been begun, and gives the verdict.
func (g Grader) judge(ctx context.Context, r *Result) error {
	if r.said = withoutColours(r.Answer); g.Pattern != nil {
		var ok bool
		if r.said, ok = g.pick(r.said); !ok {
			r.refuse(NoMatch, "nothing in it matches the pattern")
			return nil
		}
	}
	q := r.question()
	r.reading = claim.Read(r.said, &q)
	if g.RequireMoves && r.reading.Form == claim.Count && r.reading.Count != 0 { // 0 is all the moves that there are
		r.refuse(NoMoves, "it gives a count, but moves are required")
		return nil
	}
	r.weigh()
	r.End = r.replay.End
	if r.End == r.Goal {
		r.Remaining = 0
	}
	r.Passed = r.Verdict == Correct || r.Verdict == Unproved || r.Verdict == Suboptimal && g.AllowSuboptimal
	switch {
	case r.Passed && r.reading.Goal != nil:
		r.refuse(Conflict, "it names another goal: "+brief(*r.reading.Goal))
	case r.Verdict != Correct && r.Verdict != Unreadable && r.Distance >= 0 && r.reading.Form == claim.Path:
		return r.findWaste(ctx)
	}
	return nil
}

// pick returns what the Pattern picks out of a text.
func (g Grader) pick(text string) (string, bool) {
	matches := g.Pattern.FindAllStringSubmatchIndex(text, -1)
	if !g.AllMatches {
		matches = matches[max(len(matches)-1, 0):]
	}
	parts := make([]string, len(matches))
	for i, match := range matches {
		parts[i] = firstGroup(text, match)
	}
	return strings.Join(parts, "\n"), len(matches) > 0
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

// colourCode is compiled on first use, and not at the start of every program that links this package.
var colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;]*[mKJH]`) })

// withoutColours removes the codes that colour or clear a terminal, whose digits could pass for tiles.
func withoutColours(text string) string {
	if strings.IndexByte(text, '\x1b') < 0 {
		return text
	}
	return colourCode().ReplaceAllString(text, "")
}
