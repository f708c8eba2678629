package picture

import (
	"fmt"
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
		rows = append(rows, dotRow(`<td colspan="2">`+label{captionStyle, c.above.text}.dotText()+"</td>"))
	}
	rows = append(rows, dotRow(dotCellOf(dotBoard(b, c.tiles)), dotCellOf(dotTable(nil, side...))))
	return dotTable(c.style, rows...)
}

func dotBoard(b board.Board, tiles *style) string {
	side := int(pitch(b.Size()) - tileGap)
	rows := make([]string, b.Size().Rows())
	for row := range rows {
		cells := make([]string, b.Size().Columns())
		for column := range cells {
			cells[column] = cellLabel(b.At(row*len(cells)+column), tiles).dotSized(side, side)
		}
		rows[row] = dotRow(cells...)
	}
	return dotTable(nil, rows...)
}

func (d *treeDrawing) dotLegend() string {
	rows := []string{dotRow(label{titleStyle, d.title()}.dot())}
	var keys []string
	for _, k := range d.keys() {
		keys = append(keys, k.sample.dot(), label{noteStyle, " " + k.meaning + "  "}.dot())
	}
	if keys != nil {
		rows = append(rows, dotRow(dotCellOf(dotTable(nil, dotRow(keys...)))))
	}
	cells := []string{dotCellOf(dotTable(nil, rows...))}
	if !d.showsGoal() {
		goal := dotTable(nil, dotRow(label{captionStyle, "goal"}.dot()), dotRow(dotCellOf(dotBoard(d.Goal, goalTile))))
		cells = append(cells, dotCellOf(goal))
	}
	return dotTable(cardStyle, dotRow(cells...))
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

func dotCellOf(table string) string { return "<td>" + table + "</td>" }

// dotBorder is the room for an outline, which Graphviz draws inside a cell.
const dotBorder = 1

// dot returns the label as a cell of a table. The zero label is an empty one.
func (l label) dot() string {
	if l.style == nil {
		return "<td></td>"
	}
	if l.style.fill == 0 {
		return fmt.Sprintf("<td%s>%s</td>", l.style.dotPaint(), l.dotText())
	}
	return l.dotSized(int(l.style.labelWidth(l.text))+2*dotBorder, labelHeight+2*dotBorder)
}

func (l label) dotSized(width, height int) string {
	return fmt.Sprintf(`<td fixedsize="true" width="%d" height="%d"%s>%s</td>`, width, height, l.style.dotPaint(), l.dotText())
}

func (l label) dotText() string {
	text := l.text
	if text == "" {
		return ""
	}
	if l.style.bold {
		text = "<b>" + text + "</b>"
	}
	return fmt.Sprintf(`<font color="%v" point-size="%s">%s</font>`, l.style.textColour, number(l.style.fontSize), text)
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
