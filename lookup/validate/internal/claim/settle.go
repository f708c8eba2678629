package claim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

func refusal(form Form, format string, arguments ...any) Answer {
	return Answer{Form: form, Why: fmt.Sprintf(format, arguments...)}
}

// sift drops what only looked like a claim, now that the whole text is known. It takes the
// run of boards, and returns it unless that is one such.
func (r *reader) sift(run []board.Board) []board.Board {
	if len(run) > 0 {
		r.counts = r.withoutRunningCounts(len(run))
	}
	if len(run) > 1 {
		// What a search prints on its way is overtaken by the path that it then finds.
		for _, s := range []*sighting{&r.failure, &r.hedge} {
			if s.boards < len(r.boards) {
				s.clause = nil
			}
		}
		r.listings = slices.DeleteFunc(r.listings, (*listing).isStrayWord)
	}
	if len(run) > 1 || len(r.listings) > 0 {
		r.counts = r.withoutDeepening()
	}
	r.counts = r.withoutSizeLines()
	others := len(r.listings) > 0 || len(r.counts) > 0 || r.unsolvable != nil
	if len(r.arrows.steps) > 0 && (r.arrowsMove || !others && len(r.boards) == 0) {
		r.listings = append(r.listings, &r.arrows)
	}
	if len(run) == 1 && run[0] == r.Goal && !adjacent(r.Start, r.Goal, r.Metric) && others {
		return nil // the puzzle, printed back
	}
	return run
}

// settle picks the firm claim that says most, and holds every other against it.
func (r *reader) settle() Answer {
	run, stated := r.run()
	a := r.strongest(r.sift(run))
	switch {
	case r.listsNumber != nil && len(r.boards) == 0 && len(r.listings) == 0 && r.Notation != board.NumberNotation:
		return refusal(OtherNotation, "it lists numbers, but the notation is %v", r.Notation)
	case r.listsNumber != nil:
		return refusal(InDoubt, "%s is neither a board nor moves", r.quote(r.listsNumber))
	case r.hedge.clause != nil && a.Form == Nothing:
		return refusal(Nothing, "it gives no answer, and says %s", r.quote(r.hedge.clause))
	case r.hedge.clause != nil:
		return refusal(InDoubt, "%s puts it in doubt", r.quote(r.hedge.clause))
	case r.doubt != "":
		return refusal(InDoubt, "%s", r.doubt)
	case !a.Exists():
		return a
	case r.gap != nil && a.Steps != nil && len(r.listings) == 1:
		return refusal(InDoubt, "the list of moves breaks at %s", r.quote(r.gap))
	}
	if a.Form == Path && r.Metric != board.SingleTile {
		a.recount(&r.Question)
	}
	if why := r.disagreement(&a); why != "" {
		return refusal(Conflict, "%s", why)
	}
	if !stated.IsZero() && stated != r.Goal {
		a.Goal = &stated
	}
	a.Guessed = r.guessed
	return a
}

// strongest returns the firm claim that says most, or why there is none.
func (r *reader) strongest(run []board.Board) Answer {
	if len(run) > 0 {
		return Answer{Form: Path, Boards: run, Count: len(run)}
	}
	for _, l := range r.listings {
		// One word among strange ones may not be meant as a move: "Right. Let me see."
		frail := r.strange && l.length == 1 && len(l.first.tokens) == 1 && l.spelling == inWords
		if l.loose == nil && !l.vague && !frail {
			return l.answer()
		}
	}
	if len(r.listings) > 0 {
		if l := r.listings[0]; l.loose != nil || !l.vague {
			return refusal(InDoubt, "it has moves among other text: %s", r.quote(cmp.Or(l.loose, l.first)))
		}
		return refusal(OtherNotation, "it lists directions, but the notation is number")
	}
	// Nor may a bare "no" be meant as an answer.
	if c := r.unsolvable; c != nil && (!r.strange || len(c.tokens) > 1 || !c.has(no)) {
		return Answer{Form: Unsolvable}
	}
	if i := slices.IndexFunc(r.counts, func(c count) bool { return c.firm }); i >= 0 {
		return Answer{Form: Count, Count: r.counts[i].n}
	}
	switch loose := cmp.Or(r.unsolvable, r.failure.clause); {
	case len(r.counts) > 0:
		return refusal(InDoubt, "it has a count among other text: %s", r.quote(r.counts[0].clause))
	case loose != nil && loose.has(solvable|possible|topic|no):
		return refusal(InDoubt, "%s may not mean that the board is unsolvable", r.quote(loose))
	case loose != nil:
	case r.noMoves != nil || r.emptyList != nil:
		return Answer{Form: Path}
	case r.Start == r.Goal && (len(r.boards) > 0 || r.emptyLabel && !r.strange):
		return Answer{Form: Path, Idle: true}
	case len(r.boards) == 1 && r.boards[0].Board == r.Start:
		if _, err := r.Start.Size().Parse(r.text); err == nil { // the start and nothing else
			return Answer{Form: Path}
		}
	}
	switch {
	case len(r.boards) > 0:
		return refusal(Nothing, "it only prints the puzzle back")
	case r.solvable != nil:
		return refusal(Nothing, "it says %s, but gives neither moves nor a count", r.quote(r.solvable))
	}
	return refusal(Nothing, `it is not moves, a count, a run of boards or "unsolvable"`)
}

// disagreement says which claim is at odds with an answer, if any is.
func (r *reader) disagreement(a *Answer) string {
	if a.Form == Unsolvable {
		other := cmp.Or(r.solvable, r.noMoves)
		if len(r.counts) > 0 {
			other = r.counts[0].clause
		}
		if other == nil {
			return ""
		}
		return fmt.Sprintf("it says both %s and %s", r.quote(r.unsolvable), r.quote(other))
	}
	other := cmp.Or(r.unsolvable, r.failure.clause)
	if a.Count != 0 {
		other = cmp.Or(other, r.noMoves, r.emptyList)
	}
	for _, c := range r.counts {
		if c.n != a.Count {
			other = cmp.Or(other, c.clause)
		}
	}
	if other != nil {
		return fmt.Sprintf("it gives %s, but also says %s", MoveCount(a.Count), r.quote(other))
	}
	if len(r.listings) == 0 || len(r.listings) == 1 && a.Boards == nil {
		return ""
	}
	var moves, others board.Moves
	if a.Play(r.Start, r.Metric, &moves).Illegal > 0 && a.Boards != nil {
		return "" // that fault says more
	}
	for _, l := range r.listings {
		others = others[:0]
		restated := l.answer()
		if slices.Equal(l.steps, a.Steps) || restated.Play(r.Start, r.Metric, &others).Illegal == 0 && slices.Equal(moves, others) {
			continue
		}
		if a.Boards != nil {
			return fmt.Sprintf("its boards do not go with the moves that begin at %s", r.quote(l.first))
		}
		return fmt.Sprintf("it gives different moves in two places, one of which begins at %s", r.quote(l.first))
	}
	return ""
}
