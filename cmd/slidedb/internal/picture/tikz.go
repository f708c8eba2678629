package picture

import (
	"errors"
	"fmt"
	"strings"
)

// The file is a document when LaTeX runs it, and only a picture when another document inputs it.
const (
	tikzOpening = `% Run pdflatex on this file, or \input it in a document that has \usepackage{tikz}.
\ifdefined\tikzpicture\def\slidedbend{}\else
  \documentclass[tikz]{standalone}\begin{document}\def\slidedbend{\end{document}}%
\fi
\begin{tikzpicture}[x=1pt, y=-1pt, line join=round,
  every node/.style={inner sep=0pt, outer sep=0pt, text depth=0pt, text height=0.7em},
  size/.style args={#1 by #2}{minimum width=#1pt, minimum height=#2pt},
`
	tikzClosing = `\end{tikzpicture}%
\slidedbend
`
)

// TeX has no length past 16,383 points, and pdflatex has the memory for only so many nodes.
const mostTeXPoints, mostTeXBoxes = 16_000, 2_000

var errTeX = errors.New("the picture is too large for TeX")

// TikZ returns the picture as LaTeX. Each style is named once, at the top, for users to change.
// It fails if the picture is more than TeX can set.
func (p *Picture) TikZ() (string, error) {
	if max(p.width, p.height) > mostTeXPoints || len(p.boxes) > mostTeXBoxes {
		return "", errTeX
	}
	var tex strings.Builder
	fmt.Fprintf(&tex, "%% %s\n%s", p.title, tikzOpening)
	for _, s := range p.styles() {
		fmt.Fprintf(&tex, "  %s/.style={%s},\n", s.name, strings.Join(s.tikzOptions(), ", "))
	}
	fmt.Fprintf(&tex, "]\n\\useasboundingbox (0,0) rectangle (%s,%s);\n", number(p.width), number(p.height))
	for _, l := range p.lines {
		var points []string
		for _, at := range l.points {
			points = append(points, "("+number(at.x)+","+number(at.y)+")")
		}
		fmt.Fprintf(&tex, "\\path[%s, line cap=round] %s;\n", l.style.name, strings.Join(points, " -- "))
	}
	for _, b := range p.boxes {
		x, size := b.x, ""
		if !b.style.flushLeft {
			x += b.width / 2
			size = fmt.Sprintf(", size=%s by %s", number(b.width), number(b.height))
		}
		fmt.Fprintf(&tex, "\\node[%s%s] at (%s,%s) {%s};\n", b.style.name, size, number(x), number(b.y+b.height/2), b.text)
	}
	tex.WriteString(tikzClosing)
	return tex.String(), nil
}

func (s *style) tikzOptions() (options []string) {
	add := func(format string, values ...any) { options = append(options, fmt.Sprintf(format, values...)) }
	if s.fill != 0 {
		add("fill=%s", s.fill.tikz())
	}
	if s.stroke != 0 {
		add("draw=%s, line width=%spt", s.stroke.tikz(), number(s.strokeWidth))
	}
	if s.dashed {
		add("dashed")
	}
	if s.radius > 0 {
		add("rounded corners=%spt", number(s.radius))
	}
	if s.flushLeft {
		add("anchor=west")
	}
	if s.textColour != 0 {
		series := `\mdseries`
		if s.bold {
			series = `\bfseries`
		}
		add(`text=%s, node font=\sffamily%s\fontsize{%[3]s}{%[3]s}\selectfont`, s.textColour.tikz(), series, number(s.fontSize))
	}
	return options
}

func (c colour) tikz() string {
	return fmt.Sprintf("{rgb,255:red,%d;green,%d;blue,%d}", uint8(c>>16), uint8(c>>8), uint8(c))
}
