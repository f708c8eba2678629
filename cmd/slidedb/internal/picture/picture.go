// Package picture draws boards, solutions and search trees for slides and exams.
//
// A picture is laid out once, as boxes and lines, and then written as SVG or TikZ. It has no
// background. All its text stands on boxes of its own, and its lines are of middle tones, so
// that it can be read on white and on black.
package picture

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/slidedb/slidedb/perm/board"
)

// A Picture is measured in points, rightwards and downwards from its top left corner.
type Picture struct {
	title         string // for those who cannot see it
	width, height float64
	lines         []line // drawn first
	boxes         []box  // each over those before it

	tree *treeDrawing // if it shows a search
}

type point struct{ x, y float64 }

// A line runs through some points.
type line struct {
	style  *style
	points []point
}

// A box is a rectangle with a line of text in it. The text has only letters, digits and the
// punctuation that means nothing special to XML or TeX.
type box struct {
	style               *style
	x, y, width, height float64
	text                string
}

// margin leaves room for the outlines at the edge of a picture.
const margin = 4

func (p *Picture) addLine(s *style, points ...point) {
	for i := range points {
		points[i].x += margin
		points[i].y += margin
	}
	p.lines = append(p.lines, line{s, points})
}

// addBox adds a box, and makes the picture large enough for it.
func (p *Picture) addBox(s *style, x, y, width, height float64, text string) {
	p.boxes = append(p.boxes, box{s, x + margin, y + margin, width, height, text})
	p.width = max(p.width, x+width+2*margin)
	p.height = max(p.height, y+height+2*margin)
}

// styles returns those in use, in the order of their first use.
func (p *Picture) styles() (used []*style) {
	add := func(s *style) {
		if !slices.Contains(used, s) {
			used = append(used, s)
		}
	}
	for _, l := range p.lines {
		add(l.style)
	}
	for _, b := range p.boxes {
		add(b.style)
	}
	return used
}

// number writes a length to a tenth of a point.
func number(length float64) string {
	return strconv.FormatFloat(math.Round(length*10)/10, 'f', -1, 64)
}

// ErrTooLarge is wrapped by the error for more boards than a picture holds.
var ErrTooLarge = errors.New("too much to draw")

// mostCells bounds the boards of a picture, all together. One of the largest size is within it.
const mostCells = 20_000

// CheckSize fails with ErrTooLarge unless a picture can hold so many boards.
func CheckSize(size board.Size, boards int) error {
	if most := mostCells / size.Cells(); boards > most {
		return fmt.Errorf("%d boards of %v are %w: a picture holds %d", boards, size, ErrTooLarge, most)
	}
	return nil
}
