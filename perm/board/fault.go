package board

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ErrNeedSize is wrapped by the error for a list of 6, 8, 10 or 12 cells with no
// rows, which fits more than one size.
var ErrNeedSize = errors.New("put / between the rows, or give the size")

var (
	errNoBoard     = errors.New("found no board")
	errSeveral     = errors.New("found more than one board: put each on a line of its own, in a file")
	errLoneGoal    = errors.New("no board follows this goal: put it before the boards that it is for")
	errHashBlank   = errors.New("# begins a comment, which hides some tiles here: write the blank as 0 or _")
	errManyBlanks  = errors.New("found several blanks: a sign such as . or x is the blank, so put spaces or commas between cells")
	errEightDigits = errors.New("found tiles 1 to 8 and no blank: either a spreadsheet dropped a leading zero or the blank was left out; " +
		"write it as 0 or _, as in 0 1 2/3 4 5/6 7 8")
	errTwoBlanks = errors.New("found both a 0 and another blank: if the tiles are numbered from 0, add 1 to each; " +
		"if not, keep one blank")
)

// tileFault says what keeps tiles from being those of a board of that size.
func tileFault(size Size, tiles []int) error {
	var missing []string
	for tile := range size.Cells() {
		if !slices.Contains(tiles, tile) {
			missing = append(missing, tileName(tile))
		}
	}
	var faults []string
	if len(tiles) != size.Cells() {
		faults = append(faults, fmt.Sprintf("found %s, but a %v board has %d", countOf(len(tiles), "cell"), size, size.Cells()))
	}
	for i, tile := range tiles {
		if tile < 0 || tile >= size.Cells() {
			faults = append(faults, fmt.Sprintf("tile %d is out of range (%v has 1 to %d)", tile, size, size.Cells()-1))
			break
		}
		if slices.Contains(tiles[:i], tile) {
			faults = append(faults, tileName(tile)+" is repeated")
			break
		}
	}
	if len(missing) == 1 {
		faults = append(faults, missing[0]+" is missing")
	}
	return errors.New(strings.Join(faults, "; "))
}

// listFault says why a list of tiles with no rows is not a board.
func listFault(size Size, tiles []int) error {
	n := len(tiles)
	whole := true
	for tile := 1; tile < n && n <= maxCells; tile++ {
		whole = whole && slices.Contains(tiles, tile)
	}
	hasBlank := slices.Contains(tiles, 0)
	switch {
	case n > maxCells:
		return fmt.Errorf("found %d cells: %w", n, ErrTooLarge)
	case n == 8 && whole && slices.Contains(tiles, 8):
		return errEightDigits
	case !size.IsZero():
		return tileFault(size, tiles)
	case n >= 6 && n%2 == 0 && whole && (hasBlank || slices.Contains(tiles, n)):
		rows := 2 + n/maxCells
		shapes := fmt.Sprintf("%dx%d or %dx%d", rows, n/rows, n/rows, rows)
		if n == 8 {
			shapes += " (or 3x3 without its tile 8)"
		}
		return fmt.Errorf("%d cells could be %s: %w", n, shapes, ErrNeedSize)
	}
	return tileFault(size3x3, tiles)
}

func tileName(tile int) string {
	if tile == 0 {
		return "the blank"
	}
	return "tile " + strconv.Itoa(tile)
}

func countOf(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// quote makes users' text short and harmless enough for a message.
func quote(text string) string {
	const most = 40
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strconv.Quote(text)
}
