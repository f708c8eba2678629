package class

import (
	"path/filepath"
	"slices"
	"strings"
)

// This file reads, from the command and the build, which files a submission is expected to have.

// namesFolder reports whether the command expects a folder of some name, as python3 src/solver.py,
// make -C src and java puzzle.Solver do.
func (c Class) namesFolder(name string) bool {
	p := c.Exam.Program
	module, _ := p.Function()
	texts := []string{p.Dir, module}
	if len(p.Command) > 0 {
		texts = slices.Concat(texts, p.Command[1:], []string{filepath.Dir(p.Command[0])})
	}
	for _, word := range words(append(texts, outputFlag().ReplaceAllString(c.Build, ""))...) {
		word = strings.TrimPrefix(strings.TrimPrefix(filepath.ToSlash(word), placeholder+"/"), "./")
		first, _, _ := strings.Cut(word, "/")
		if first == name || strings.HasPrefix(word, name+".") && !isFileName(word) {
			return true
		}
	}
	return false
}

// outputFlag matches the name of what a compiler makes, which is no part of a submission.
var outputFlag = lazyRegexp(`\s-o\s*\S+`)

// words splits arguments and lines of the shell into what may be paths.
func words(texts ...string) []string {
	return strings.FieldsFunc(strings.Join(texts, " "), func(c rune) bool { return strings.ContainsRune(" \t\n=,;<>|&()'\"", c) })
}

// sources are the extensions by which a word of a command is known to be a file of the submission.
var sources = strings.Fields(".py .c .cc .cpp .cxx .go .java .jar .js .mjs .cjs .ts .rs .rb .sh .pl .hs .kt .cs .lua .jl .r .lisp .ml")

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isFileName(word string) bool {
	return filepath.IsLocal(word) && slices.Contains(sources, extension(word)) && !strings.Contains(word, "{")
}

func fileNames(texts ...string) []string {
	return slices.DeleteFunc(words(texts...), func(word string) bool { return !isFileName(word) })
}

// buildFiles returns the names and patterns of the files that the build starts from.
func (c Class) buildFiles() []string {
	names := fileNames(outputFlag().ReplaceAllString(c.Build, ""))
	if slices.Contains(words(c.Build), "make") && !strings.Contains(c.Build, "-C") {
		names = append(names, "Makefile")
	}
	return names
}

// runFiles returns the names of the files that the command runs.
func (c Class) runFiles() []string {
	p := c.Exam.Program
	module, _ := p.Function()
	names := fileNames(p.Command...)
	for _, name := range []string{module, p.Name()} {
		isPath := name == module || filepath.Base(name) != name
		if isPath && filepath.IsLocal(name) && !strings.Contains(name, "{") {
			names = append(names, name)
		}
	}
	return names
}
