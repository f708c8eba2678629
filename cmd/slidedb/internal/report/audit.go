package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/perm/board"
)

// WriteAudit writes the findings on a heuristic: a summary as text or json, a row for each
// board as csv or jsonl, or a test for each requirement as junit or gradescope.
func (o GradeOptions) WriteAudit(w io.Writer, f *audit.Findings) error {
	o.Colour = o.Colour && o.Format == "text"
	switch o.Format {
	case "json":
		summary := record.NewAudit(f.Solver, f.Audit)
		summary.Coverage.Unsolvable, summary.Coverage.OutOfRange = f.LeftOut.Unsolvable, f.LeftOut.OutOfRange
		summary.Passed, summary.Caveat = f.Passed(), auditCaveat(f)
		return writeJSON(w, summary)
	case "jsonl":
		return writeEstimatesJSONL(w, f)
	case "csv":
		return writeEstimatesCSV(w, f)
	case "junit":
		return writeJUnit(w, auditTests(f, o.auditText(f)))
	case "gradescope":
		return writeJSON(w, newResults(o.Points, auditParts(f), o.auditText(f)))
	}
	_, err := io.WriteString(w, o.auditText(f))
	return err
}

// AuditNotice returns what the rows of an audit do not show: that it failed, or left boards out.
func AuditNotice(f *audit.Findings) string {
	notice := leftOut(f)
	if !f.Passed() {
		notice = auditHeadline(f, false) + notice
	}
	return strings.TrimSpace(notice)
}

func writeEstimatesJSONL(w io.Writer, f *audit.Findings) error {
	out := bufio.NewWriter(w)
	for e := range f.Estimates {
		if err := writeJSON(out, record.NewEstimateRow(f.Solver, e)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func writeEstimatesCSV(w io.Writer, f *audit.Findings) error {
	out := bufio.NewWriter(w)
	meaning := record.MeaningOf(f.Solver, board.BlankNotation)
	fmt.Fprintln(out, strings.Join(append([]string{"board", "value", "distance"}, meaning.Columns()...), ","))
	for e := range f.Estimates {
		row := record.NewEstimateRow(f.Solver, e)
		line := record.AppendCSV(out.AvailableBuffer(), row.Board, record.OrEmpty(row.Value), record.OrEmpty(row.Distance))
		line = meaning.AppendCSV(line, f.Solver, board.BlankNotation)
		if _, err := out.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}

func auditTests(f *audit.Findings, text string) (tests []test) {
	for _, r := range f.Requirements() {
		t := test{Name: "the heuristic is " + r.Name}
		if !r.Met {
			t.Failure = &fault{"not-" + r.Code, auditFault(f, r), text}
		}
		tests = append(tests, t)
	}
	return tests
}

func auditParts(f *audit.Findings) (parts []part) {
	for _, r := range f.Requirements() {
		p := part{name: "The heuristic is " + r.Name, total: 1, passed: 1}
		if !r.Met {
			p.passed, p.output = 0, auditFault(f, r)
		}
		parts = append(parts, p)
	}
	return parts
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

// auditCaveat returns why a pass says little, if it does.
func auditCaveat(f *audit.Findings) string {
	const remedy = " --min-mean fails such a heuristic."
	switch {
	case !f.Passed() || f.MinMean > 0:
	case f.Mean == 0 && f.MeanDistance > 0:
		return "It is always 0, which is admissible but guides no search." + remedy
	case f.Solver.Metric() == board.SingleTile && f.Mean < f.MeanMisplaced/2:
		return "It is far weaker than counting the misplaced tiles, and so is admissible with no effort." + remedy
	}
	return ""
}
