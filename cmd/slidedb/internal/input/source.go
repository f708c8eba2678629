// Package input opens a command's files, and gives each board in them the Solver of its goal.
package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/tables"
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
	// Each visits every item. It calls beforeWait, unless that is nil, before it waits for input.
	Each     func(ctx context.Context, beforeWait func(), visit func(Item) error) error
	Screen   *terminal.Screen
	Describe func(error) string // puts a fault into words
}

// Report tells the user of a bad record.
func (f Feed) Report(it Item) {
	f.Screen.Warn("%s:%d: %s", record.Printable(it.File), it.Line, f.Describe(it.Err))
}

// A Source is the Feed of some files. No record in any of them is an error.
type Source struct {
	Feed
	Choice  tables.Choice
	Prepare func(*board.Reader) // if set, sets up each file's reader

	Path       string        // the file being read
	File       string        // the same, as messages name it
	Reader     *board.Reader // and its reader, for other fields of the current record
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
func Open(paths []string, choice tables.Choice, screen *terminal.Screen, describe func(error) string) (s *Source, err error) {
	s = &Source{Choice: choice, paths: paths}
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

// ErrFileName is wrapped by the error for an argument that is a file's name and no board.
var ErrFileName = errors.New("looks like a file, not a board")

// Argument reads the board that command-line arguments spell together.
func (s *Source) Argument(arguments []string) (Item, error) {
	b, err := s.hint.Parse(strings.Join(arguments, "\n"))
	if err != nil {
		b, err = s.hint.Parse(strings.Join(arguments, " "))
	}
	if err != nil {
		name := arguments[0]
		extension := strings.TrimLeft(filepath.Ext(name), ".")
		if _, statErr := os.Stat(name); statErr == nil && name != "." || len(extension) > 1 && !strings.ContainsAny(extension, "0123456789 ,") {
			return Item{}, fmt.Errorf("%s %w", name, ErrFileName)
		}
		return Item{}, err
	}
	solver, err := s.Choice.For(b, board.Board{})
	return Item{Board: b, Solver: solver, GoalStated: s.Choice.StatesGoal()}, err
}

func (s *Source) each(ctx context.Context, beforeWait func(), visit func(Item) error) error {
	records, names := 0, []string{}
	for _, path := range s.paths {
		n, err := s.eachIn(ctx, path, beforeWait, visit)
		if err != nil {
			return err
		}
		records, names = records+n, append(names, s.File)
	}
	if records == 0 {
		return fmt.Errorf("found no boards in %s", strings.Join(names, ", "))
	}
	return nil
}

func (s *Source) eachIn(ctx context.Context, path string, beforeWait func(), visit func(Item) error) (records int, err error) {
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
	in := &patientReader{ctx, f, true, beforeWait}
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		in.in, in.mayBlock = &trackedReader{in: f, size: uint64(info.Size()), progress: s.Screen.Track("Reading")}, false
	}
	text, err := unpack(path, f, in)
	if err != nil {
		return 0, fileError(s.File, err)
	}
	defer text.Close()
	s.Reader = board.NewReader(text)
	if s.Reader.Size = s.hint; s.Prepare != nil {
		s.Prepare(s.Reader)
	}

	stated := s.Choice.StatesGoal()
	for s.LineBefore = 0; ; records++ {
		r, err := s.Reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return records, fmt.Errorf("%s:%d: %w", s.File, r.Line, err)
		}
		it := Item{Board: r.Board, GoalStated: stated || !r.Goal.IsZero(), File: s.File, Line: r.Line, Err: r.Err}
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
