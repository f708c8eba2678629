//go:build unix && large

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestLargeExamplesInTheDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	if len(pages) == 0 {
		t.Fatal("found no pages")
	}
	for _, page := range pages {
		t.Run(filepath.Base(page), func(t *testing.T) {
			if dir := runExamples(t, page); filepath.Base(page) == "searching.md" {
				drawn, err := os.ReadFile(filepath.Join(dir, "cost.svg"))
				if shown, _ := os.ReadFile("../../docs/cost.svg"); err != nil || !bytes.Equal(drawn, shown) {
					t.Error("docs/cost.svg is not what its command draws", err)
				}
			}
		})
	}
}
