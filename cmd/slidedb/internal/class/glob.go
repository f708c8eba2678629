package class

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// A Glob is a pattern that seems to have filled a command with several submissions, of
// which an interpreter would run only the first.
type Glob struct {
	Pattern string
	Certain bool // or else the files may well be the parts of one program
}

// Split returns the pattern of the submissions, and what the file is called in the copy of
// one. Where each has a folder, that is the submission, for the file may need its neighbours.
func (g Glob) Split() (submissions, file string) {
	at := strings.LastIndexByte(g.Pattern, '*')
	if rest, inFolder := strings.CutPrefix(g.Pattern[at+1:], string(filepath.Separator)); inFolder {
		return g.Pattern[:at+1], rest
	}
	return g.Pattern, placeholder
}

// FindGlob returns the Glob in a program, which is zero if there is none.
func FindGlob(p *runner.Program) Glob {
	if module, _ := p.Function(); isPattern(p, module) {
		return Glob{module, true}
	}
	leading := 0 // words so far that are not flags
	for i, word := range p.Command {
		if isPattern(p, word) && !strings.HasSuffix(word, "*") { // as Java's class path does
			return Glob{word, leading <= 1}
		}
		if i+1 < len(p.Command) && exists(p.Path(word)) && exists(p.Path(p.Command[i+1])) {
			pattern, sameName := patternOf(word, p.Command[i+1])
			files := 0
			for ; i+files < len(p.Command); files++ {
				if fits, _ := filepath.Match(pattern, p.Command[i+files]); !fits {
					break
				}
			}
			if all, _ := filepath.Glob(p.Path(pattern)); files > 2 || files > 1 && (sameName || len(all) == files) {
				return Glob{pattern, leading <= 1 && (sameName || files > 2 && filepath.Dir(word) != ".")}
			}
		}
		if !strings.HasPrefix(word, "-") {
			leading++
		}
	}
	return Glob{}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isPattern reports whether a word is a pattern for several files that no shell has expanded.
func isPattern(p *runner.Program, word string) bool {
	if !strings.Contains(word, "*") || exists(p.Path(word)) {
		return false
	}
	all, _ := filepath.Glob(p.Path(word))
	return len(all) > 1
}

// patternOf returns a pattern for two paths of one depth and extension, or "" if they are
// not such, and whether their base names agree.
func patternOf(a, b string) (pattern string, sameName bool) {
	these, those := strings.Split(filepath.ToSlash(a), "/"), strings.Split(filepath.ToSlash(b), "/")
	if len(these) != len(those) || slices.Equal(these, those) || filepath.Ext(a) != filepath.Ext(b) {
		return "", false
	}
	for i := range these {
		if these[i] != those[i] {
			these[i] = "*"
		}
	}
	sameName = filepath.Base(a) == filepath.Base(b)
	if !sameName {
		these[len(these)-1] += filepath.Ext(a)
	}
	return filepath.FromSlash(strings.Join(these, "/")), sameName
}
