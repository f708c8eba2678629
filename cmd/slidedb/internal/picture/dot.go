package picture

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// DOT returns a picture that Tree made, for Graphviz to lay out afresh. A node's name has its
// index in the tree.
func (p *Picture) DOT() string {
	d := p.tree
	var dot strings.Builder
	fmt.Fprintf(&dot, `digraph search {
  graph [ordering=out, bgcolor=transparent, splines=line, nodesep=0.14, ranksep=0.3, fontname=Helvetica, label=<%s>];
  node [shape=plain, fontname=Helvetica];
  edge [dir=none, tailport=s, headport=n];
`, d.dotLegend())
	for i, n := range d.Tree {
		c := d.cards[i]
		fmt.Fprintf(&dot, "  n%d [label=<%s>];\n", i, c.dot(n.Board))
		if !n.IsStart() {
			fmt.Fprintf(&dot, "  n%d -> n%d [color=\"%v\", penwidth=%s];\n", n.Parent, i, c.branch.stroke, number(c.branch.strokeWidth))
		}
	}
	dot.WriteString("}\n")
	return dot.String()
}

// dot returns the card as one of Graphviz's HTML-like labels.
func (c card) dot(b board.Board) string {
	side := []string{dotRow(c.badge.dot())}
	for _, cost := range c.costs {
		side = append(side, dotRow(cost.dot()))
	}
	var rows []string
	if c.above.text != "" {
		rows = append(rows, dotRow(`<td colspan="2">`+dotTable(nil, dotRow(c.above.dot()))+"</td>"))
	}
	rows = append(rows, dotRow("<td>"+dotBoard(b, c.tiles)+"</td>", "<td>"+dotTable(nil, side...)+"</td>"))
	return dotTable(c.style, rows...)
}

func dotBoard(b board.Board, tiles *style) string {
	side := int(pitch(b.Size()) - tileGap)
	rows := make([]string, b.Size().Rows())
	for row := range rows {
		cells := make([]string, b.Size().Columns())
		for column := range cells {
			tile := label{tiles, strconv.Itoa(b.At(row*len(cells) + column))}
			if tile.text == "0" {
				tile = label{}
			}
			cells[column] = tile.dotCell(side, side)
		}
		rows[row] = dotRow(cells...)
	}
	return dotTable(nil, rows...)
}

func (d *treeDrawing) dotLegend() string {
	var keys []string
	if !d.showsGoal() {
		keys = append(keys, label{noteStyle, "goal"}.dot(), "<td>"+dotBoard(d.Goal, goalTile)+"</td>")
	}
	for _, k := range d.keys() {
		keys = append(keys, "<td>"+dotTable(nil, dotRow(k.sample.dot()))+"</td>", label{noteStyle, k.meaning}.dot())
	}
	title := dotRow(label{titleStyle, d.title()}.dot())
	return dotTable(cardStyle, title, dotRow("<td>"+dotTable(nil, dotRow(keys...))+"</td>"))
}

// dotTable returns a table in a card's style, or with no look of its own if that is nil.
func dotTable(s *style, rows ...string) string {
	look := ` border="0" cellspacing="1" cellpadding="0"`
	if s != nil {
		look = s.dotPaint() + ` cellborder="0" cellspacing="2" cellpadding="0"`
	}
	return "<table" + look + ">" + strings.Join(rows, "") + "</table>"
}

func dotRow(cells ...string) string { return "<tr>" + strings.Join(cells, "") + "</tr>" }

// dot returns the label as a cell of a table. The zero label is an empty one.
func (l label) dot() string { return l.dotCell(labelHeight, labelHeight) }

func (l label) dotCell(width, height int) string {
	look, text := "", ""
	if l.style != nil {
		look = l.style.dotPaint()
	}
	if l.text != "" {
		text = l.text
		if l.style.bold {
			text = "<b>" + text + "</b>"
		}
		text = fmt.Sprintf(`<font color="%v" point-size="%s">%s</font>`, l.style.textColour, number(l.style.fontSize), text)
	}
	return fmt.Sprintf(`<td width="%d" height="%d"%s>%s</td>`, width, height, look, text)
}

func (s *style) dotPaint() (paint string) {
	if s.fill != 0 {
		paint += fmt.Sprintf(` bgcolor="%v"`, s.fill)
	}
	if s.stroke != 0 {
		paint += fmt.Sprintf(` color="%v" border="%.0f"`, s.stroke, max(1, s.strokeWidth))
	}
	if s.dashed {
		paint += ` style="dashed"`
	}
	if s.flushLeft {
		paint += ` align="left"`
	}
	return paint
}
