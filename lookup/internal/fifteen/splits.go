package fifteen

import (
	"slices"
	"strings"

	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// smallSplit makes tables of a few megabytes, built in hundredths of a second.
func smallSplit(l symmetry.Layout) string {
	if better := betterSmallSplit(l); better != "" {
		return strings.ReplaceAll(better, "/", "")
	}
	return inReadingOrder(l, 6)
}

// largeSplit makes tables of up to a few hundred megabytes, built in seconds, that take a thirtieth
// of the nodes. No other split of eight and seven that was tried on 4x4 does better.
func largeSplit(l symmetry.Layout) string { return inReadingOrder(l, pattern.MaxTiles) }

// inReadingOrder returns the split that takes so many tiles at a time.
func inReadingOrder(l symmetry.Layout, tiles int) string {
	split := make([]byte, l.Size.Cells()-1)
	for i := range split {
		split[i] = 'a' + byte(i/tiles)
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
