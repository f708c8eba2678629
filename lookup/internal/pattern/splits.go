package pattern

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// A Tier is one of the two sets of tables that each layout has.
type Tier uint8

// The tiers.
const (
	Small Tier = iota // a few megabytes, built in hundredths of a second
	Large             // up to a few hundred, built in seconds, for a thirtieth of the nodes
)

var smallTables sync.Map // Layout to func() *Tables

// SmallTables returns the Small tables of a layout, which are kept for the life of the program.
func SmallTables(layout symmetry.Layout) *Tables {
	get, ok := smallTables.Load(layout)
	if !ok {
		get, _ = smallTables.LoadOrStore(layout, sync.OnceValue(func() *Tables {
			t, _ := Build(context.Background(), layout, Small, nil) // only a context could fail it
			return t
		}))
	}
	return get.(func() *Tables)()
}

// Megabytes returns the size of the Large tables of a layout.
func Megabytes(layout symmetry.Layout) int {
	t, _ := newTables(layout, splitOf(layout, Large)) // a test tries every split
	return int(t.Entries() / 8e6)
}

// splitOf returns the patterns of a tier. As a rule they are the tiles in reading order, by
// eights for the Large tier and by sixes for the Small. No split of eight and seven that was
// tried on 4x4 does better. A file names its own split, so these may change.
func splitOf(l symmetry.Layout, tier Tier) string {
	if better := betterSmallSplit(l); tier == Small && better != "" {
		return strings.ReplaceAll(better, "/", "")
	}
	split := make([]byte, l.Size.Cells()-1)
	for i := range split {
		split[i] = 'a' + byte(i/[...]int{Small: 6, Large: maxTiles}[tier])
	}
	return string(slices.Insert(split, l.Home, '.'))
}

// betterSmallSplit has what exchanging tiles between patterns led to, for as long as that
// saved nodes on random boards. They take down to a quarter of the rule's.
func betterSmallSplit(l symmetry.Layout) string {
	return map[string]string{
		"4x4-blank15": "aaab/aaab/ccbb/cbb.",
		"4x4-blank14": "aaab/aaab/ccbb/cb.b",
		"4x4-blank10": "aaaa/aabb/cb.b/ccbb",
		"5x3-blank14": "aaa/aaa/ccb/bbb/bb.",
		"5x3-blank13": "aaa/baa/bba/bbb/c.c",
		"5x3-blank11": "aaa/aaa/bbc/bb./bbc",
		"5x3-blank10": "aaa/aaa/bbb/b.c/bbc",
		"5x3-blank8":  "caa/caa/aa./bbb/bbb",
		"5x3-blank7":  "aaa/caa/c.a/bbb/bbb",
		"7x2-blank13": "aa/aa/aa/bc/bb/bb/b.",
		"7x2-blank11": "aa/aa/aa/cb/bb/b./bb",
		"7x2-blank7":  "ca/aa/aa/a./bb/bb/bb",
		"8x2-blank11": "aa/aa/aa/bb/bc/c./cc/cc",
		"8x2-blank9":  "aa/aa/aa/bb/b./cc/cc/cc",
	}[l.String()]
}
