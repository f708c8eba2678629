package picture

import (
	"fmt"
	"strings"
)

// pixelsPerPoint sets the size at which a browser shows a picture.
const pixelsPerPoint = 1.5

// baselineDrop is how far below the middle of a digit its baseline is, in ems.
const baselineDrop = 0.35

// SVG returns the picture as an SVG document. It uses no style sheet and no ids, so that slide
// programs read it, and so that several can stand in one page.
func (p *Picture) SVG() string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %s %s"`,
		number(p.width*pixelsPerPoint), number(p.height*pixelsPerPoint), number(p.width), number(p.height))
	svg.WriteString(` font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round" role="img">` + "\n")
	fmt.Fprintf(&svg, "<title>%s</title>\n", p.title)
	for _, l := range p.lines {
		var points []string
		for _, at := range l.points {
			points = append(points, number(at.x)+","+number(at.y))
		}
		fmt.Fprintf(&svg, `<polyline points="%s" stroke-linecap="round"%s/>`+"\n", strings.Join(points, " "), l.style.svgPaint())
	}
	for _, b := range p.boxes {
		if b.style.fill != 0 {
			fmt.Fprintf(&svg, `<rect x="%s" y="%s" width="%s" height="%s" rx="%s"%s/>`,
				number(b.x), number(b.y), number(b.width), number(b.height), number(b.style.radius), b.style.svgPaint())
		}
		if b.text != "" {
			svg.WriteString(b.svgText())
		}
		svg.WriteString("\n")
	}
	svg.WriteString("</svg>\n")
	return svg.String()
}

func (s *style) svgPaint() string {
	paint := ` fill="none"`
	if s.fill != 0 {
		paint = fmt.Sprintf(` fill="%v"`, s.fill)
	}
	if s.stroke != 0 {
		paint += fmt.Sprintf(` stroke="%v" stroke-width="%s"`, s.stroke, number(s.strokeWidth))
	}
	if s.dashed {
		paint += ` stroke-dasharray="3 3"`
	}
	return paint
}

func (b box) svgText() string {
	x, look := b.x, ""
	if !b.style.flushLeft {
		x += b.width / 2
		look = ` text-anchor="middle"`
	}
	if b.style.bold {
		look += ` font-weight="bold"`
	}
	baseline := b.y + b.height/2 + baselineDrop*b.style.fontSize
	return fmt.Sprintf(`<text x="%s" y="%s" font-size="%s" fill="%v"%s>%s</text>`,
		number(x), number(baseline), number(b.style.fontSize), b.style.textColour, look, b.text)
}
