package pattern

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// drawn builds the tables of a split that is written in rows, and returns the layout's own goal.
func drawn(picture string) (*Tables, board.Board) {
	rows := strings.Split(picture, "/")
	split := strings.Join(rows, "")
	goal := must(board.NewSize(len(rows), len(rows[0]))).BlankFirst().Swap(0, strings.IndexByte(split, '.'))
	return must(Build(context.Background(), symmetry.LayoutOf(goal), split, nil)), goal
}

// naiveValues searches whole boards, on which the other tiles are all alike and move for nothing.
// Its keys have a pattern's tiles by their homes, '_' for the blank and '-' for the others.
func naiveValues(goal board.Board, home Cells) map[string]int {
	start := bytes.Repeat([]byte{'-'}, goal.Size().Cells())
	for cell := range start {
		if home.Has(cell) {
			start[cell] = byte(cell)
		}
	}
	start[goal.Blank()] = '_'
	values, all := map[string]int{}, detour.ExitsOf(goal.Size(), method.UDLR)
	for value, level := 0, []string{string(start)}; len(level) > 0; value++ {
		var next []string
		for ; len(level) > 0; level = level[1:] {
			if _, seen := values[level[0]]; seen {
				continue
			}
			values[level[0]] = value
			blank := strings.IndexByte(level[0], '_')
			for _, e := range all[blank*4:][:4] {
				cells := []byte(level[0])
				cells[blank], cells[e.To] = cells[e.To], '_'
				if e.Legal && cells[blank] == '-' {
					level = append(level, string(cells))
				} else if e.Legal {
					next = append(next, string(cells))
				}
			}
		}
		level = next
	}
	return values
}

func TestEntriesAreThoseOfANaiveSearch(t *testing.T) {
	for _, picture := range []string{"aaa/aab/bb.", "abc/a.c/abc", "ab/ab/a./ab", "aa/bb/bb/cc/c.", "aab/abb/cbc/c.c", "aab/bcc/dde/eff/ggh/hh."} {
		tables, goal := drawn(picture)
		for i := range tables.Patterns {
			p := tables.Patterns[i]
			entries := map[[2]int]bool{}
			for cells, want := range naiveValues(goal, p.Home) {
				covered, list := Cells(0), []uint8{}
				for cell, tile := range []byte(cells) {
					if tile < MaxCells {
						covered, list = covered|1<<cell, append(list, uint8(p.Home.Before(int(tile))))
					}
				}
				entry := [2]int{p.Row(covered, strings.IndexByte(cells, '_')), orderOf(list)}
				if !entries[entry] {
					if got, ok := tables.walkHome(p, entry[0], list); !ok || got != want {
						t.Fatalf("%s: %q has the value %d (%t), want %d", picture, cells, got, ok, want)
					}
				}
				entries[entry] = true
			}
			if len(entries) != len(p.List)*Orders(p.Home.Len()) {
				t.Errorf("%s: pattern %d has %d entries of %d in use", picture, i, len(entries), len(p.List)*Orders(p.Home.Len()))
			}
		}
	}
}

func TestVerifyFindsAnyWrongEntry(t *testing.T) {
	tables, _ := drawn("aaa/aab/bb.")
	if err := tables.Verify(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 30 {
		p := tables.Patterns[n%2]
		row, order := random.IntN(len(p.List)), random.IntN(Orders(p.Home.Len()))
		if n < 2 {
			row, order = tables.goalRow(p), 0
		}
		p.Entries[row*p.RowBytes+order/8] ^= 1 << (order % 8)
		if err := tables.Verify(t.Context(), nil); !errors.Is(err, blockfile.ErrCorrupt) {
			t.Errorf("row %d, order %d: %v", row, order, err)
		}
		p.Entries[row*p.RowBytes+order/8] ^= 1 << (order % 8)
	}
}

func TestWrongFilesAreRefused(t *testing.T) {
	tables, goal := drawn("aaa/aab/bb.")
	for name, c := range map[string]struct {
		key, value string
		cut        int
		want       error
	}{
		"a tile left out": {"patterns", "aaaaabbz.", 0, blockfile.ErrCorrupt},
		"a long pattern":  {"patterns", "aaaaaaab.", 0, blockfile.ErrCorrupt},
		"another blank":   {"patterns", "aaaaabb.b", 0, blockfile.ErrCorrupt},
		"another split":   {"patterns", "aaaabbbb.", 0, blockfile.ErrCorrupt},
		"a huge goal":     {"goal", must(board.NewSize(5, 5)).Standard().String(), 0, blockfile.ErrCorrupt},
		"a short block":   {"size", "3x3", 8, blockfile.ErrCorrupt},
		"another metric":  {"metric", "multi-tile", 0, blockfile.ErrNewer},
	} {
		path := filepath.Join(t.TempDir(), "patterns.db")
		header := map[string]string{"encoding": encoding, "metric": "single-tile", "size": "3x3", "goal": goal.String(), "patterns": tables.splits}
		header[c.key] = c.value
		block := func(n int) ([]byte, error) { return tables.Patterns[n].Entries[c.cut:], nil }
		err := blockfile.Write(t.Context(), path, blockfile.Content{Header: header, Blocks: 2, Block: block, Raw: true}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if _, _, err := FromFile(must(blockfile.Open(path))); !errors.Is(err, c.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
