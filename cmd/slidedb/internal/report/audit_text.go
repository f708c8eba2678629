package report

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// auditText has the failures after the long table, so that they stay on the screen.
func (o GradeOptions) auditText(f *audit.Findings) string {
	return strings.Join([]string{
		auditHeadline(f, o.Colour),
		o.scoreLine(f.Score(o.Points)),
		briefGoal(f.Solver.Goal()),
		metricLine(f.Solver.Metric()),
		coverage(f),
		leftOut(f),
		auditFigures(f),
		errorByDistance(f.ByDistance),
		smallestWrongValue(f.SmallestFailure),
		inconsistentPair(f.Inconsistency),
		unread(f.Unread),
		hints(f.Hints),
		paragraph("Note: ", auditCaveat(f)),
	}, "")
}

// auditHeadline gives the verdict, and after FAIL says only what failed.
func auditHeadline(f *audit.Findings, colour bool) string {
	scope := "a sample of " + plural(f.Boards, "solvable board")
	if f.Exhaustive {
		scope = "all " + plural(f.Boards, "solvable board")
	}
	var faults []string
	for _, r := range f.Requirements() {
		switch {
		case r.Met:
		case r.Code == audit.Admissible && f.Invalid > 0:
			faults = append(faults, "not admissible on "+scope+": no valid value for "+plural(f.Invalid, "board"))
		case r.Code == audit.Admissible && f.Overestimates > 0:
			faults = append(faults, "not admissible on "+scope)
		case r.Code == audit.Admissible:
			faults = append(faults, "not proved admissible on "+scope)
		case r.Code == audit.Strong && f.Invalid == 0:
			faults = append(faults, fmt.Sprintf("the mean is %s, and must be at least %v", meanBelow(f.Mean, f.MinMean), f.MinMean))
		default:
			faults = append(faults, fmt.Sprintf("it must be %s, but %s", r.Name, auditFault(f, r)))
		}
	}
	if len(faults) == 0 {
		return outcome(true, colour) + ": admissible on " + scope + "\n"
	}
	start := outcome(false, colour) + ": "
	return start + strings.Join(faults, "\n"+start) + "\n"
}

// meanBelow rounds a mean, but not up to the least that it falls short of.
func meanBelow(mean, least float64) string {
	if least-mean < 0.01 {
		return fmt.Sprint(mean)
	}
	return decimal(mean)
}

// coverage says which boards a sample holds.
func coverage(f *audit.Findings) string {
	if f.Exhaustive {
		return ""
	}
	text := fmt.Sprintf("Covered: %s at distances %s to %s", plural(f.Boards, "board"), Number(f.Covered.Min), Number(f.Covered.Max))
	if f.Covered.Min == f.Covered.Max {
		text = fmt.Sprintf("Covered: %s at distance %s", plural(f.Boards, "board"), Number(f.Covered.Min))
	}
	if f.Bounded > 0 {
		text += " or more"
	}
	if f.Random > 0 {
		text += fmt.Sprintf(", %s of them drawn uniformly at random", Number(f.Random))
	}
	text += "."
	if f.Bounded > 0 {
		text += fmt.Sprintf(" For %s we have only bounds on the distance.", plural(f.Bounded, "board"))
	}
	return wrap(text, "         ")
}

func leftOut(f *audit.Findings) (text string) {
	if count := f.LeftOut.Unsolvable; count > 0 {
		text += "Left out: " + plural(count, "board") + " that cannot reach the goal\n"
	}
	if count := f.LeftOut.OutOfRange; count > 0 {
		text += fmt.Sprintf("Left out: %s not proved to be at distance %v\n", plural(count, "board"), f.Distance)
	}
	return text
}

func auditFigures(f *audit.Findings) string {
	text := "\n"
	figure := func(name, value string) { text += fmt.Sprintf("  %-14s %s\n", name, value) }
	figure("overestimates", Number(f.Overestimates))
	if f.Unproved > 0 {
		figure("unproved", Number(f.Unproved)+" (between our bounds: raise --effort, or limit --distance)")
	}
	if f.Invalid > 0 {
		figure("invalid", Number(f.Invalid)+" (missing, NaN, infinite or negative)")
	}
	figure("consistent", consistency(f.Audit))
	figure("zero at goal", zeroAtGoal(f.AtGoal))
	if f.Invalid < f.Boards {
		figure("mean", decimal(f.Mean)+" ("+otherMeans(f)+")")
	}
	if len(f.ByDistance) > 0 {
		which := "absolute"
		if f.Bounded > 0 {
			which += ", where the distance is proved"
		}
		figure("mean error", decimal(f.MeanAbsoluteError)+" ("+which+")")
	}
	return text
}

// otherMeans gives the means to compare a heuristic's with.
func otherMeans(f *audit.Findings) string {
	distance := "true distance " + decimal(f.MeanDistance)
	if f.Bounded > 0 {
		distance = "true distance at least " + decimal(f.MeanDistance)
	}
	if f.Solver.Metric() != board.SingleTile { // where the textbook heuristics overestimate
		return distance
	}
	return fmt.Sprintf("misplaced tiles %.2f, Manhattan %.2f, %s", f.MeanMisplaced, f.MeanManhattan, distance)
}

// decimal writes a value with two decimals, or with an exponent if it is huge.
func decimal(value float64) string {
	if value >= 1e9 {
		return fmt.Sprintf("%.2e", value)
	}
	return fmt.Sprintf("%.2f", value)
}

func errorByDistance(layers []validate.AtDistance) string {
	if len(layers) == 0 {
		return ""
	}
	rows := [][]string{{"distance", "boards", "mean value", "least", "greatest", "mean error", "overestimates"}}
	for _, l := range layers {
		rows = append(rows, []string{
			Number(l.Distance), Number(l.Boards), decimal(l.MeanValue), decimal(l.MinValue), decimal(l.MaxValue),
			decimal(l.MeanAbsoluteError), Number(l.Overestimates),
		})
	}
	return "\n" + columns(rows)
}

func smallestWrongValue(e *validate.Estimate) string {
	if e == nil {
		return ""
	}
	value, distance := fmt.Sprint("the value ", e.Value), "the distance"
	if math.IsNaN(e.Value) {
		value = "no number for a value"
	}
	if !e.Proved() {
		distance = "a distance of at most"
	}
	return fmt.Sprintf("\nSmallest failure: %s has %s, and %s %d\n%s", grading.Brief(e.Board), value, distance, e.Distance, drawn(e.Board))
}

func inconsistentPair(pair *[2]validate.Estimate) string {
	switch {
	case pair == nil:
		return ""
	case grading.IsLarge(pair[0].Board):
		return fmt.Sprintf("\nOne move lowers the value from %v to %v; --format json has the boards.\n", pair[0].Value, pair[1].Value)
	}
	caption := func(i int) string { return fmt.Sprint("h = ", pair[i].Value) }
	return "\nOne move lowers the value by more than 1:\n" + strip([]board.Board{pair[0].Board, pair[1].Board}, caption)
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
	advice := cmp.Or(record.Printable(u.Advice), adviseOnLimit(u.Outcome))
	if advice == "" && u.Status != runner.Finished && u.Status != runner.NotStarted {
		advice = "--input-style or --blank, if the program expects the board spelled another way."
	}
	if advice != "" {
		text += wrap("Try: "+advice, "     ")
	}
	return text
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
