package records

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// spell writes rows of tiles with a format for each tile, and marks between cells and rows.
func spell(tiles []int, columns int, format, betweenCells, betweenRows string) string {
	var text strings.Builder
	for i, tile := range tiles {
		if i%columns > 0 {
			text.WriteString(betweenCells)
		} else if i > 0 {
			text.WriteString(betweenRows)
		}
		if strings.Contains(format, "d") {
			fmt.Fprintf(&text, format, tile)
		} else {
			fmt.Fprintf(&text, format, float64(tile))
		}
	}
	return text.String()
}

// inOrder returns a solved board, whose first rows look most like a smaller one.
func inOrder(cells int, blankFirst bool) []int {
	tiles := make([]int, cells)
	for i := range tiles {
		tiles[i] = (i + 1) % cells
		if blankFirst {
			tiles[i] = i
		}
	}
	return tiles
}

func TestEverySpellingAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 12))
	for _, size := range [][2]int{{4, 4}, {2, 8}, {8, 2}, {5, 5}, {9, 9}, {2, 9}, {9, 4}, {10, 10}, {11, 11}, {3, 16}, {17, 17}, {128, 2}, {128, 3}, {60, 4}, {2, 128}} {
		rows, columns := size[0], size[1]
		shuffled, backwards := random.Perm(rows*columns), inOrder(rows*columns, true)
		slices.Reverse(backwards)
		boards := [][]int{inOrder(rows*columns, false), inOrder(rows*columns, true), shuffled, backwards, random.Perm(rows * columns), random.Perm(rows * columns)}
		spellings := map[string]func([]int) string{
			"printed":       func(b []int) string { return spell(b, columns, "%d", " ", "/") },
			"grid":          func(b []int) string { return spell(b, columns, "%4d", "", "\n") },
			"double-spaced": func(b []int) string { return spell(b, columns, "%d", " ", "\n\n") },
			"sheet":         func(b []int) string { return spell(b, columns, "%d", ",", "\n") },
			"savetxt":       func(b []int) string { return spell(b, columns, "%.4e", " ", "\n") },
			"lists":         func(b []int) string { return "[[" + spell(b, columns, "%d", ", ", "],\n [") + "]]" },
			"indented": func(b []int) string {
				return "[\n [\n  " + spell(b, columns, "%d", ",\n  ", "\n ],\n [\n  ") + "\n ]\n]"
			},
			"floats":        func(b []int) string { return "array([[" + spell(b, columns, "%.0f.", ", ", "],\n [") + "]])" },
			"list a row":    func(b []int) string { return "[" + spell(b, columns, "%d", ", ", "]\n[") + "]" },
			"ruled":         func(b []int) string { return "| " + spell(b, columns, "%d", " | ", " |\n+---+\n| ") + " |" },
			"size line":     func(b []int) string { return fmt.Sprintln(rows, columns) + spell(b, columns, "%d", " ", "\n") },
			"size and list": func(b []int) string { return fmt.Sprintf("%dx%d\n", rows, columns) + spell(b, 1, "%d", "", " ") },
			"object":        func(b []int) string { return `{"board": [[` + spell(b, columns, "%d", ",", "],[") + "]]}" },
		}
		if rows == columns {
			spellings["flat"] = func(b []int) string { return spell(b, 1, "%d", "", " ") }
			spellings["flat list"] = func(b []int) string { return "[" + spell(b, 1, "%d", "", ", ") + "]" }
			spellings["wrapped"] = func(b []int) string { return "[" + spell(b, 18, "%3d", " ", "\n ") + "]" }
			spellings["side line"] = func(b []int) string { return fmt.Sprintln(rows) + spell(b, columns, "%d", " ", "\n") }
			spellings["cell a line"] = func(b []int) string { return fmt.Sprintln(rows) + spell(b, 1, "%d", "", "\n") }
		}
		for name, spelled := range spellings {
			var texts []string
			for _, b := range boards {
				texts = append(texts, spelled(b))
			}
			files := []string{strings.Join(texts, "\n"), strings.Join(texts, "\n\n")}
			if name == "lists" || name == "flat list" || name == "wrapped" {
				files = append(files, "["+strings.Join(texts, ",\n")+"]")
			}
			for _, file := range files {
				r := newReader(strings.NewReader(file), Options{})
				for i, want := range boards {
					if rec, err := r.Read(); err != nil || rec.Grid.Columns != columns || !slices.Equal(rec.Grid.Tiles(), want) {
						t.Errorf("%dx%d as %s: board %d is %v: %v, %v", rows, columns, name, i, rec.Grid.Size, rec.Err, err)
						break
					}
				}
			}
		}
	}
}

func TestHexDigits(t *testing.T) {
	const want = "1234/5678/9abc/def0"
	expect(t, Options{}, map[string]string{
		"123456789ABCDEF0\n0x123456789abcdef0\n123456789abcdef_": want + " | " + want + " | " + want,
		"1234/5678/9ABC/DEF0\n1234\n5678\n9abc\ndef0":            want + " | " + want,
		"1 2 3 4\n5 6 7 8\n9 A B C\nD E F 0":                     want,
		"0x123456789abcdef":                                      "0123/4567/89ab/cdef",
		"123456789abcdee0":                                       "1! tile 14 is repeated",
		"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 B":                  want,
		"1 2 3 4 5 6 7 a 0":                                      `1! "a" is not a tile`,
	})
}

func TestTheLimitOfSize(t *testing.T) {
	largest, past := inOrder(128*128, false), inOrder(129*129, false)
	expect(t, Options{}, map[string]string{
		"128\n" + spell(largest, 128, "%d", " ", "\n"):           "128x128",
		spell(largest, 1, "%d", "", " "):                         "128x128",
		spell(past, 1, "%d", "", " ") + "\n" + A:                 "1! limit is 128 | " + A,
		spell(past, 129, "%d", " ", "\n") + "\n" + A:             "1! limit is 128 | " + A,
		"129\n" + spell(past, 129, "%d", " ", "\n"):              "2! limit is 128",
		spell(inOrder(2*129, false), 2, "%d", " ", "\n"):         "1! limit is 128",
		spell(inOrder(300*300, false), 300, "%d", " ", "\n") + A: "1! fatal: the grid is too large",
		strings.Repeat("1 ", spelling.MaxText/4) + "\n" + A:      "1! limit is 128 | " + A,
	})
}

func TestARowThatComesTooLateIsAnError(t *testing.T) {
	first, rest, _ := strings.Cut(spell(inOrder(81, true), 9, "%d", " ", "\n"), "\n")
	r := newReader(io.MultiReader(strings.NewReader(first+"\n"), strings.NewReader(rest+"\n"+A)), Options{})
	if rec, err := r.Read(); err != nil || rec.Grid.Cells() != 9 {
		t.Fatal(rec, err)
	}
	if rec, err := r.Read(); err != nil || rec.Line != 2 || !errors.Is(rec.Err, spelling.ErrNeedSize) {
		t.Fatal(rec, err)
	}
	if got := transcript(r); !slices.Equal(got, []string{A}) {
		t.Error(got)
	}
}

func TestAGridDoesNotSplitWhereAReadEnds(t *testing.T) {
	grid := spell(inOrder(81, true), 9, "%d", " ", "\n")
	for shift := range 40 {
		got := transcript(newReader(strings.NewReader(strings.Repeat(" ", readSize-shift)+"\n"+grid), Options{}))
		if !slices.Equal(got, []string{"9x9"}) {
			t.Errorf("%d bytes before the end of a read: %q", shift, got)
		}
	}
}
