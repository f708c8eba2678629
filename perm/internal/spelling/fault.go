package spelling

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The causes that callers tell apart.
var (
	ErrTooLarge = errors.New("too large")
	ErrNeedSize = errors.New("put / between the rows, or give the size")
	ErrNoBoard  = errors.New("found no board")
	ErrNotUTF8  = errors.New("is not UTF-8: save the file as UTF-8")
	ErrCrowded  = errors.New("give each board a line of its own")
	ErrSeveral  = errors.New("found more than one board: put each on a line of its own, in a file")
)

var (
	errBrackets    = errors.New("the brackets do not match")
	errManyBlanks  = errors.New("found several blanks: a sign such as . or x is the blank, so put spaces or commas between cells")
	errEightDigits = errors.New("found tiles 1 to 8 and no blank: either a spreadsheet dropped a leading zero or the blank was left out; " +
		"write it as 0 or _, as in 0 1 2/3 4 5/6 7 8")
	errTwoBlanks = errors.New("found both a 0 and another blank: if the tiles are numbered from 0, add 1 to each; " +
		"if not, keep one blank")
)

// TooLarge returns the error for something that is past MaxSide.
func TooLarge(what string) error {
	return fmt.Errorf("%s is %w: the limit is %d rows and %[3]d columns", what, ErrTooLarge, MaxSide)
}

// TileFault says what keeps tiles from being those of a board of that size.
func TileFault(size Size, tiles []int) error {
	var faults []string
	cells := size.Cells()
	if len(tiles) != cells {
		faults = append(faults, countFault(size, len(tiles)).Error())
	}
	present, missing, first := make([]bool, cells), cells, ""
	for _, tile := range tiles {
		switch inRange := 0 <= tile && tile < cells; {
		case inRange && !present[tile]:
			present[tile] = true
			missing--
		case first != "":
		case inRange:
			first = tileName(tile) + " is repeated"
		default:
			first = fmt.Sprintf("tile %d is out of range (%v has 1 to %d)", tile, size, cells-1)
		}
	}
	if first != "" {
		faults = append(faults, first)
	}
	if missing == 1 {
		faults = append(faults, tileName(slices.Index(present, false))+" is missing")
	}
	return errors.New(strings.Join(faults, "; "))
}

func countFault(size Size, cells int) error {
	return fmt.Errorf("found %s, but a %v board has %d", cellCount(cells), size, size.Cells())
}

// listFault says why the tiles, which have no rows, are not a board.
func (s *Scanner) listFault(given Size) error {
	n := len(s.tiles)
	written := slices.Clone(s.tiles)
	whole := s.settleBlank()
	nearest := max(side(n+side(n)), 3)
	switch {
	case n > MaxSide*MaxSide:
		return TooLarge(fmt.Sprintf("a board of %d cells", n))
	case n == 8 && whole && s.blankless:
		return errEightDigits
	case !given.IsZero():
		return TileFault(given, written)
	}
	nearlySquare := max(n-nearest*nearest, nearest*nearest-n) <= 2
	oblong := !nearlySquare && n > 9 && slices.Max(written) >= n-2
	for rows := side(n); (whole || oblong) && rows >= 2 && n/rows <= MaxSide; rows-- {
		if n%rows != 0 {
			continue
		} else if !whole {
			return TileFault(Size{rows, n / rows}, written)
		}
		shapes := fmt.Sprintf("%v or %v", Size{rows, n / rows}, Size{n / rows, rows})
		if square := (Size{nearest, nearest}); n+1 == square.Cells() && s.blankless {
			shapes += fmt.Sprintf(" (or %v without its blank)", square)
		} else if n+1 == square.Cells() {
			shapes += fmt.Sprintf(" (or %v without its tile %d)", square, n)
		}
		return fmt.Errorf("%d cells could be %s: %w", n, shapes, ErrNeedSize)
	}
	return TileFault(Size{nearest, nearest}, written)
}

func wordFault(word string) error {
	switch {
	case !utf8.ValidString(word):
		return fmt.Errorf("%s %w", Quote(word), ErrNotUTF8)
	case IsDigit(word[0]) && strings.Contains(strings.ToLower(word), "e+"):
		return fmt.Errorf("%s is a number that a spreadsheet has rounded: format the column as text", Quote(word))
	}
	return fmt.Errorf("%s is not a tile: write a board like 1 2 3/4 5 6/7 8 0", Quote(word))
}

func tileName(tile int) string {
	if tile == 0 {
		return "the blank"
	}
	return "tile " + strconv.Itoa(tile)
}

func cellCount(n int) string {
	if n == 1 {
		return "1 cell"
	}
	return strconv.Itoa(n) + " cells"
}

// Quote makes users' text short and harmless enough for a message.
func Quote(text string) string {
	const most = 40
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strconv.Quote(text)
}
