//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestREADME(t *testing.T) { runExamples(t, "../../README.md") }

var fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)(?: file=(\\S+))?\n(.*?)^```$")

// runExamples goes through a page in a new directory, which it returns. It saves each block
// marked file=NAME, and runs each $ line of a console block, which must print the lines below it.
func runExamples(t *testing.T, page string) string {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	dir, ran := t.TempDir(), 0
	for _, block := range fencedBlock.FindAllStringSubmatch(string(text), -1) {
		language, file, body := block[1], block[2], block[3]
		if file != "" {
			if err := os.WriteFile(filepath.Join(dir, file), []byte(body), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if language != "console" {
			continue
		}
		for _, example := range regexp.MustCompile(`(?m)^\$ `).Split(body, -1)[1:] {
			line, want, _ := strings.Cut(example, "\n")
			shell := exec.CommandContext(t.Context(), "sh", "-c", line)
			shell.Dir = dir
			if got, err := shell.CombinedOutput(); string(got) != want {
				t.Errorf("$ %s\n%s(%v), but the page has:\n%s", line, got, err, want)
			}
			ran++
		}
	}
	if want := strings.Count(string(text), "\n$ "); ran != want {
		t.Errorf("ran %d of the page's %d commands", ran, want)
	}
	return dir
}
