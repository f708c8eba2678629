package record

import (
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// Meaning is a choice among the three things that a distance and a solution depend on: the
// goal, the metric and the notation. A table of records has a last column for each one chosen.
type Meaning struct{ Goal, Metric, Notation bool }

// MeaningOf returns what a record has to state, because it is not the default.
func MeaningOf(solver *lookup.Solver, notation board.Notation) Meaning {
	goal := solver.Goal()
	return Meaning{
		Goal:     goal != goal.Size().Standard(),
		Metric:   solver.Metric() != board.SingleTile,
		Notation: notation != board.BlankNotation,
	}
}

// Or returns what is in m or in other.
func (m Meaning) Or(other Meaning) Meaning {
	return Meaning{m.Goal || other.Goal, m.Metric || other.Metric, m.Notation || other.Notation}
}

// Without returns what is in m but not in other.
func (m Meaning) Without(other Meaning) Meaning {
	return Meaning{m.Goal && !other.Goal, m.Metric && !other.Metric, m.Notation && !other.Notation}
}

// MeaningAmong returns what some columns state.
func MeaningAmong(columns []string) Meaning {
	var m Meaning
	for _, name := range columns {
		m = m.Or(Meaning{Goal: name == "goal", Metric: name == "metric", Notation: name == "notation"})
	}
	return m
}

// Columns returns the names of the columns.
func (m Meaning) Columns() []string {
	var names []string
	if m.Goal {
		names = append(names, "goal")
	}
	if m.Metric {
		names = append(names, "metric")
	}
	if m.Notation {
		names = append(names, "notation")
	}
	return names
}

// AppendCSV ends a row with the values of those columns, each after a comma.
func (m Meaning) AppendCSV(dst []byte, solver *lookup.Solver, notation board.Notation) []byte {
	if m.Goal {
		dst = solver.Goal().Append(append(dst, ','))
	}
	if m.Metric {
		dst = append(append(dst, ','), solver.Metric().String()...)
	}
	if m.Notation {
		dst = append(append(dst, ','), notation.String()...)
	}
	return dst
}
