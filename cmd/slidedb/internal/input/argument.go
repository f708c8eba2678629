package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// ErrFileName is wrapped by the error for an argument that is a file's name and no board.
var ErrFileName = errors.New("looks like a file, not a board")

var errMoves = errors.New("these look like moves, not a board: solve takes a scramble with --scramble")

// Argument reads the board that command-line arguments spell together or, in pairs, the
// board and its goal.
func (s *Source) Argument(arguments []string) (Item, error) {
	r, err := s.spelled(strings.Join(arguments, "\n"), s.Layout.Pairs)
	if err != nil {
		r, err = s.spelled(strings.Join(arguments, " "), s.Layout.Pairs)
	}
	if err != nil {
		return Item{}, cmp.Or(s.mistaken(arguments), err)
	}
	s.File = "the pair"
	s.noticeOddBlank(strings.Join(arguments, " "))
	solver, err := s.solverFor(r.Board, r.Goal, s.Choice.Root.Metric())
	stated := s.Choice.StatesGoal() || s.Layout.Pairs
	return Item{Board: r.Board, Solver: solver, Notation: s.DefaultNotation(), GoalStated: stated}, err
}

// noticeOddBlank says so if a board has an unusual blank, which may be a typo.
func (s *Source) noticeOddBlank(text string) {
	if strings.Trim(text, "0123456789 ,/") == "" {
		return
	}
	reader := board.NewReader(strings.NewReader(text))
	reader.Size, reader.Pairs = s.hint, s.Layout.Pairs
	reader.Notice = func(_ int, doubt error) {
		if errors.Is(doubt, board.ErrOddBlank) {
			s.Screen.Warn("%s", s.Describe(doubt))
		}
	}
	_, _ = reader.Read() // the board has been read already
}

// mistaken says what arguments that spell no board look like, or returns nil.
func (s *Source) mistaken(arguments []string) error {
	name := arguments[0]
	extension := strings.TrimLeft(filepath.Ext(name), ".")
	hasExtension := len(extension) > 1 && !strings.ContainsAny(extension, "0123456789 ,")
	if _, err := os.Stat(name); err == nil && name != "." || hasExtension {
		return fmt.Errorf("%s %w", name, ErrFileName)
	}
	if moves, err := board.ParseMoves(strings.Join(arguments, " ")); err == nil && len(moves) > 0 {
		return errMoves
	}
	if _, err := s.spelled(strings.Join(arguments, "\n"), true); err == nil {
		return fmt.Errorf("found more than one board, and %w", board.ErrMayBePair)
	}
	return nil
}

func (s *Source) spelled(text string, pairs bool) (r board.Record, err error) {
	if !pairs {
		r.Board, err = s.hint.Parse(text)
		return r, err
	}
	reader := board.NewReader(strings.NewReader(text))
	reader.Size, reader.Pairs = s.hint, true
	r, err = reader.Read()
	if _, rest := reader.Read(); errors.Is(err, io.EOF) || r.Err == nil && !errors.Is(rest, io.EOF) {
		return r, errors.New("give one board and then its goal")
	}
	return r, cmp.Or(err, r.Err)
}
