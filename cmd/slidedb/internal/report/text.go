// Package report lays results out for people, as text or a plot, and grades for CI.
package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/perm/board"
)

// width is the number of columns that text tries to keep within.
const width = 80

// Number returns a count with commas between its thousands.
func Number[T int | int64 | uint64](n T) string {
	digits := strconv.FormatUint(uint64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func plural[T int | uint64](n T, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// GoalName returns a goal, with its name if it has one. The name alone stands for a large one.
func GoalName(goal board.Board) string {
	if name := goal.GoalName(); name != "" && goal.Size().Cells() > 25 {
		return fmt.Sprintf("%s (%v)", name, goal.Size())
	} else if name != "" {
		return fmt.Sprintf("%v (%s)", goal, name)
	}
	return goal.String()
}

// Goal returns the line that says which goal was used.
func Goal(goal board.Board) string { return "Goal: " + GoalName(goal) }

func meaning(notation board.Notation) string {
	switch notation {
	case board.TileNotation:
		return "where the tile goes"
	case board.NumberNotation:
		return "the tiles to slide"
	case board.CellNotation:
		return "the row and column of each tile to slide"
	}
	return "where the blank goes"
}

// outcome returns PASS or FAIL, in colour if asked.
func outcome(passed, colour bool) string {
	word, code := "FAIL", 31
	if passed {
		word, code = "PASS", 32
	}
	if colour {
		return fmt.Sprintf("\x1b[1;%dm%s\x1b[0m", code, word)
	}
	return word
}

// wrap breaks text into lines that fit, the later ones with an indent.
func wrap(text, indent string) string {
	var wrapped strings.Builder
	used := 0
	for i, word := range strings.Split(text, " ") {
		length := utf8.RuneCountInString(word)
		if i > 0 && used+1+length > width {
			wrapped.WriteString("\n" + indent)
			used = len(indent)
		} else if i > 0 {
			wrapped.WriteByte(' ')
			used++
		}
		wrapped.WriteString(word)
		used += length
	}
	return wrapped.String() + "\n"
}

// columns lays out a table with its cells aligned to the right.
func columns(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		var line string
		for i, cell := range row {
			line += fmt.Sprintf("  %*s", widths[i], cell)
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}

// strip draws boards side by side, indented, as many to a line as fit, each under its caption.
// All captions have the same number of lines.
func strip(boards []board.Board, caption func(i int) string) string {
	var panels [][]string
	panelWidth := 0
	for i, b := range boards {
		panels = append(panels, strings.Split(caption(i)+"\n"+strings.TrimSuffix(b.Draw(), "\n"), "\n"))
		for _, line := range panels[i] {
			panelWidth = max(panelWidth, utf8.RuneCountInString(line)+2)
		}
	}
	var text strings.Builder
	for row := range slices.Chunk(panels, max(1, width/panelWidth)) {
		for i := range row[0] {
			line := "  "
			for _, panel := range row {
				line += fmt.Sprintf("%-*s", panelWidth, panel[i])
			}
			text.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	return text.String()
}

// excerpt returns the start of what a user or a program wrote, indented and made harmless.
func excerpt(text string, lines int) string {
	var quoted strings.Builder
	for line := range strings.Lines(strings.TrimRight(text, "\r\n")) {
		lines--
		if lines < 0 {
			return quoted.String() + "  | …\n"
		}
		line = strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "  ")
		quoted.WriteString(strings.TrimRight("  | "+record.Printable(shorten(line, 150)), " ") + "\n")
	}
	return quoted.String()
}

func shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// Command returns words as a line that a POSIX shell reads back as the same words.
func Command(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case record.Printable(word) != word:
			quoted[i] = "$'"
			for _, c := range []byte(word) {
				if c < ' ' || c > '~' || c == '\'' || c == '\\' {
					quoted[i] += fmt.Sprintf(`\%03o`, c)
				} else {
					quoted[i] += string(rune(c))
				}
			}
			quoted[i] += "'"
		case word != "" && strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_./:,+") == "":
			quoted[i] = word
		default:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
