package input

import (
	"errors"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestAPreviewNeverLetsARowLoseItsGoal(t *testing.T) {
	b := board.MustParse("123456780")
	standard, _ := lookup.NewSolver(b, nil)
	spiral, _ := standard.WithGoal(b.Size().Spiral())
	for name, c := range map[string]struct {
		stated     bool // whether the first record has a field for its goal
		bytes      int
		stall      bool
		wantColumn bool // and otherwise an error for the second
	}{
		"a short input":                   {wantColumn: true},
		"a long input with the field":     {stated: true, bytes: previewBytes, wantColumn: true},
		"a long input without it":         {bytes: previewBytes},
		"a stalling input with the field": {stated: true, stall: true, wantColumn: true},
		"a stalling input without it":     {stall: true},
	} {
		var columns record.Meaning
		var visited []Item
		feed := Feed{onStall: new(func())}
		p := NewPreview(feed, record.Meaning{}, func(it *Item) *Item { return it },
			func(m record.Meaning) error { columns = m; return nil },
			func(it *Item) error { visited = append(visited, *it); return nil })
		err := p.Add(&Item{Board: b, Solver: standard, stated: record.Meaning{Goal: c.stated}}, c.bytes)
		if c.stall {
			(*feed.onStall)()
		}
		if err = errors.Join(err, p.Add(&Item{Board: b, Solver: spiral}, 0), p.End()); err != nil || len(visited) != 2 {
			t.Fatalf("%s: visited %d, %v", name, len(visited), err)
		}
		if columns != (record.Meaning{Goal: c.wantColumn}) || errors.Is(visited[1].Err, ErrNoColumn) == c.wantColumn {
			t.Errorf("%s: the columns are %+v, and the second record has %v", name, columns, visited[1].Err)
		}
	}
}
