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

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An Item is a board with the Solver to ask about it, or a bad record.
type Item struct {
	Board      board.Board
	Solver     *lookup.Solver
	GoalStated bool // by the record or by the user, and so not just the default

	File string // as messages name it
	Line int
	Err  error
}

// A Feed is where the boards of a run come from.
type Feed struct {
	// Each visits every item, which holds until visit returns. It calls beforeWait, unless that
	// is nil, before it waits for input.
	Each     func(ctx context.Context, beforeWait func(), visit func(*Item) error) error
	Screen   *terminal.Screen
	Describe func(error) string // puts a fault into words
}

// Report tells the user of a bad record.
func (f Feed) Report(it Item) {
	f.Screen.Warn("%s:%d: %s", record.Printable(it.File), it.Line, f.Describe(it.Err))
}

// A Layout is what the user said of how files are laid out. The zero Layout goes by their own words.
type Layout struct {
	BoardColumn, GoalColumn string
	Pairs                   bool
}

// A Source is the Feed of some files. One with no record is an error, once the rest have been read.
type Source struct {
	Feed
	Layout
	Choice  tables.Choice
	Prepare func(*board.Reader) // if set, sets up each file's reader

	Path       string        // the file being read
	File       string        // the same, as messages name it
	Reader     *board.Reader // and its reader, for other fields of the current record
	Metadata   Metadata      // what it says of all its records, also in Prepare
	Record     int           // the current record's number in the file, from 1
	LineBefore int           // where the record before it began

	paths []string
	hint  board.Size

	// The Solver of the last record, which is nearly always that of the next.
	lastSize   board.Size
	lastGoal   board.Board
	lastSolver *lookup.Solver

	outranked bool // whether the user has been told that a file's goal outranks their own
}

// Open returns the Source of these files, among which "-" is stdin. It finds a missing one
// before any work is done.
func Open(paths []string, layout Layout, choice tables.Choice, screen *terminal.Screen, describe func(error) string) (s *Source, err error) {
	s = &Source{Layout: layout, Choice: choice, paths: paths}
	s.Feed = Feed{s.each, screen, describe}
	if s.hint, err = choice.Hint(); err != nil {
		return nil, err
	}
	for _, path := range paths {
		if path == "-" {
			continue
		}
		if info, err := os.Stat(path); err != nil {
			return nil, fileError(path, err)
		} else if info.IsDir() {
			return nil, fmt.Errorf("%s is a directory, not a file", path)
		}
	}
	return s, nil
}

func fileError(name string, err error) error {
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

func (s *Source) each(ctx context.Context, beforeWait func(), visit func(*Item) error) error {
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
	if beforeWait != nil {
		beforeWait()
	}
	f := os.Stdin
	if s.Path, s.File = path, "stdin"; path != "-" {
		if f, err = os.Open(path); err != nil {
			return 0, fileError(path, err)
		}
		defer f.Close()
		s.File = path
	}
	file, err := s.unpack(ctx, f, beforeWait)
	if err != nil {
		return 0, fileError(s.File, err)
	}
	defer file.close() //nolint:errcheck // it has only been read
	s.Reader, s.Metadata = file.Reader, file.Metadata
	s.Reader.Size = cmp.Or(s.Metadata.Goal.Size(), s.hint)
	s.Reader.BoardField, s.Reader.GoalField, s.Reader.Pairs = s.BoardColumn, s.GoalColumn, s.Pairs
	if s.Reader.Notice = s.notices(); s.Prepare != nil {
		s.Prepare(s.Reader)
	}

	stated, it := s.Choice.StatesGoal(), &Item{File: s.File}
	for s.LineBefore = 0; ; records++ {
		r, err := s.Reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return records, fmt.Errorf("%s:%d: %w", s.File, r.Line, err)
		}
		if r.Goal.IsZero() {
			r.Goal = s.Metadata.Goal
		}
		it.Board, it.Solver, it.GoalStated, it.Line, it.Err = r.Board, nil, stated || !r.Goal.IsZero(), r.Line, r.Err
		if it.Err == nil {
			if it.Solver, it.Err = s.solverFor(r.Board, r.Goal); it.Err != nil && tables.EndsRun(it.Err) {
				return records, it.Err
			}
		}
		s.Record = records + 1
		if err := visit(it); err != nil {
			return records, err
		}
		s.LineBefore = r.Line
	}
}

// notices returns a function that shows the first few notices of a file.
func (s *Source) notices() func(line int, doubt error) {
	const most = 10
	count := 0
	return func(line int, doubt error) {
		if count++; count <= most {
			s.Report(Item{File: s.File, Line: line, Err: doubt})
		} else if count == most+1 {
			s.Report(Item{File: s.File, Line: line, Err: errors.New("there are more notices from here on, which are not shown")})
		}
	}
}

func (s *Source) solverFor(b, ownGoal board.Board) (_ *lookup.Solver, err error) {
	if s.lastSolver == nil || b.Size() != s.lastSize || ownGoal != s.lastGoal {
		s.lastSize, s.lastGoal = b.Size(), ownGoal
		s.lastSolver, err = s.Choice.For(b, ownGoal)
		if !ownGoal.IsZero() && s.Choice.Goal != "" && !s.outranked {
			if given, _ := b.Size().ParseGoal(s.Choice.Goal); given != ownGoal {
				s.outranked = true
				s.Screen.Warn("%s gives the goal %v, which is used in place of --goal", record.Printable(s.File), ownGoal)
			}
		}
	}
	return s.lastSolver, err
}
