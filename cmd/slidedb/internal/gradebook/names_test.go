package gradebook

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNamesAreAsShortAsTellsThemApart(t *testing.T) {
	paths := []string{"class/ada/", "class/ben/solver.py", "class/cy/solver.py", "x/src/main.py", "y/src/main.py", "./class/ada"}
	want := []string{"ada", "ben/solver.py", "cy/solver.py", "x/src/main.py", "y/src/main.py", "ada (2)"}
	if got := shortNames(paths); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestFeedbackFilesAreDistinctAndHarmless(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"", ".", "..", "a", "A", "a-2", "a/", "a_", "-rf", "../x", "José", strings.Repeat("é", 300)})
	rapid.Check(t, func(t *rapid.T) {
		var book Book
		for _, name := range rapid.SliceOf(rapid.OneOf(awkward, rapid.String())).Draw(t, "names") {
			book.Entries = append(book.Entries, &Entry{Name: name})
		}
		seen := map[string]bool{}
		for _, name := range book.FileNames() {
			if seen[strings.ToLower(name)] || filepath.Base(name) != name || len(name) > 255 ||
				strings.ContainsAny(name, " \x00\n\x1b$;*\\:\u202e") || strings.ContainsAny(name[:1], ".-") {
				t.Fatalf("%q", name)
			}
			seen[strings.ToLower(name)] = true
		}
	})
}
