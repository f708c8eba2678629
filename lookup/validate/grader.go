package validate

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"sync"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate/internal/statement"
	"github.com/slidedb/slidedb/perm/board"
)

// A Grader grades answers. The zero Grader reads moves as the blank's and passes
// only optimal answers. It is safe for concurrent use.
//
// It looks for statements, and ignores all other text. A statement is a path, a count of
// moves, or that the board is unsolvable. A path is letters (ullddr, R2U2L), words (['Up', 'Left']),
// tiles or cells, or a run of boards; an empty answer is a path of no moves. A path proves itself
// by replay, but a count passes only if it is the proved optimum. Statements that disagree make
// the answer Unreadable, unless a later one is labelled as the answer.
type Grader struct {
	Notation        board.Notation
	AllowSuboptimal bool // for paths; a count must always be the optimum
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
// the board's distance, which without a complete table is most of the work.
func (g Grader) Regrade(ctx context.Context, earlier Result, text string) (Result, error) {
	if earlier.solver == nil {
		return Result{}, errors.New("the result did not come from a Grader")
	}
	r := Result{
		Board: earlier.Board, Goal: earlier.Goal, Metric: earlier.Metric, Answer: text, Length: -1, Remaining: -1,
		Distance: -1, LowerBound: earlier.LowerBound, UpperBound: earlier.UpperBound, solver: earlier.solver,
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
	r.Board, r.Goal, r.Metric, r.Answer = b, r.solver.Goal(), r.solver.Metric(), text
	r.Distance, r.Length, r.Remaining = -1, -1, -1
	r.LowerBound, r.UpperBound, err = bounds(ctx, r.solver, b)
	if r.LowerBound == r.UpperBound {
		r.Distance = r.LowerBound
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
func (g Grader) judge(ctx context.Context, r *Result) (err error) {
	r.rules = statement.Rules{
		Start: r.Board, Goal: r.Goal, Metric: r.Metric,
		Notation: g.Notation, MoveWords: g.MoveWords, SkipIllegal: g.SkipIllegal, Strict: g.Strict,
	}
	r.said = withoutColours(r.Answer)
	if g.Pattern != nil {
		found := false
		if r.said, found, err = g.pick(ctx, r.said); err != nil || !found {
			r.refuse(NoMatch, "nothing in it matches --answer-regex")
			return err
		}
	}
	if r.reading, err = statement.Read(ctx, r.said, &r.rules); err != nil {
		r.Verdict = Unreadable
		return err
	}
	if g.RequireMoves && r.IsCount() && r.reading.Length != 0 { // 0 is all the moves that there are
		r.refuse(NoMoves, "it gives a count, but --require-moves asks for the moves")
		return nil
	}
	r.weigh()
	isPath := r.reading.Form == statement.Moves && r.Verdict != Unreadable
	r.Passed = r.Verdict == Correct || isPath && (r.Verdict == Unproved || r.Verdict == Suboptimal && g.AllowSuboptimal)
	if !isPath {
		return nil
	}
	if err := r.findEnd(ctx); err != nil || r.Verdict == Correct || r.Distance < 0 {
		return err
	}
	return r.findFirstWaste(ctx)
}

// pick returns what the Pattern picks out of a text.
func (g Grader) pick(ctx context.Context, text string) (picked string, found bool, err error) {
	var all strings.Builder
	err = eachMatch(ctx, g.Pattern, text, func(match []int) {
		picked, found = firstGroup(text, match), true
		if g.AllMatches {
			all.WriteString(picked + "\n")
		}
	})
	if g.AllMatches {
		picked = all.String()
	}
	return picked, found, err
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
