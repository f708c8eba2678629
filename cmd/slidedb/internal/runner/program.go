// Package runner runs other people's programs on boards, and survives what they do.
// It is not a sandbox: they have all the rights of the user.
package runner

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slidedb/slidedb/perm/board"
)

// A Style is a way to spell a board for a program.
type Style string

// The styles. The zero Style is Digits, or Spaces past 10 cells.
const (
	Digits    Style = "digits"
	Spaces    Style = "spaces"
	Commas    Style = "commas"
	Grid      Style = "grid"
	SizedGrid Style = "sized-grid"
)

// Styles lists them all.
func Styles() []Style { return []Style{Digits, Spaces, Commas, Grid, SizedGrid} }

// A Program says how to call a solver or heuristic.
type Program struct {
	Command    []string // may hold {board}, {cells} and {file}
	Style      Style
	Blank      string // "0" if empty
	AnswerFile string // read instead of stdout, if set
	Timeout    time.Duration
	MaxOutput  int // in bytes, for one answer
}

// An Outcome is what a program did with one board.
type Outcome struct {
	Output, Stderr string // Stderr is only the start of it
	Status         Status
	Detail         string // in words, unless Status is Finished
}

// A Status is how a program ended.
type Status uint8

// The statuses.
const (
	Finished     Status = iota
	Failed              // exited with a status other than 0, perhaps after answering
	Died                // by a signal, past the output limit, or early in a batch
	TimedOut            // was killed for taking too long
	WroteNothing        // finished, but left no AnswerFile
)

// Check returns what stands in the way of running the program, if anything.
func (p *Program) Check(batch bool) error {
	switch {
	case p.Timeout <= 0:
		return errors.New("--timeout must be more than 0")
	case p.MaxOutput <= 0:
		return errors.New("--max-output must be more than 0")
	case batch && (p.takesArguments() || p.AnswerFile != ""):
		return errors.New("a batch goes through stdin and stdout, so it cannot use {board}, {cells}, {file} or --answer-file")
	}
	if _, err := os.Lstat(p.AnswerFile); err == nil {
		return fmt.Errorf("%s exists already, and would be deleted before each run: move it away first", p.AnswerFile)
	}
	if _, err := exec.LookPath(p.Command[0]); err != nil {
		return p.cannotStart(err)
	}
	return nil
}

func (p *Program) cannotStart(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	name, advice := p.Command[0], ""
	_, statErr := os.Stat(name)
	switch {
	case statErr == nil && errors.Is(err, exec.ErrNotFound):
		advice = "; to run a file here write ./FILE, or put its interpreter first"
	case statErr == nil && errors.Is(err, os.ErrNotExist):
		advice = "; the interpreter on its #! line is missing, or the line has a Windows ending: put the interpreter first"
	case statErr == nil:
		advice = "; if it is a script, put its interpreter first"
	case strings.Contains(name, " "):
		advice = "; there is no shell, so give each word as an argument of its own"
	}
	return fmt.Errorf("cannot start %s: %w%s", name, err, advice)
}

// CheckSize returns an error if boards of a size cannot be spelled in the style.
func (p *Program) CheckSize(size board.Size) error {
	if p.Style == Digits && size.Cells() > 10 {
		return fmt.Errorf("a %v board has tiles of two digits: choose another --input-style", size)
	}
	return nil
}

func (p *Program) uses(placeholder string) bool {
	return slices.ContainsFunc(p.Command, func(argument string) bool { return strings.Contains(argument, placeholder) })
}

func (p *Program) takesArguments() bool {
	return p.uses("{board}") || p.uses("{file}") || slices.Contains(p.Command, "{cells}")
}

// arguments returns the command with its placeholders filled in.
func (p *Program) arguments(b board.Board, file string) []string {
	fill := strings.NewReplacer("{board}", string(p.appendBoard(nil, b)), "{file}", file)
	var arguments []string
	for _, argument := range p.Command {
		if argument != "{cells}" {
			arguments = append(arguments, fill.Replace(argument))
			continue
		}
		for _, tile := range b.Tiles() {
			arguments = append(arguments, string(p.appendTile(nil, tile)))
		}
	}
	return arguments
}

// appendBoard spells a board, with no newline at the end.
func (p *Program) appendBoard(dst []byte, b board.Board) []byte {
	size, betweenCells, betweenRows := b.Size(), " ", " "
	switch {
	case p.Style == Digits || p.Style == "" && size.Cells() <= 10:
		betweenCells, betweenRows = "", ""
	case p.Style == Commas:
		betweenCells, betweenRows = ",", ","
	case p.Style == Grid:
		betweenRows = "\n"
	case p.Style == SizedGrid && size.Rows() == size.Columns():
		dst, betweenRows = fmt.Appendf(dst, "%d\n", size.Rows()), "\n"
	case p.Style == SizedGrid:
		dst, betweenRows = fmt.Appendf(dst, "%d %d\n", size.Rows(), size.Columns()), "\n"
	}
	for cell := range size.Cells() {
		if cell%size.Columns() > 0 {
			dst = append(dst, betweenCells...)
		} else if cell > 0 {
			dst = append(dst, betweenRows...)
		}
		dst = p.appendTile(dst, b.At(cell))
	}
	return dst
}

func (p *Program) appendTile(dst []byte, tile int) []byte {
	if tile == 0 {
		return append(dst, cmp.Or(p.Blank, "0")...)
	}
	return strconv.AppendInt(dst, int64(tile), 10)
}
