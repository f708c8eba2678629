package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
)

// rerun returns the command line of this run with other last words, less some flags and
// those that only shape the report. So a new flag is kept unless it is named here.
func rerun(cmd *cobra.Command, less []string, last ...string) string {
	less = append(less, "format", "output", "points", "feedback", "by", "jobs", "max-timeouts", "total-time", "record")
	less = append(less, "assigned", "as-answered", "keep")
	line := strings.Fields(cmd.CommandPath())
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		list, isList := flag.Value.(pflag.SliceValue)
		switch {
		case slices.Contains(less, flag.Name):
		case flag.Value.Type() == "bool":
			line = append(line, "--"+flag.Name+strings.TrimSuffix("="+flag.Value.String(), "=true"))
		case isList:
			for _, value := range list.GetSlice() {
				line = append(line, "--"+flag.Name, value)
			}
		default:
			line = append(line, "--"+flag.Name, flag.Value.String())
		}
	})
	return report.Command(append(line, last...))
}

// asArgument returns a path in a form that no command takes for a flag.
func asArgument(path string) string {
	if path != "-" && strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

// rerunAnswer returns the command that grades one record of a file.
func rerunAnswer(cmd *cobra.Command, c *grading.Case) string {
	line := rerun(cmd, []string{"input"}, "--record", strconv.Itoa(c.Number), asArgument(c.Path))
	if c.Path == "-" {
		line += " # with the same input"
	}
	return line
}

// rerun returns the command that tries a solver on one board. A large one goes by its number.
func (f *examFlags) rerun(cmd *cobra.Command, c *grading.Case, submission ...string) string {
	t := cmp.Or(c.Run.StoppedAt, &c.Trial)
	var less, last []string
	if grading.IsLarge(t.Board) {
		last = []string{"--record", strconv.Itoa(t.Number)}
	} else {
		less = []string{"count", "seed", "all", "board", "solvable-only", "distance", "input", "pairs", "board-column", "goal-column", "goal"}
		last = []string{"--board", t.Board.String()}
		if goal := t.Solver.Goal(); goal != t.Board.Size().Standard() || f.table.goal != "" || f.table.db != "" {
			last = append(last, "--goal", cmp.Or(goal.GoalName(), goal.String()))
		}
	}
	for _, path := range submission {
		last = append(last, asArgument(path))
	}
	if command := f.exam.Program.Command; len(command) > 0 {
		last = append(append(last, "--"), command...)
	}
	return rerun(cmd, less, last...)
}
