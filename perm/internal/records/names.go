package records

import (
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A meaning is what a name says of the board that it stands with, whether it is the label of
// a line, the head of a column or the key of a field.
type meaning uint8

const (
	unknown meaning = iota
	aNoun           // state, tiles: words that go with either of those below
	aCase           // test, input: a start, or else its number
	aStart
	aGoal
)

func meaningOfWord(word string) meaning {
	switch word {
	case "board", "state", "puzzle", "tiles", "cells", "grid", "matrix", "configuration", "config", "position", "node",
		"layout", "arrangement", "array", "pos", "mat", "arr", "str", "string", "the", "my", "is", "of", "enter":
		return aNoun
	case "case", "test", "problem", "instance", "input", "example", "size", "sample", "exercise", "level", "scenario":
		return aCase
	case "start", "starting", "initial", "init", "begin", "original", "scramble", "scrambled", "shuffled", "current", "source", "src":
		return aStart
	case "goal", "target", "final", "end", "desired", "finish", "destination", "dest":
		return aGoal
	}
	return unknown
}

// wordAt returns the end of the word that begins at i. A capital begins a word of goalState.
func wordAt(text string, i int) int {
	end := i
	for end < len(text) && spelling.IsLetter(text[end]) && (end == i || text[end] >= 'a' || text[end-1] < 'a') {
		end++
	}
	return end
}

// knownWords reads the words at the start of a text for as long as they are known and agree.
// It returns what they mean together, whether "goal" itself is among them, and where they end.
func knownWords(text string) (m meaning, saysGoal bool, end int) {
	for i := 0; ; {
		wordEnd := wordAt(text, i)
		word := strings.ToLower(text[i:wordEnd])
		next := meaningOfWord(word)
		if next == unknown || min(m, next) == aStart && max(m, next) == aGoal {
			return m, saysGoal, end
		}
		m, saysGoal, end = max(m, next), saysGoal || word == "goal", wordEnd
		i = end
		if i < len(text) && contains(" _-.", text[i]) {
			i++
		}
	}
}

// meaningOf returns what a whole name means.
func meaningOf(name string) (m meaning, saysGoal bool) {
	name = strings.Trim(name, " _#:")
	if m, saysGoal, end := knownWords(name); end == len(name) {
		return m, saysGoal
	}
	return unknown, false
}

// namesGoal reports whether a text is nothing but a name such as "Goal state" or "target".
func namesGoal(text string) bool {
	m, _ := meaningOf(text)
	return m == aGoal && mentionsGoal(text)
}

func mentionsGoal(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "goal") || strings.Contains(text, "target")
}
