package validate

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

type form uint8

const (
	noForm     form = iota
	claimForm       // "unsolvable"
	countForm       // a bare count
	movesForm       // letters or words
	tilesForm       // the tiles to slide
	boardsForm      // the boards on the way
)

// An answer is what some text says about one board.
type answer struct {
	form   form
	count  int // the bare count, or the number of steps
	moves  board.Moves
	tiles  []int
	boards []board.Board // after the start
	// mayBeEcho says that the boards could as well be the puzzle, printed back.
	mayBeEcho bool
}

func (a *answer) isPath() bool { return a.form >= movesForm }

// wrapping is what may surround an answer, or make up an empty one.
const wrapping = " \t\r\n[](){}\"'`"

func readAnswer(text string, start, goal board.Board, notation board.Notation) answer {
	if moves, ok := readLetters(text, notation); ok {
		return answer{form: movesForm, count: len(moves), moves: moves}
	}
	if text == "unsolvable" {
		return answer{form: claimForm}
	}
	bare := strings.Trim(text, wrapping)
	if bare == "" {
		return answer{form: movesForm}
	}
	if notation != board.NumberNotation {
		if moves, ok := readMoves(bare, notation); ok {
			return answer{form: movesForm, count: len(moves), moves: moves}
		}
	}
	count, isCount := readCount(strings.Trim(bare, "*"))
	if isCount && count == -1 {
		return answer{form: claimForm}
	}
	var found []board.Board
	if len(bare) >= start.Size().Cells() {
		found = start.Size().Find(text)
	}
	if tiles, ok := readTiles(bare); ok && notation == board.NumberNotation && len(found) == 0 {
		return answer{form: tilesForm, count: len(tiles), tiles: tiles}
	}
	if isCount && len(found) == 0 && notation != board.NumberNotation {
		return answer{form: countForm, count: count}
	}
	return readProse(text, found, start, goal)
}

// letters has the move of each letter. No word for a move is made of these alone.
var letters = [256]board.Move{
	'U': board.Up, 'D': board.Down, 'L': board.Left, 'R': board.Right,
	'u': board.Up, 'd': board.Down, 'l': board.Left, 'r': board.Right,
}

// readLetters is a fast readMoves for the commonest answer, such as UULDR.
func readLetters(text string, notation board.Notation) (board.Moves, bool) {
	if text == "" || letters[text[len(text)-1]] == (board.Move{}) || notation == board.NumberNotation {
		return nil, false
	}
	moves := make(board.Moves, len(text))
	for i := range moves {
		if moves[i] = letters[text[i]]; moves[i] == (board.Move{}) {
			return nil, false
		}
		if notation == board.TileNotation {
			moves[i] = moves[i].Opposite()
		}
	}
	return moves, true
}

// readMoves reads text that is nothing but moves: ullddr, R2U2L, "Up, Left" or a
// numbered list of them.
func readMoves(text string, notation board.Notation) (board.Moves, bool) {
	moves := make(board.Moves, 0, min(len(text), 64))
	for text != "" {
		m, length := moveAt(text)
		digits := len(text[length:]) - len(strings.TrimLeftFunc(text[length:], func(c rune) bool { return '0' <= c && c <= '9' }))
		switch rest := text[length+digits:]; {
		case length > 0:
			times := 1
			if digits > 0 {
				// No board is 12 cells across, so 12 leaves it as surely as any more would.
				times, _ = strconv.Atoi(text[length : length+digits])
				times = min(times, 12)
			}
			if notation == board.TileNotation {
				m = m.Opposite()
			}
			for range times {
				moves = append(moves, m)
			}
			text = rest
		case digits > 0 && rest != "" && strings.IndexByte(".):", rest[0]) >= 0:
			text = rest
		case digits == 0 && strings.IndexByte(wrapping+",;.:/|->=*", text[0]) >= 0:
			text = text[1:]
		case strings.HasPrefix(text, "→"):
			text = text[len("→"):]
		default:
			return nil, false
		}
	}
	return moves, len(moves) > 0
}

// moveAt returns the move that text begins with and its length in bytes, or 0.
func moveAt(text string) (m board.Move, length int) {
	var word string
	switch text[0] | 0x20 {
	case 'u':
		m, word = board.Up, "up"
	case 'd':
		m, word = board.Down, "down"
	case 'l':
		m, word = board.Left, "left"
	case 'r':
		m, word = board.Right, "right"
	default:
		return m, 0
	}
	if len(text) >= len(word) && text[1]|0x20 == word[1] && strings.EqualFold(text[:len(word)], word) {
		return m, len(word)
	}
	return m, 1
}

// readCount reads "20", "20.0" or "20 moves".
func readCount(text string) (int, bool) {
	number, unit, _ := strings.Cut(strings.TrimSuffix(text, "."), " ")
	if unit != "" && !slices.Contains([]string{"move", "moves", "step", "steps"}, strings.ToLower(unit)) {
		return 0, false
	}
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
		return 0, false
	}
	return int(value), true
}

// readTiles reads text that is nothing but whole numbers.
func readTiles(text string) ([]int, bool) {
	var tiles []int
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(wrapping+",;->→", c) }) {
		tile, err := strconv.Atoi(word)
		if err != nil {
			return nil, false
		}
		tiles = append(tiles, tile)
	}
	return tiles, len(tiles) > 0
}

func adjacent(a, b board.Board) bool {
	for _, next := range a.Neighbours() {
		if next == b {
			return true
		}
	}
	return false
}

// step returns the board after step i of a path, or false if that is illegal.
func (a *answer) step(b board.Board, i int) (board.Board, bool) {
	if a.form == movesForm {
		return b.Move(a.moves[i])
	}
	for _, next := range b.Neighbours() {
		if a.leadsTo(b, next, i) {
			return next, true
		}
	}
	return b, false
}

// leadsTo reports whether step i of a path of tiles or boards goes from b to next.
func (a *answer) leadsTo(b, next board.Board, i int) bool {
	return a.form == tilesForm && next.At(b.Blank()) == a.tiles[i] || a.form == boardsForm && next == a.boards[i]
}

// replay returns the board after the path's legal steps, and how many they are.
func (a *answer) replay(b board.Board) (end board.Board, legal int) {
	for ; legal < a.count; legal++ {
		var ok bool
		if b, ok = a.step(b, legal); !ok {
			break
		}
	}
	return b, legal
}
