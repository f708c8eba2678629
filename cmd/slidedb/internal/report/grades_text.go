package report

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// Text returns the report on one run, or on one person's work.
func (o GradeOptions) Text(ctx context.Context, t *grading.Tally) (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s of %s passed", outcome(t.Perfect(), o.Colour), Number(t.Passed), plural(t.Total, "answer"))
	switch {
	case t.BadRecords+t.Unscored > 0:
		fmt.Fprintf(&text, ", and %s could not be read", plural(t.BadRecords+t.Unscored, "record"))
	case o.Scope == grading.Exhaustive:
		text.WriteString(", on every board")
	case o.Scope == grading.Sampled:
		text.WriteString(", on a sample of the boards")
	}
	text.WriteString("\n" + o.scoreLine(t.Score(o.Points)))
	if t.Total == 0 {
		return text.String(), nil
	}
	text.WriteString(briefGoal(t.Goal) + metricLine(t.Metric) + "\n")
	for _, verdict := range validate.Verdicts() {
		if count := t.Verdicts[verdict]; count > 0 {
			fmt.Fprintf(&text, "  %-17s %*s\n", verdict, len(Number(t.Total)), Number(count))
		}
	}
	text.WriteString("\n" + passRates(t.ByDistance()))
	if t.Smallest != nil {
		failure, err := o.failure(ctx, t)
		if err != nil {
			return "", err
		}
		text.WriteString("\n" + failure)
	}
	return text.String() + hints(t.Hints()), nil
}

func (o GradeOptions) scoreLine(points float64) string {
	if !o.ShowScore {
		return ""
	}
	return "Score: " + score(points) + " of " + score(o.Points) + "\n"
}

// briefGoal returns the line that says which goal was used, where zero stands for several.
func briefGoal(goal board.Board) string {
	switch {
	case goal.IsZero():
		return "Goal: each record's own\n"
	case grading.IsLarge(goal) && goal.GoalName() == "":
		return "Goal: " + shorten(goal.String(), 60) + "\n"
	}
	return Goal(goal) + "\n"
}

// drawn returns a board's drawing, or nothing for one that would fill the screen.
func drawn(b board.Board) string {
	if grading.IsLarge(b) {
		return ""
	}
	return b.Draw()
}

// passRates has a row for each distance, but joins neighbours where all passed or none did.
func passRates(tallies []validate.Tally) string {
	rows := [][]string{{"distance", "passed", ""}}
	for len(tallies) > 0 {
		sum, n := tallies[0], 1
		for ; n < len(tallies) && tallies[n].Distance >= 0 && tallies[n].Unproved == sum.Unproved; n++ {
			joined := validate.Tally{Distance: sum.Distance, Unproved: sum.Unproved, Total: sum.Total + tallies[n].Total, Passed: sum.Passed + tallies[n].Passed}
			if joined.Passed != 0 && joined.Passed != joined.Total {
				break
			}
			sum = joined
		}
		label := strconv.Itoa(sum.Distance)
		if sum.Distance < 0 {
			label = "unsolvable"
		} else if n > 1 {
			label += ".." + strconv.Itoa(tallies[n-1].Distance)
		}
		if sum.Unproved {
			label = "at least " + strconv.Itoa(sum.Distance)
		}
		rows = append(rows, []string{label, Number(sum.Passed) + "/" + Number(sum.Total), fmt.Sprintf("%d%%", 100*sum.Passed/sum.Total)})
		tallies = tallies[n:]
	}
	return columns(rows)
}

