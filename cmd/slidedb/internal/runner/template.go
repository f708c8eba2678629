package runner

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// A Style is a way to spell a board for a program.
type Style string

// The styles. The zero Style is Digits, or Spaces past 10 cells; for a function it is a tuple.
const (
	Digits    Style = "digits"
	Spaces    Style = "spaces"
	Commas    Style = "commas"
	Grid      Style = "grid"
	SizedGrid Style = "sized-grid"
)

// mostDigitCells is the size up to which each tile is one digit.
const mostDigitCells = 10

// Styles lists them all.
func Styles() []Style { return []Style{Digits, Spaces, Commas, Grid, SizedGrid} }

// CheckSize returns an error if boards of a size cannot be spelled in the style.
func (p *Program) CheckSize(size board.Size) error {
	if p.Style == Digits && size.Cells() > mostDigitCells {
		return fmt.Errorf("a %v board %w", size, ErrStyle)
	}
	return nil
}

// Uses reports whether an argument holds a placeholder.
func (p *Program) Uses(placeholder string) bool {
	return slices.ContainsFunc(p.Command, func(argument string) bool { return strings.Contains(argument, placeholder) })
}

func (p *Program) takesFile() bool { return p.Uses("{file}") || strings.Contains(p.Stdin, "{file}") }

func (p *Program) takesArguments() bool {
	return p.Uses("{board}") || p.Uses("{file}") || slices.Contains(p.Command, "{cells}")
}

func (p *Program) getsBoard() bool {
	inFile := p.takesFile() && (p.FileTemplate == "" || strings.Contains(p.FileTemplate, "{board}"))
	onStdin := strings.Contains(p.Stdin, "{board}") || p.Stdin == "" && !p.takesArguments()
	return inFile || onStdin || p.Uses("{board}") || slices.Contains(p.Command, "{cells}")
}

// arguments returns the command with its placeholders filled in. Backslashes stay as they
// are: an argument is often a program's source.
func (p *Program) arguments(t Task, file string) (arguments []string) {
	for _, argument := range p.Command {
		if argument != "{cells}" {
			arguments = append(arguments, string(p.appendFilled(nil, argument, t, file)))
			continue
		}
		for _, tile := range t.Board.Tiles() {
			arguments = append(arguments, string(p.appendTile(nil, tile)))
		}
	}
	return arguments
}

// lines returns a template with its escapes read and its last line ended.
func lines(template string) string {
	template = strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\\`, `\`).Replace(cmp.Or(template, "{board}"))
	return strings.TrimSuffix(template, "\n") + "\n"
}

// appendFilled appends a template with its placeholders filled in. Other braces stay.
func (p *Program) appendFilled(dst []byte, template string, t Task, file string) []byte {
	for {
		before, after, found := strings.Cut(template, "{")
		dst = append(dst, before...)
		if !found {
			return dst
		}
		name, rest, closed := strings.Cut(after, "}")
		switch {
		case closed && name == "board":
			dst = p.appendBoard(dst, t.Board)
		case closed && name == "goal":
			dst = p.appendBoard(dst, t.Goal)
		case closed && name == "rows":
			dst = strconv.AppendInt(dst, int64(t.Board.Size().Rows()), 10)
		case closed && name == "columns":
			dst = strconv.AppendInt(dst, int64(t.Board.Size().Columns()), 10)
		case closed && name == "file":
			dst = append(dst, file...)
		default:
			dst, rest = append(dst, '{'), after
		}
		template = rest
	}
}

// appendBoard spells a board, with no newline at the end.
func (p *Program) appendBoard(dst []byte, b board.Board) []byte {
	size, betweenCells, betweenRows := b.Size(), " ", " "
	switch {
	case p.Style == Digits || p.Style == "" && size.Cells() <= mostDigitCells:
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
