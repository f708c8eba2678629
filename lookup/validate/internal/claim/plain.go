package claim

import (
	"math"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// readPlain is a fast readProse for the answers that come by the million, or have millions
// of moves: one claim, and no other word.
func readPlain(text string, q *Question) (Answer, bool) {
	if steps, ok := readLetters(text, q.Notation); ok {
		return Answer{Form: Path, Count: len(steps), Steps: steps}, true
	}
	bare := strings.TrimFunc(text, isWrapping)
	switch {
	case bare == "":
		return Answer{Form: Path}, true
	case bare == "unsolvable" || bare == "-1":
		return Answer{Form: Unsolvable}, true
	case q.Notation == board.NumberNotation:
		steps, ok := readTiles(bare, q.Start.Size())
		return Answer{Form: Path, Count: len(steps), Steps: steps}, ok
	case isDigit(bare[0]):
		if len(bare) >= min(q.Start.Size().Cells()-1, 8) || digitsAt(bare) < len(bare) { // perhaps a board
			return Answer{}, false
		}
		return Answer{Form: Count, Count: atoi(bare)}, true
	}
	return readDirections(bare, q.Notation)
}

func isWrapping(c rune) bool {
	switch c {
	case ' ', '\t', '\r', '\n', '[', ']', '(', ')', '{', '}', '"', '\'', '`':
		return true
	}
	return false
}

// isGap reports whether a byte may stand between the items of a plain list.
func isGap(c byte) bool { return c == ' ' || c == ',' || c == '\'' || c == '"' || c == '\n' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func digitsAt(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// atoi reads digits, and gives math.MaxInt32 for any more than that.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits) // the greatest int, if there are too many
	return min(n, math.MaxInt32)
}

// moveOf returns the move that a letter stands for in either case, and its word.
func moveOf(letter byte) (board.Move, string) {
	switch letter | 0x20 {
	case 'u':
		return board.Up, "up"
	case 'd':
		return board.Down, "down"
	case 'l':
		return board.Left, "left"
	case 'r':
		return board.Right, "right"
	}
	return board.Move{}, ""
}

// letters has the move of each letter. No word for a move is made of these alone.
var letters = [256]board.Move{
	'U': board.Up, 'D': board.Down, 'L': board.Left, 'R': board.Right,
	'u': board.Up, 'd': board.Down, 'l': board.Left, 'r': board.Right,
}

// readLetters reads the commonest answer, such as UULDR.
func readLetters(text string, notation board.Notation) ([]Step, bool) {
	if text == "" || letters[text[len(text)-1]] == (board.Move{}) || letters[text[0]] == (board.Move{}) || notation == board.NumberNotation {
		return nil, false
	}
	steps := make([]Step, len(text))
	for i := range steps {
		m := letters[text[i]]
		if m == (board.Move{}) {
			return nil, false
		}
		steps[i].Move = m
	}
	if notation == board.TileNotation {
		reverse(steps)
	}
	return steps, true
}

// reverse turns the moves of tiles into those of the blank.
func reverse(steps []Step) {
	for i := range steps {
		steps[i].Move = steps[i].Move.Opposite()
	}
}

// directionAt reads the direction that text begins with, as in "R", "right" or "R29". Its
// length is 0 if there is none.
func directionAt(text string) (m board.Move, times, length int, how spelling) {
	m, word := moveOf(text[0])
	switch {
	case word == "":
		return m, 0, 0, 0
	case len(text) >= len(word) && text[1]|0x20 == word[1] && strings.EqualFold(text[:len(word)], word):
		length, how = len(word)+wardsAt(text[len(word):]), inWords
	default:
		length, how = 1, inLetters
	}
	digits := digitsAt(text[length:])
	if digits == 0 {
		return m, 1, length, how
	}
	if times = atoi(text[length : length+digits]); times == 0 {
		return m, 0, 0, 0
	}
	return m, times, length + digits, how
}

// wardsAt returns the length of the ending that makes "upward" or "upwards" of "up", or 0.
func wardsAt(text string) int {
	switch {
	case len(text) < 4 || text[0]|0x20 != 'w' || !strings.EqualFold(text[:4], "ward"):
		return 0
	case len(text) > 4 && text[4]|0x20 == 's':
		return 5
	}
	return 4
}

// readDirections reads a list that is all letters or all words: R2U2L, or ['Up', 'Left'].
func readDirections(text string, notation board.Notation) (Answer, bool) {
	l := listing{steps: make([]Step, 0, min(len(text), 64))}
	for text != "" {
		if isGap(text[0]) {
			text = text[1:]
			continue
		}
		m, times, length, how := directionAt(text)
		if l.spelling |= how; length == 0 || l.spelling != how {
			return Answer{}, false
		}
		l.add(Step{Move: m}, times)
		text = text[length:]
	}
	if notation == board.TileNotation {
		reverse(l.steps)
	}
	return l.answer(), len(l.steps) > 0
}

// readTiles reads a list of numbers that are all tiles, so that none is a board's blank.
// Several lines of several numbers may yet be a grid.
func readTiles(text string, size board.Size) ([]Step, bool) {
	if first, _, more := strings.Cut(text, "\n"); more && strings.ContainsAny(first, " ,") {
		return nil, false
	}
	steps := make([]Step, 0, len(text)/(1+len(strconv.Itoa(size.Cells()/2)))+1)
	for text != "" {
		if isGap(text[0]) {
			text = text[1:]
			continue
		}
		digits := digitsAt(text)
		tile := atoi(text[:digits])
		if tile == 0 || tile >= size.Cells() {
			return nil, false
		}
		steps, text = append(steps, Step{Tile: uint16(tile)}), text[digits:]
	}
	return steps, len(steps) > 0
}
