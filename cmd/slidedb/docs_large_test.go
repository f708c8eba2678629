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
	plots := 0
	for _, page := range pages {
		t.Run(filepath.Base(page), func(t *testing.T) {
			if drawn, err := os.ReadFile(filepath.Join(runExamples(t, page), "cost.svg")); err == nil {
				plots++
				if shown, _ := os.ReadFile("../../docs/cost.svg"); !bytes.Equal(drawn, shown) {
					t.Error("docs/cost.svg is not what its command draws")
				}
			}
		})
	}
	if plots != 1 {
		t.Errorf("%d pages drew the plot", plots)
	}
}
