package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// ParseMoves reads where the blank goes, written as letters in either case, each with an
// optional count: "UULDR", "u u l d r" or "U2LDR"; or as words: "up, left". Spaces and
// commas only part them.
func ParseMoves(text string) (Moves, error) {
	moves := Moves{}
	for word := range strings.FieldsFuncSeq(text, partsMoves) {
		if slices.Contains([]string{"up", "down", "left", "right"}, strings.ToLower(word)) {
			word = word[:1]
		}
		for word != "" {
			m, rest := moveOfLetter(word[0]), strings.TrimLeft(word[1:], "0123456789")
			times, err := 1, error(nil)
			if count := word[1 : len(word)-len(rest)]; count != "" {
				times, err = strconv.Atoi(count)
			}
			switch {
			case m == Move{}:
				return nil, fmt.Errorf("%s is not a move: write U, D, L or R, with a count if it repeats", quote(word))
			case err != nil || times < 1 || times >= maxSide:
				return nil, fmt.Errorf("the count in %s must be from 1 to %d", quote(word[:len(word)-len(rest)]), maxSide-1)
			}
			for word = rest; times > 0; times-- {
				moves = append(moves, m)
			}
		}
	}
	return moves, nil
}

func partsMoves(c rune) bool { return c == ',' || unicode.IsSpace(c) }

// Parse reads moves that are played from start, as this notation writes them in either
// metric. It fails if one is illegal.
func (n Notation) Parse(start Board, text string) (Moves, error) {
	switch n {
	case NumberNotation:
		return parseTiles(start, text)
	case CellNotation:
		return parseCells(start, text)
	}
	moves, err := ParseMoves(text)
	if err != nil {
		return nil, err
	}
	for i := 0; i < len(moves) && n == TileNotation; i++ {
		moves[i] = moves[i].Opposite()
	}
	if end, played := moves.Play(start); played < len(moves) {
		return nil, fmt.Errorf("move %d, %s, leaves the board", played+1, n.Format(end, moves[played:played+1]))
	}
	return moves, nil
}

// parseTiles reads the tiles to slide. Each takes along those between it and the blank.
func parseTiles(start Board, text string) (Moves, error) {
	moves, c := Moves{}, start.Cursor()
	for i, word := range strings.FieldsFunc(text, partsMoves) {
		tile, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%s is not a tile", quote(word))
		}
		run := c.runTo(tile)
		if run == nil {
			return nil, fmt.Errorf("at move %d, tile %d is not in the blank's row or column", i+1, tile)
		}
		c.lastTile(run)
		moves = append(moves, run...)
	}
	return moves, nil
}

// parseCells reads the row and column of each tile to slide, as in "2,3 3,3" or "(2, 3), (3, 3)".
func parseCells(start Board, text string) (Moves, error) {
	words := strings.FieldsFunc(text, func(c rune) bool { return partsMoves(c) || strings.ContainsRune("()[]", c) })
	if len(words)%2 != 0 {
		return nil, fmt.Errorf("%s is not a list of cells: write each as its row and column, as in 2,3 3,3", quote(text))
	}
	moves, c, size := Moves{}, start.Cursor(), start.Size()
	for i := range len(words) / 2 {
		cell := words[2*i] + "," + words[2*i+1]
		row, _ := strconv.Atoi(words[2*i]) // 0 if it is no number
		column, _ := strconv.Atoi(words[2*i+1])
		if row < 1 || row > size.Rows() || column < 1 || column > size.Columns() {
			return nil, fmt.Errorf("%s is not a cell of a %v board: rows and columns count from 1", quote(cell), size)
		}
		run := c.runTo(c.At((row-1)*size.Columns() + column - 1))
		if run == nil {
			return nil, fmt.Errorf("at move %d, cell %s has no tile in the blank's row or column", i+1, cell)
		}
		c.lastTile(run)
		moves = append(moves, run...)
	}
	return moves, nil
}

// runTo returns the moves in one direction whose last slides a tile, or nil.
func (c *Cursor) runTo(tile int) Moves {
	if m, ok := c.MoveOf(tile); ok { // nearly always, which spares looking along four lines
		return Moves{m}
	}
	for _, m := range allMoves {
		ghost := Board{head: c.board.head} // a blank that moves no tile
		for times := 1; ; times++ {
			to, ok := ghost.target(m)
			if !ok {
				break
			} else if c.At(to) == tile {
				return slices.Repeat(Moves{m}, times)
			}
			ghost.head = headOf(ghost.Size(), to)
		}
	}
	return nil
}
