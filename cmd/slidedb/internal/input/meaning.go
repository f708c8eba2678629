package input

import (
	"encoding"
	"fmt"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// DefaultNotation returns the notation of a record that states none.
func (s *Source) DefaultNotation() board.Notation {
	switch {
	case s.Layout.Notation != nil:
		return *s.Layout.Notation
	case s.Metadata.Notation != nil:
		return *s.Metadata.Notation
	}
	return board.BlankNotation
}

// readMeaning sets the item's notation, and returns its metric. Each is the user's, else the
// record's, else the file's, else the default.
func (s *Source) readMeaning(it *Item) board.Metric {
	it.Notation = s.DefaultNotation()
	metric := s.Choice.Root.Metric()
	if !s.Layout.MetricGiven && s.Metadata.Metric != nil {
		metric = *s.Metadata.Metric
	}
	if it.Err != nil {
		return metric
	}
	if text, ok := s.Reader.Field("notation"); ok && s.Layout.Notation == nil {
		it.stated.Notation = true
		s.readName("notation", text, &it.Notation, it.Line, &s.file.toldOfNotation)
	}
	if text, ok := s.Reader.Field("metric"); ok && !s.Layout.MetricGiven {
		it.stated.Metric = true
		s.file.metric = metric
		s.readName("metric", text, &s.file.metric, it.Line, &s.file.toldOfMetric)
		metric = s.file.metric
	}
	return metric
}

// readName sets a metric or a notation to what a field names. Others use those two words for
// other things, so an unknown name gets only a notice, once a file.
func (s *Source) readName(field, text string, value encoding.TextUnmarshaler, line int, told *bool) {
	text = strings.TrimSpace(text)
	if text == "" {
		return
	}
	if err := value.UnmarshalText([]byte(text)); err != nil && !*told {
		*told = true
		s.notice(line, fmt.Errorf("the field %q is not used, since %w", field, err))
	}
}

// A puzzle is what picks a record's Solver.
type puzzle struct {
	size   board.Size
	goal   board.Board // zero unless the record has its own
	metric board.Metric
}

func (s *Source) solverFor(b, ownGoal board.Board, metric board.Metric) (*lookup.Solver, error) {
	wanted := puzzle{b.Size(), ownGoal, metric}
	if s.lastSolver != nil && wanted == s.lastPuzzle {
		return s.lastSolver, nil
	}
	if !ownGoal.IsZero() && s.Choice.Goal != "" && !s.outranked {
		if given, _ := b.Size().ParseGoal(s.Choice.Goal); given != ownGoal {
			s.outranked = true
			s.Screen.Warn("%s gives the goal %v, which is used in place of --goal", record.Printable(s.File), ownGoal)
		}
	}
	solver, err := s.Choice.For(b, ownGoal)
	if err == nil {
		solver, err = solver.WithMetric(metric)
	}
	if err != nil {
		return nil, err
	}
	s.lastPuzzle, s.lastSolver = wanted, solver
	return solver, nil
}

// stranded follows a file for as long as none of its boards can reach its goal. A file that
// states its goal is taken at its word.
type stranded struct {
	boards   int
	goals    []string // the names of those that every board so far can reach
	ruledOut bool
}

func (s *stranded) add(it *Item, ownGoal bool) {
	if s.ruledOut {
		return
	}
	var reached []string
	for _, other := range record.OtherGoals(it.Board, it.Solver.Goal()) {
		if s.boards == 0 || slices.Contains(s.goals, other.Name) {
			reached = append(reached, other.Name)
		}
	}
	s.boards++
	s.goals, s.ruledOut = reached, len(reached) == 0 || ownGoal
}

// noticeStranded names the goal that the file just read may have been meant for.
func (s *Source) noticeStranded() {
	if f := s.file.stranded; f.boards > 1 && !f.ruledOut {
		s.Screen.Warn("%s: all %d boards are unsolvable, and all can reach the %s goal: if that is meant, add --goal %s",
			record.Printable(s.File), f.boards, strings.Join(f.goals, " or "), f.goals[0])
	}
}
