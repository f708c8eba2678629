package main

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
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An item is a board to answer with the table to look it up in, or a bad record.
type item struct {
	board board.Board
	table *lookup.Table
	line  int
	err   error
}

// A source is where a command's boards come from.
type source struct {
	choice tables.Choice
	hint   board.Size
	files  []string

	bar        *progressBar
	warn       func(format string, args ...any)
	prepare    func(*board.Reader) // if set, sets up each file's reader
	beforeWait func()              // if set, is called before waiting for more input

	path       string        // the file being read
	file       string        // the same, as messages name it
	reader     *board.Reader // and its reader, for other fields of the current record
	record     int           // the current record's number in the file, from 1
	lineBefore int           // where the record before it began

	// The table of the last record, which is nearly always that of the next.
	lastSize  board.Size
	lastGoal  board.Board
	lastTable *lookup.Table

	outranked bool // whether the user has been told that a file's goal outranks --goal
}

// source returns the files of -i, or else stdin.
func (a *app) source(ctx context.Context) (*source, error) {
	choice, hint, err := a.choice(ctx)
	s := &source{choice: choice, hint: hint, files: a.inputs, bar: &a.bar, warn: a.warn}
	if len(s.files) == 0 {
		s.files = []string{"-"}
	}
	for _, path := range a.inputs { // so that a missing file is found before any work is done
		if info, statErr := os.Stat(path); err == nil && path != "-" && statErr != nil {
			err = fileError(path, statErr)
		} else if err == nil && path != "-" && info.IsDir() {
			err = fmt.Errorf("%s is a directory, not a file", path)
		}
	}
	return s, err
}

func fileError(name string, err error) error {
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// argument reads the board that command-line arguments spell together.
func (s *source) argument(arguments []string) (item, error) {
	b, err := s.hint.Parse(strings.Join(arguments, " "))
	if byRows, rowsErr := s.hint.Parse(strings.Join(arguments, "\n")); rowsErr == nil {
		b, err = byRows, nil
	}
	if err != nil {
		name := arguments[0]
		extension := strings.TrimLeft(filepath.Ext(name), ".")
		if _, statErr := os.Stat(name); statErr == nil && name != "." || len(extension) > 1 && !strings.ContainsAny(extension, "0123456789 ,") {
			return item{}, fmt.Errorf("%s looks like a file, not a board: read it with -i %[1]s", name)
		}
		return item{}, err
	}
	table, err := s.choice.For(b, board.Board{})
	return item{board: b, table: table}, err
}

// each visits every record of every file, bad ones too. No record at all is an error.
func (s *source) each(ctx context.Context, visit func(item) error) error {
	records, names := 0, []string{}
	for _, path := range s.files {
		n, err := s.eachIn(ctx, path, visit)
		if err != nil {
			return err
		}
		records, names = records+n, append(names, s.file)
	}
	if records == 0 {
		return fmt.Errorf("found no boards in %s", strings.Join(names, ", "))
	}
	return nil
}

func (s *source) eachIn(ctx context.Context, path string, visit func(item) error) (records int, err error) {
	if s.beforeWait != nil {
		s.beforeWait()
	}
	f := os.Stdin
	if s.path, s.file = path, "stdin"; path != "-" {
		if f, err = os.Open(path); err != nil {
			return 0, fileError(path, err)
		}
		defer f.Close()
		s.file = path
	}
	in := &patientReader{ctx, f, true, s.beforeWait}
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		in.in, in.mayBlock = &trackedReader{in: f, size: uint64(info.Size()), progress: s.bar.track("Reading")}, false
	}
	text, err := unpack(path, f, in)
	if err != nil {
		return 0, fileError(s.file, err)
	}
	defer text.Close()
	s.reader = board.NewReader(text)
	if s.reader.Size = s.hint; s.prepare != nil {
		s.prepare(s.reader)
	}

	for s.lineBefore = 0; ; records++ {
		r, err := s.reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return records, fmt.Errorf("%s:%d: %w", s.file, r.Line, err)
		}
		it := item{board: r.Board, line: r.Line, err: r.Err}
		if it.err == nil {
			if it.table, it.err = s.tableFor(r.Board, r.Goal); it.err != nil && !isBadRecord(it.err) {
				return records, it.err
			}
		}
		s.record = records + 1
		if err := visit(it); err != nil {
			return records, err
		}
		s.lineBefore = r.Line
	}
}

func (s *source) tableFor(b, ownGoal board.Board) (_ *lookup.Table, err error) {
	if s.lastTable == nil || b.Size() != s.lastSize || ownGoal != s.lastGoal {
		s.lastSize, s.lastGoal = b.Size(), ownGoal
		s.lastTable, err = s.choice.For(b, ownGoal)
		if !ownGoal.IsZero() && s.choice.Goal != "" && !s.outranked {
			if given, _ := b.Size().ParseGoal(s.choice.Goal); given != ownGoal {
				s.outranked = true
				s.warn("%s gives the goal %v, which is used in place of --goal", record.Printable(s.file), ownGoal)
			}
		}
	}
	return s.lastTable, err
}

// isBadRecord tells the faults of one record from those that end the run.
func isBadRecord(err error) bool {
	return !errors.Is(err, lookup.ErrCorrupt) && !errors.Is(err, lookup.ErrCache) && !errors.Is(err, lookup.ErrNewer) &&
		!errors.Is(err, context.Canceled) && !errors.As(err, new(*fs.PathError))
}

// warnOfRecord reports a bad record on stderr.
func (a *app) warnOfRecord(file string, it item) {
	a.warn("%s:%d: %s", record.Printable(file), it.line, describe(it.err))
}

// A patientReader says when it is about to wait, and stops waiting when ctx ends.
type patientReader struct {
	ctx        context.Context
	in         io.Reader
	mayBlock   bool
	beforeWait func()
}

func (r *patientReader) Read(p []byte) (int, error) {
	if r.beforeWait != nil {
		r.beforeWait()
	}
	if !r.mayBlock && r.ctx.Err() == nil {
		return r.in.Read(p)
	}
	type result struct {
		n   int
		err error
	}
	done := make(chan result, 1)
	if r.ctx.Err() == nil {
		go func() {
			n, err := r.in.Read(p)
			done <- result{n, err}
		}()
	}
	select {
	case read := <-done:
		return read.n, read.err
	case <-r.ctx.Done():
		return 0, r.ctx.Err() // and nothing looks at p again
	}
}
