package report

import (
	"fmt"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
)

// Proofs returns a line for each table that was proved right.
func Proofs(proofs []record.Proof) (text string) {
	for _, p := range proofs {
		text += "Proved: all " + Number(p.Positions) + " entries are right for the goal " + GoalName(p.Goal) + "\n" + metricLine(p.Metric)
	}
	return text
}

// Generated says what a new file holds.
func Generated(solver *lookup.Solver, path string, bytes int64) string {
	goal, metric, content := solver.Goal(), solver.Metric(), "tables of lower bounds"
	if solver.Traits().Complete {
		content = Number(goal.Size().Count()/2) + " boards"
	}
	return fmt.Sprintf("%s\n%sWrote %s to %s (%s bytes).\n", Goal(goal), metricLine(metric), content, record.Printable(path), Number(bytes))
}
