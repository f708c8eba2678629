// Package input opens a command's files, and gives each board in them the Solver of its goal.
package input

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Layout is what the user said of how to read files. The zero Layout goes by their own words.
type Layout struct {
	BoardColumn, GoalColumn string
	Pairs                   bool
	Keep                    []string // the fields to carry into the output

	// What the user gave outranks what a record says.
	Notation    *board.Notation
	MetricGiven bool // as that of the Choice's Root
}

// A Source is the Feed of some files. One with no record is an error, once the rest have been read.
type Source struct {
	Feed
	Layout  Layout
	Choice  tables.Choice
	Prepare func(*board.Reader) // if set, sets up each file's reader

	Path       string        // the file being read
	File       string        // the same, as messages name it
	Reader     *board.Reader // and its reader, for other fields of the current record
	Metadata   Metadata      // what it says of all its records
	Record     int           // the current record's number in the file, from 1
	LineBefore int           // where the record before it began

	paths []string
	hint  board.Size

	// The Solver of the last record, which is nearly always that of the next.
	lastPuzzle puzzle
	lastSolver *lookup.Solver

	outranked bool // whether the user has been told that a file's goal outranks their own
	file      fileState
}

// A fileState is what has been seen in the file being read.
type fileState struct {
	notices                      int
	toldOfMetric, toldOfNotation bool
	hasKept                      []bool       // for each field to keep, whether some record had it
	names                        []string     // the fields of the first record that has any
	metric                       board.Metric // room for that of the current record
	stranded                     stranded
}

// Open returns the Source of these files, among which "-" is stdin. It finds a missing one
// before any work is done.
func Open(paths []string, layout Layout, choice tables.Choice, screen *terminal.Screen, describe func(error) string) (*Source, error) {
	hint, err := choice.Hint()
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if path == "-" {
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, fileError(path, err)
		}
		if info.IsDir() {
			return nil, fmt.Errorf("%s is a directory, not a file", path)
		}
	}
	s := &Source{Layout: layout, Choice: choice, paths: paths, hint: hint}
	s.Feed = Feed{Each: s.each, Screen: screen, Describe: describe, onStall: new(func())}
	return s, s.chooseKept(layout.Keep)
}

func fileError(name string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

func (s *Source) each(ctx context.Context, beforeWait func(), visit func(*Item) error) error {
	if beforeWait == nil {
		beforeWait = func() {}
	}
	var empty []string
	for _, path := range s.paths {
		records, err := s.eachIn(ctx, path, beforeWait, visit)
		if err != nil {
			return err
		}
		if records == 0 {
			empty = append(empty, s.File)
		}
	}
	if empty != nil {
		return fmt.Errorf("found no boards in %s", strings.Join(empty, ", "))
	}
	return nil
}

func (s *Source) eachIn(ctx context.Context, path string, beforeWait func(), visit func(*Item) error) (records int, err error) {
	beforeWait()
	s.Path, s.File = path, "stdin"
	f := os.Stdin
	if path != "-" {
		s.File = path
		if f, err = os.Open(path); err != nil {
			return 0, fileError(path, err)
		}
		defer f.Close()
	}
	file, err := s.unpack(ctx, f, beforeWait)
	if err != nil {
		return 0, fileError(s.File, err)
	}
	defer file.close() //nolint:errcheck // it has only been read
	s.begin(file)

	it := new(Item)
	for ; ; records++ {
		r, err := s.Reader.Read()
		if errors.Is(err, io.EOF) {
			s.noticeStranded()
			if s.file.names == nil { // then there are no records, or they have errors of their own
				return records, nil
			}
			return records, s.missingField()
		}
		if err != nil {
			return records, fmt.Errorf("%s:%d: %w", s.File, r.Line, err)
		}
		s.Record = records + 1
		if err := s.fill(it, &r); err != nil {
			return records, err
		}
		if err := visit(it); err != nil {
			return records, err
		}
		s.LineBefore = r.Line
	}
}

// begin makes a file the one being read.
func (s *Source) begin(file opened) {
	s.Reader, s.Metadata, s.LineBefore = file.Reader, file.Metadata, 0
	s.file = fileState{hasKept: make([]bool, len(s.Keep))}
	s.Reader.Size = cmp.Or(s.Metadata.Goal.Size(), s.hint)
	s.Reader.BoardField, s.Reader.GoalField, s.Reader.Pairs = s.Layout.BoardColumn, s.Layout.GoalColumn, s.Layout.Pairs
	s.Reader.Notice = s.notice
	if s.Prepare != nil {
		s.Prepare(s.Reader)
	}
}

// fill makes it the item of the current record. An error ends the run.
func (s *Source) fill(it *Item, r *board.Record) error {
	goal := r.Goal
	if goal.IsZero() {
		goal = s.Metadata.Goal
	}
	*it = Item{} // a literal with its fields would be built aside and copied, which a large file feels
	it.Board, it.Err = r.Board, r.Err
	it.File, it.Line = s.File, r.Line
	it.GoalStated = s.Choice.StatesGoal() || !goal.IsZero()
	it.stated.Goal = !r.Goal.IsZero()
	metric := s.readMeaning(it)
	if len(s.Keep) > 0 {
		if err := s.keep(it); err != nil {
			return err
		}
	}
	if it.Err != nil {
		return nil
	}
	it.Solver, it.Err = s.solverFor(r.Board, goal, metric)
	if it.Err == nil {
		s.file.stranded.add(it, !goal.IsZero())
	} else if tables.EndsRun(it.Err) {
		return it.Err
	}
	return nil
}

// notice shows the first few notices of a file.
func (s *Source) notice(line int, doubt error) {
	const most = 10
	s.file.notices++
	if s.file.notices <= most {
		s.Report(Item{File: s.File, Line: line, Err: doubt})
	} else if s.file.notices == most+1 {
		s.Report(Item{File: s.File, Line: line, Err: errors.New("there are more notices from here on, which are not shown")})
	}
}
