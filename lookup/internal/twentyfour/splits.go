package twentyfour

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// cornerSplits are for 5x5 with the blank in a corner. They are R. Clausecker's "small compound"
// (github.com/fuzxxl/24puzzle) turned half round, and share 14 patterns. The first is Korf and Felner's.
var cornerSplits = []string{
	"ccddd/ccddd/ccaaa/bbbaa/bbba.",
	"ccddd/ccddd/ccbaa/bbbaa/bbaa.",
	"ddddd/dcccc/ccaaa/bbbaa/bbba.",
	"ddddd/dcccc/ccbaa/bbbaa/bbaa.",
	"ddcca/ddcca/ddcca/bbbaa/bbba.",
	"bcddd/bcddd/bccaa/bccaa/bbaa.",
	"dddda/dccca/dccca/bbbaa/bbba.",
}

const (
	smallTiles = 4 // in a pattern, for tables that are built in hundredths of a second
	// Large patterns have seven tiles up to sevenTileCells, and past that six.
	sevenTileCells = 21
	// maxMegabytes bounds the large tables, unless a single split takes more.
	maxMegabytes = 360
)

func smallSplit(l symmetry.Layout) string { return bandSplits(l, smallTiles)[0] }

// largeSplits returns as many of the best splits as fit in maxMegabytes.
func largeSplits(l symmetry.Layout) string {
	if l.String() == "5x5-blank24" {
		return strings.ReplaceAll(strings.Join(cornerSplits, " "), "/", "")
	}
	tiles := 6
	if l.Size.Cells() <= sevenTileCells {
		tiles = 7
	}
	candidates := bandSplits(l, tiles)
	chosen := candidates[0]
	for _, split := range candidates[1:] {
		if more := chosen + " " + split; pattern.Megabytes(l, more) <= maxMegabytes {
			chosen = more
		}
	}
	return chosen
}

// bandSplits returns splits that take so many tiles at a time along bands of the board, the most
// compact first. Tiles that are neighbours get in each other's way most, which is what a table knows.
// Of two splits that are mirror images it keeps one, since a search looks in the mirror anyway.
func bandSplits(l symmetry.Layout, tiles int) (splits []string) {
	_, turns := symmetry.TurnsOf(l.Size.BlankFirst().Swap(0, l.Home))
	seen := map[string]bool{}
	for _, path := range bandPaths(l.Size.Rows(), l.Size.Columns()) {
		split := splitAlong(path, l.Home, tiles)
		if seen[split] {
			continue
		}
		splits = append(splits, split)
		for _, turn := range turns {
			mirrored := make([]int, len(path))
			for i, cell := range path {
				mirrored[i] = int(turn[cell])
			}
			seen[splitAlong(mirrored, l.Home, tiles)] = true
		}
	}
	slices.SortStableFunc(splits, func(a, b string) int { return cmp.Compare(contacts(l, b), contacts(l, a)) })
	return splits
}

// bandPaths returns orders of the cells. Each starts in a corner, goes along a band of a few rows or
// columns, and comes back along the next.
func bandPaths(rows, columns int) (paths [][]int) {
	for n := range 8 {
		alongRows, fromBottom, fromRight := n&4 != 0, n&2 != 0, n&1 != 0
		length, breadth := rows, columns
		if alongRows {
			length, breadth = columns, rows
		}
		for width := 2; width <= min(breadth, 4); width++ {
			var path []int
			for first := 0; first < breadth; first += width {
				for step := range length {
					for across := first; across < min(first+width, breadth); across++ {
						row, column := step, across
						if first/width%2 == 1 {
							row = length - 1 - step
						}
						if alongRows {
							row, column = column, row
						}
						if fromBottom {
							row = rows - 1 - row
						}
						if fromRight {
							column = columns - 1 - column
						}
						path = append(path, row*columns+column)
					}
				}
			}
			paths = append(paths, path)
		}
	}
	return paths
}

// splitAlong takes so many tiles at a time along a path. The patterns are lettered in reading
// order, so that equal splits are spelled alike.
func splitAlong(path []int, blank, tiles int) string {
	path = slices.DeleteFunc(slices.Clone(path), func(cell int) bool { return cell == blank })
	patterns := slices.Collect(slices.Chunk(path, tiles))
	slices.SortFunc(patterns, func(a, b []int) int { return cmp.Compare(slices.Min(a), slices.Min(b)) })
	split := []byte(strings.Repeat(".", len(path)+1))
	for i, cells := range patterns {
		for _, cell := range cells {
			split[cell] = 'a' + byte(i)
		}
	}
	return string(split)
}

// contacts counts the pairs of neighbouring cells that are in one pattern.
func contacts(l symmetry.Layout, split string) (count int) {
	columns := l.Size.Columns()
	for cell := range split {
		if cell%columns > 0 && split[cell] == split[cell-1] {
			count++
		}
		if cell >= columns && split[cell] == split[cell-columns] {
			count++
		}
	}
	return count
}
