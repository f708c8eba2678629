package validate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// MoveWords are the words or numbers that stand for up, down, left and right, in that order.
// Letter case does not matter. The zero MoveWords leave the English words and letters.
type MoveWords [4]string

// MarshalText returns the words with commas between them, or nothing for the zero MoveWords.
func (w MoveWords) MarshalText() ([]byte, error) {
	if w == (MoveWords{}) {
		return nil, nil
	}
	return []byte(strings.Join(w[:], ",")), nil
}

// UnmarshalText reads four different words with commas between them, such as "N,S,W,E".
func (w *MoveWords) UnmarshalText(text []byte) error {
	words := strings.Split(string(text), ",")
	if len(words) != len(w) {
		return fmt.Errorf("%.60q must be four words, for up, down, left and right, as in N,S,W,E", text)
	}
	for i, word := range words {
		word = strings.TrimSpace(word)
		if word == "" || strings.ContainsFunc(word, partsWords) {
			return fmt.Errorf("%.60q cannot stand for a move: give one word, number or sign", word)
		}
		if slices.ContainsFunc(words[:i], func(earlier string) bool { return strings.EqualFold(earlier, word) }) {
			return fmt.Errorf("%.60q stands for two directions", word)
		}
		words[i] = word
	}
	*w = MoveWords(words)
	return nil
}

func partsWords(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`()[]{}"':;`, c) }
