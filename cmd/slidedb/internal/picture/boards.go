package picture

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/slidedb/slidedb/perm/board"
)

const (
	cardPadding = 4.0 // between a card's outline and what it holds
	tileGap     = 1.5
)

// pitch returns the distance from one cell to the next, which grows with the tiles' digits.
func pitch(size board.Size) float64 {
	const padding, least = 6, 19
	return max(least, math.Ceil(movedTile.textWidth(strconv.Itoa(size.Cells()-1))+padding))
}

// extent returns the room that a board takes.
func extent(size board.Size) (width, height float64) {
	return float64(size.Columns())*pitch(size) - tileGap, float64(size.Rows())*pitch(size) - tileGap
}

// cellLabel returns how a cell looks on a board whose tiles have a style.
func cellLabel(tile int, tiles *style) label {
	switch {
	case tile != 0:
		return label{tiles, strconv.Itoa(tile)}
	case tiles == repeatedTile:
		return label{style: repeatedBlank}
	}
	return label{style: blankStyle}
}

// addTiles draws a board from its top left corner, and marks the tiles that have just moved.
func (p *Picture) addTiles(b board.Board, x, y float64, s *style, moved []int) {
	step, columns := pitch(b.Size()), b.Size().Columns()
	for cell, tile := range b.Tiles() {
		look := cellLabel(tile, s)
		if slices.Contains(moved, tile) {
			look.style = movedTile
		}
		left, top := x+float64(cell%columns)*step, y+float64(cell/columns)*step
		p.addBox(look.style, left, top, step-tileGap, step-tileGap, look.text)
	}
}

// A panel is a board under a caption.
type panel struct {
	board   board.Board
	caption string
	tiles   *style
	moved   []int
}

// A grid has a card of one size for each of some panels.
type grid struct {
	cardWidth, cardHeight float64
	gap                   float64
	columns               int
}

// newGrid makes rows of about equal length. They fill a width, or more than that where the
// picture would otherwise be narrower than an aspect, which is a width over a height.
func newGrid(panels []panel, gap, width, aspect float64) grid {
	boardWidth, boardHeight := extent(panels[0].board.Size())
	g := grid{cardWidth: boardWidth, cardHeight: labelHeight + boardHeight + 2*cardPadding, gap: gap}
	for _, panel := range panels {
		g.cardWidth = max(g.cardWidth, captionStyle.textWidth(panel.caption))
	}
	g.cardWidth += 2 * cardPadding

	count, across, down := float64(len(panels)), g.cardWidth+gap, g.cardHeight+gap
	columns := max(1, math.Floor((width+gap)/across), math.Round(math.Sqrt(count*aspect*down/across)))
	rows := math.Ceil(count / columns)
	g.columns = int(math.Ceil(count / rows))
	return g
}

// corner returns the top left corner of a place in the grid, counted in reading order.
func (g grid) corner(place int) point {
	return point{float64(place%g.columns) * (g.cardWidth + g.gap), float64(place/g.columns) * (g.cardHeight + g.gap)}
}

func (p *Picture) addPanel(panel panel, g grid, at point) {
	boardWidth, _ := extent(panel.board.Size())
	p.addBox(cardStyle, at.x, at.y, g.cardWidth, g.cardHeight, "")
	p.addBox(captionStyle, at.x, at.y+cardPadding/2, g.cardWidth, labelHeight, panel.caption)
	p.addTiles(panel.board, at.x+(g.cardWidth-boardWidth)/2, at.y+cardPadding+labelHeight, panel.tiles, panel.moved)
}

// Board returns a picture of one board.
func Board(b board.Board) *Picture {
	p := &Picture{title: "A sliding puzzle of " + b.Size().String()}
	width, height := extent(b.Size())
	p.addBox(cardStyle, 0, 0, width+2*cardPadding, height+2*cardPadding, "")
	p.addTiles(b, cardPadding, cardPadding, tileStyle, nil)
	return p
}

// Unsolvable returns a picture of a board that has no steps and no tree, and says why.
func Unsolvable(b board.Board) *Picture {
	p := &Picture{title: "An unsolvable sliding puzzle"}
	only := panel{board: b, caption: "unsolvable", tiles: tileStyle}
	p.addPanel(only, newGrid([]panel{only}, 0, 0, 1), point{})
	return p
}

// Sheet returns a picture of a goal and, below it, some boards numbered from 1. It is shaped
// for a page, and gives away no distance. It fails with ErrTooLarge.
func Sheet(goal board.Board, boards []board.Board) (*Picture, error) {
	const gap, pageWidth, pageAspect = 20, 430, 0.7
	if err := CheckSize(goal.Size(), len(boards)); err != nil {
		return nil, err
	}
	p := &Picture{title: fmt.Sprintf("%d sliding puzzles and their goal", len(boards))}
	heading := panel{board: goal, caption: "goal", tiles: goalTile}
	var panels []panel
	for i, b := range boards {
		panels = append(panels, panel{board: b, caption: strconv.Itoa(i + 1), tiles: tileStyle})
	}
	if len(panels) == 0 {
		return Board(goal), nil
	}
	g := newGrid(panels, gap, pageWidth, pageAspect)
	p.addPanel(heading, g, point{g.corner(g.columns-1).x / 2, 0})
	for i, panel := range panels {
		p.addPanel(panel, g, g.corner(g.columns+i))
	}
	return p, nil
}

// Steps returns a picture of each board of a solution, with the tiles that have just moved
// marked. It is shaped for a slide. It fails with ErrTooLarge.
func Steps(start board.Board, moves board.Moves, metric board.Metric, notation board.Notation) (*Picture, error) {
	const gap, slideWidth, slideAspect = 20, 600, 16.0 / 9
	if err := CheckSize(start.Size(), metric.Length(moves)+1); err != nil {
		return nil, err
	}
	panels := []panel{{board: start, caption: "start", tiles: tileStyle}}
	for len(moves) > 0 {
		var slide board.Moves
		slide, moves = metric.Cut(moves)
		before := panels[len(panels)-1].board
		next := panel{board: before, tiles: tileStyle}
		next.caption = fmt.Sprintf("%d. %s", len(panels), metric.Append(nil, notation, before, slide))
		for _, move := range slide {
			blank := next.board.Blank()
			next.board, _ = next.board.Move(move)
			next.moved = append(next.moved, next.board.At(blank))
		}
		panels = append(panels, next)
	}
	panels[len(panels)-1].tiles = goalTile

	p := &Picture{title: "The steps that solve a sliding puzzle"}
	g := newGrid(panels, gap, slideWidth, slideAspect)
	indent := 0.0
	if len(panels) > g.columns {
		indent = gap // for the arrow that begins each row after the first
	}
	for i, panel := range panels {
		at := g.corner(i)
		at.x += indent
		p.addPanel(panel, g, at)
		if i > 0 {
			p.addArrow(point{at.x - gap/2, at.y + (g.cardHeight+labelHeight)/2})
		}
	}
	return p, nil
}

// addArrow draws one that points right, around a centre.
func (p *Picture) addArrow(centre point) {
	const half, barb = 6, 4
	tip := point{centre.x + half, centre.y}
	p.addLine(arrow, point{centre.x - half, centre.y}, tip)
	p.addLine(arrow, point{tip.x - barb, tip.y - barb}, tip, point{tip.x - barb, tip.y + barb})
}
