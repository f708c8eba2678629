package report

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// WriteAudit writes the findings on a heuristic as text, json, junit or gradescope. The last
// two have a test for each requirement.
func (o GradeOptions) WriteAudit(w io.Writer, f *audit.Findings) error {
	o.Colour = o.Colour && o.Format == "text"
	text := o.auditText(f)
	var tests []test
	var parts []part
	for _, r := range f.Requirements() {
		t, p := test{Name: "the heuristic is " + r.Name}, part{name: "The heuristic is " + r.Name, total: 1, passed: 1}
		if !r.Met {
			t.Failure, p.passed = &fault{"not-" + r.Code, auditFault(f, r), text}, 0
			p.output = t.Failure.Message
		}
		tests, parts = append(tests, t), append(parts, p)
	}
	switch o.Format {
	case "json":
		summary := record.NewAudit(f.Goal, f.Audit)
		summary.Metric, summary.Passed, summary.Caveat = f.Metric, f.Passed(), auditCaveat(f)
		return writeJSON(w, summary)
	case "junit":
		return writeJUnit(w, tests)
	case "gradescope":
		return writeJSON(w, newResults(o.Points, parts, text))
	}
	_, err := io.WriteString(w, text)
	return err
}

// auditFault says why a requirement is not met.
func auditFault(f *audit.Findings, r audit.Requirement) string {
	switch wrong := f.Overestimates + f.Invalid; {
	case r.Code == audit.Admissible && wrong > 0:
		return "wrong on " + plural(wrong, "board")
	case r.Code == audit.Admissible:
		return "not proved on " + plural(f.Unproved, "board")
	case f.Invalid > 0:
		return "no valid value for " + plural(f.Invalid, "board")
	case r.Code == audit.Strong:
		return fmt.Sprintf("its mean is %.4f", f.Mean)
	case f.Pairs == 0:
		return "no two of the boards are neighbours"
	}
	return "one move can lower the value by more than 1"
}

func auditHeadline(f *audit.Findings, colour bool) string {
	verdict, scope := "admissible", "all "+Number(f.Boards)
	if f.Overestimates+f.Invalid > 0 {
		verdict = "not admissible"
	} else if !f.Admissible {
		verdict = "not proved admissible"
	}
	if size := f.Goal.Size(); !f.Exhaustive && size.Cells() <= tables.ExactCells {
		scope = "a sample of " + Number(f.Boards) + " of the " + Number(size.Count()/2)
	} else if !f.Exhaustive {
		scope = "a sample of " + Number(f.Boards)
	}
	line := fmt.Sprintf("%s: %s on %s solvable boards\n", outcome(f.Passed(), colour), verdict, scope)
	for _, r := range f.Requirements()[1:] {
		if !r.Met {
			line += fmt.Sprintf("It is required to be %s, but %s\n", r.Name, auditFault(f, r))
		}
	}
	return line
}

func (o GradeOptions) auditText(f *audit.Findings) string {
	var text strings.Builder
	text.WriteString(auditHeadline(f, o.Colour) + o.scoreLine(f.Score(o.Points)) + briefGoal(f.Goal) + metricLine(f.Metric))
	fmt.Fprintf(&text, "\n  overestimates  %s\n", Number(f.Overestimates))
	if f.Unproved > 0 {
		fmt.Fprintf(&text, "  unproved       %s (between our bounds; a higher --effort may settle them)\n", Number(f.Unproved))
	}
	if f.Invalid > 0 {
		fmt.Fprintf(&text, "  invalid        %s (missing, NaN, infinite or negative)\n", Number(f.Invalid))
	}
	fmt.Fprintf(&text, "  consistent     %s\n  zero at goal   %s\n", consistency(f.Audit), zeroAtGoal(f.AtGoal))
	distance := "true distance"
	if f.Bounded > 0 {
		distance += " at least"
	}
	fmt.Fprintf(&text, "  mean           %.2f (misplaced tiles %.2f, Manhattan %.2f, %s %.2f)\n",
		f.Mean, f.MeanMisplaced, f.MeanManhattan, distance, f.MeanDistance)

	if e := f.SmallestFailure; e != nil {
		value, distance := fmt.Sprint("the value ", e.Value), "the distance"
		if math.IsNaN(e.Value) {
			value = "no number for a value"
		}
		if e.Unproved {
			distance = "a distance of at most"
		}
		fmt.Fprintf(&text, "\nSmallest failure: %s has %s, and %s %d\n%s", grading.Brief(e.Board), value, distance, e.Distance, drawn(e.Board))
	}
	if pair := f.Inconsistency; pair != nil && grading.IsLarge(f.Goal) {
		fmt.Fprintf(&text, "\nOne move lowers the value from %v to %v; --format json has the boards.\n", pair[0].Value, pair[1].Value)
	} else if pair != nil {
		text.WriteString("\nOne move lowers the value by more than 1:\n")
		text.WriteString(strip([]board.Board{pair[0].Board, pair[1].Board}, func(i int) string { return fmt.Sprint("h = ", pair[i].Value) }))
	}
	return text.String() + unread(f.Unread) + hints(f.Hints) + paragraph("Note: ", auditCaveat(f))
}

func unread(u audit.Unread) string {
	if u.Board.IsZero() {
		return ""
	}
	text := "\nThe first board with no number was " + grading.Brief(u.Board)
	if u.Detail != "" {
		text += ": " + record.Printable(u.Detail)
	}
	text += "\n" + excerpt(u.Output, 1) + excerptEnds(u.Stderr)
	if advice := adviseOnLimit(u.Outcome); advice != "" {
		text += wrap("Try: "+advice, "     ")
	} else if u.Status != runner.Finished && u.Status != runner.NotStarted {
		text += "Try: --input-style or --blank, if the program expects the board spelled another way.\n"
	}
	return text
}

// auditCaveat returns why a pass says little, if it does.
func auditCaveat(f *audit.Findings) string {
	switch {
	case !f.Passed() || f.MinMean > 0:
	case f.Mean == 0 && f.MeanDistance > 0:
		return "It is always 0, which is admissible but guides no search. --min-mean fails such a heuristic."
	case f.Metric == board.SingleTile && f.Mean < f.MeanMisplaced/2:
		return "It is far weaker than counting the misplaced tiles, and so is admissible with no effort. --min-mean fails such a heuristic."
	}
	return ""
}

func consistency(a validate.Audit) string {
	switch {
	case !a.Consistent:
		return "no"
	case a.Pairs == 0:
		return "unknown: no two of the boards are neighbours"
	}
	return "yes, on " + plural(a.Pairs, "pair") + " of neighbours"
}

func zeroAtGoal(e *validate.Estimate) string {
	switch {
	case e == nil:
		return "unknown: the goal is not among the boards"
	case e.Value == 0:
		return "yes"
	}
	return fmt.Sprint("no: ", e.Value)
}
