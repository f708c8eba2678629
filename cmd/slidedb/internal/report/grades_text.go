package report

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/lookup/validate"
)

func (g *Grades) text() (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s of %s passed", outcome(g.OK() && g.BadRecords == 0, g.colour), Number(g.Passed), plural(g.Total, "answer"))
	switch {
	case g.BadRecords > 0:
		fmt.Fprintf(&text, ", and %s could not be read", plural(g.BadRecords, "record"))
	case g.Exhaustive:
		text.WriteString(", on every board")
	case g.Sampled:
		text.WriteString(", on a sample of the boards")
	}
	if g.goal.IsZero() {
		text.WriteString("\nGoal: each record's own\n\n")
	} else {
		text.WriteString("\n" + Goal(g.goal) + "\n\n")
	}
	for _, verdict := range validate.Verdicts() {
		if count := g.Verdicts[verdict]; count > 0 {
			fmt.Fprintf(&text, "  %-17s %*s\n", verdict, len(Number(g.Total)), Number(count))
		}
	}
	text.WriteString("\n" + passRates(g.ByDistance()))
	if g.SmallestFailure == nil {
		return text.String(), nil
	}
	failure, err := g.failure()
	return text.String() + "\n" + failure + hints(g.Hints()), err
}

// passRates has a row for each distance, but joins neighbours where all passed or none did.
func passRates(tallies []validate.Tally) string {
	rows := [][]string{{"distance", "passed", ""}}
	for len(tallies) > 0 {
		sum, n := tallies[0], 1
		for ; n < len(tallies) && tallies[n].Distance >= 0; n++ {
			joined := validate.Tally{Distance: sum.Distance, Total: sum.Total + tallies[n].Total, Passed: sum.Passed + tallies[n].Passed}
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
		rows = append(rows, []string{label, Number(sum.Passed) + "/" + Number(sum.Total), fmt.Sprintf("%d%%", 100*sum.Passed/sum.Total)})
		tallies = tallies[n:]
	}
	return columns(rows)
}

// failure describes the smallest failure.
func (g *Grades) failure() (string, error) {
	c := g.smallest
	var text strings.Builder
	fmt.Fprintf(&text, "Smallest failure: %v (id %s)\n%s", c.Board, record.Printable(shorten(c.ID, 80)), c.Board.Draw())
	if g.goal.IsZero() {
		text.WriteString(Goal(c.Goal) + "\n")
	}
	if strings.TrimSpace(c.Answer) == "" {
		text.WriteString("Answer: (nothing)\n")
	} else {
		text.WriteString("Answer:\n" + excerpt(c.Answer, 12))
	}
	if strings.TrimSpace(c.Stderr) != "" && !c.HasAnswer() {
		text.WriteString("Stderr:\n" + excerpt(c.Stderr, 12))
	}
	fmt.Fprintf(&text, "Verdict: %s: %s\n", c.Verdict, strings.Replace(c.Detail, "; the first", "\nThe first", 1))

	optimal := record.Solve{SolveOptions: record.SolveOptions{Notation: g.notation}}
	if err := optimal.Fill(context.Background(), c.Table.Solver(), c.Board); err != nil {
		return "", err
	}
	if c.Distance == 0 {
		text.WriteString("Optimal: no moves, which an empty answer says\n")
	} else {
		fmt.Fprintf(&text, "Optimal: %s\n", optimal.AppendMoves(nil))
	}
	if advice := advise(c); advice != "" {
		text.WriteString(wrap("Try: "+advice, "     "))
	}
	return text.String() + "Rerun: " + g.rerun + "\n", nil
}

// advise names the flags that may help where no answer was read.
func advise(c Case) string {
	const regex = "--answer-regex 'PATTERN' to pick the answer out of other text, as in --answer-regex 'moves: (.*)|unsolvable'"
	switch {
	case c.Verdict == validate.Unreadable && strings.Contains(c.Detail, "the notation is"):
		return "another --notation (blank, tile or number), or " + regex + "."
	case c.Verdict == validate.Unreadable && strings.Contains(c.Detail, "did not write"):
		return "another --answer-file; it is looked for in the current directory."
	case c.Verdict == validate.Unreadable:
		return regex + "."
	case c.Program == nil:
		return ""
	case c.Verdict == validate.WrongEnd && !c.HasAnswer() && c.Program.AnswerFile == "" && !c.Batch:
		return "--answer-file NAME, if the program writes its answer to a file."
	case c.Verdict == validate.Timeout && strings.Contains(c.Detail, "had not exited"):
		return "letting the program exit once it has answered, or when its stdin ends."
	case c.Verdict == validate.Timeout && c.Distance < 0:
		return "--solvable-only, if the program is not meant to recognise unsolvable boards."
	case c.Verdict == validate.Timeout && c.Batch:
		return "a longer --timeout, or flushing the program's output after each answer."
	case c.Verdict == validate.Timeout:
		return "a longer --timeout."
	case c.Verdict != validate.Crash:
		return ""
	case strings.Contains(c.Detail, "output limit"):
		return "a larger --max-output, if the program is right to print so much."
	case c.Batch && c.ID != "1":
		return "leaving out --batch, so that each board gets a run of its own."
	}
	return "--input-style or --blank if the program expects the board spelled another way, or {board}, {cells} or {file} " +
		"among its arguments if it does not read stdin. If it did answer, --answer-regex picks the answer out."
}

func hints(hints []validate.Hint) (text string) {
	for _, hint := range hints {
		text += "\n" + wrap("Hint: "+hint.Text, "      ")
	}
	return text
}