// failure describes the smallest failure.
func (o GradeOptions) failure(ctx context.Context, t *grading.Tally) (string, error) {
	c, r := t.Smallest, &t.Smallest.Result
	if c.Run != nil && c.Run.Status == runner.NotStarted { // no board is to blame
		return wrap("Verdict: crash: "+record.Printable(r.Detail)+AdviseOnStart(c.Run.Obstacle), "  ") +
			excerptEnds(c.Run.Stderr) + try(c.Run.Advice), nil
	}
	var text strings.Builder
	where := "id " + shorten(c.ID, 80)
	if o.SeveralFiles {
		where += " in " + c.File
	}
	fmt.Fprintf(&text, "Smallest failure: %s (%s)\n%s", grading.Brief(c.Board), record.Printable(where), drawn(c.Board))
	if t.Goal.IsZero() {
		text.WriteString(briefGoal(r.Goal))
	}
	if strings.TrimSpace(r.Answer) == "" {
		text.WriteString("Answer: (nothing)\n")
	} else {
		text.WriteString("Answer:\n" + excerpt(r.Answer, 12))
	}
	if c.Run != nil && strings.TrimSpace(c.Run.Stderr) != "" && !r.HasAnswer() {
		text.WriteString("Stderr:\n" + excerptEnds(c.Run.Stderr))
	}
	text.WriteString("Verdict: " + string(r.Verdict) + ": " + clauses(r))

	wastes, err := wastedMoves(ctx, c)
	if err != nil {
		return "", err
	}
	best, err := bestSolution(ctx, c)
	text.WriteString(wastes + best + try(advise(t)))
	if r.Reason != grading.Missing {
		text.WriteString("Rerun: " + o.Rerun(c) + "\n")
	}
	return text.String(), err
}

func try(advice string) string {
	if advice == "" {
		return ""
	}
	return wrap("Try: "+advice, "     ")
}

// wastedMoves lists where a solution went the long way, if it did so more than once.
func wastedMoves(ctx context.Context, c *grading.Case) (string, error) {
	const mostListed = 20
	r := &c.Result
	if r.Verdict != validate.Suboptimal {
		return "", nil
	}
	wastes, err := r.Wastes(ctx, mostListed)
	if err != nil || len(wastes) < 2 {
		return "", err
	}
	rows, unlisted := [][]string{{"step", "move", "wastes"}}, r.Length-r.Distance
	for _, w := range wastes {
		move := r.Metric.Append(nil, c.Notation, w.From, w.Move)
		rows, unlisted = append(rows, []string{Number(w.Step), string(move), Number(w.Cost)}), unlisted-w.Cost
	}
	if unlisted > 0 {
		rows = append(rows, []string{"later", "", Number(unlisted)})
	}
	return columns(rows), nil
}

// mostDetail is how much of a result's Detail a report shows. It may quote a large board.
const mostDetail = 500

// clauses returns a result's detail, with the clause on the wasted move on a line of its own.
func clauses(r *validate.Result) string {
	line := func(text string) string { return record.Printable(shorten(text, mostDetail)) + "\n" }
	at := strings.LastIndex(r.Detail, "; ")
	if r.Wasted == 0 || at < 0 {
		return line(r.Detail)
	}
	last := r.Detail[at+2:]
	return line(r.Detail[:at]) + line(strings.ToUpper(last[:1])+last[1:])
}

func bestSolution(ctx context.Context, c *grading.Case) (string, error) {
	if !c.Result.Solvable() {
		return "Optimal: unsolvable\n", nil
	} else if c.Result.Distance == 0 {
		return "Optimal: no moves, which an empty answer says\n", nil
	}
	best, err := c.Best(ctx)
	shown, rest := best.Moves, ""
	if len(shown) > 150 {
		shown, rest = shown[:firstMoves], "…"
	}
	moves := string(c.Solver.Metric().Append(nil, c.Notation, c.Board, shown)) + rest
	if best.Optimal() {
		return "Optimal: " + moves + "\n", err
	}
	return "Best known: " + moves + "\n" + unproved(best.Length, best.LowerBound) + "\n", err
}

// excerptEnds is excerpt for stderr, where the last lines say as much as the first.
func excerptEnds(text string) string {
	const first, last = 5, 7
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	if len(lines) > first+1+last {
		lines = slices.Concat(lines[:first], []string{"…"}, lines[len(lines)-last:])
	}
	return excerpt(strings.Join(lines, "\n"), len(lines))
}

func hints(hints []validate.Hint) (text string) {
	for _, hint := range hints {
		text += paragraph("Hint: ", hint.Text)
	}
	return text
}

// paragraph returns text under a label after an empty line, or nothing if there is no text.
func paragraph(label, text string) string {
	if text == "" {
		return ""
	}
	return "\n" + wrap(label+text, strings.Repeat(" ", len(label)))
}
