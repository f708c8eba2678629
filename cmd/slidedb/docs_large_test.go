//go:build unix && large

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// picturesOf names those that a page shows and its commands draw.
var picturesOf = map[string][]string{"searching.md": {"cost.svg", "steps.svg", "tree.svg"}, "heuristics.md": {"error.svg"}}

func TestLargeExamplesInTheDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	if len(pages) == 0 {
		t.Fatal("found no pages")
	}
	for _, page := range pages {
		t.Run(filepath.Base(page), func(t *testing.T) {
			dir := runExamples(t, page)
			for _, name := range picturesOf[filepath.Base(page)] {
				drawn, err := os.ReadFile(filepath.Join(dir, name))
				if shown, _ := os.ReadFile(filepath.Join("../../docs", name)); err != nil || !bytes.Equal(drawn, shown) {
					t.Errorf("docs/%s is not what its command draws: %v", name, err)
				}
			}
		})
	}
}
