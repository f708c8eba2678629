package report

import (
	"fmt"
	"html"
	"strings"
)

// The edges of the area that a chart's data are drawn in, and of the legend beside it.
const (
	plotLeft, plotRight = 104.0, 640.0
	plotTop, plotBottom = 64.0, 420.0
	legendLeft          = plotRight + 24
)

// A chart is an SVG picture in the making, with the distance from left to right.
type chart struct {
	svg         strings.Builder
	first, last int // distances
}

func newChart(title string, first, last int) *chart {
	c := &chart{first: first, last: last}
	c.draw(`<svg xmlns="http://www.w3.org/2000/svg" width="880" height="480" viewBox="0 0 880 480" ` +
		`font-family="sans-serif" font-size="13" role="img">`)
	c.draw(`<title>%s</title><rect width="880" height="480" fill="white"/>`, title)
	return c
}

func (c *chart) draw(format string, args ...any) { fmt.Fprintf(&c.svg, format+"\n", args...) }

func (c *chart) finish() string { return c.svg.String() + "</svg>\n" }

// heading draws a title, and under it some lines as one.
func (c *chart) heading(title, lines string) {
	c.draw(`<text x="%g" y="28" font-size="17" font-weight="bold">%s</text>`, plotLeft, title)
	c.draw(`<text x="%g" y="47" fill="#555">%s</text>`, plotLeft, html.EscapeString(strings.Join(strings.Fields(lines), " ")))
}

func (c *chart) x(distance int) float64 {
	return plotLeft + (float64(distance-c.first)+0.5)/float64(c.last-c.first+1)*(plotRight-plotLeft)
}

func point(x, y float64) string { return fmt.Sprintf("%.1f,%.1f", x, y) }

// distanceAxis draws the axes of the lowest panel, which reaches up to top.
func (c *chart) distanceAxis(top float64) {
	const mostTicks = 16
	for distance := c.first; distance <= c.last; distance += (c.last-c.first)/mostTicks + 1 {
		c.draw(`<path d="M%.1f %gv5" stroke="#333"/><text x="%.1[1]f" y="%[3]g" text-anchor="middle">%d</text>`,
			c.x(distance), plotBottom, plotBottom+20, distance)
	}
	c.edges(top, plotBottom)
	c.draw(`<text x="%g" y="%g" text-anchor="middle">distance (moves in an optimal solution)</text>`, (plotLeft+plotRight)/2, plotBottom+44)
}

func (c *chart) gridLine(y float64, label string) {
	c.draw(`<path d="M%g %.1fH%g" stroke="#ddd"/><text x="%g" y="%.1f" text-anchor="end">%s</text>`,
		plotLeft, y, plotRight, plotLeft-8, y+4, label)
}

// edges draws the left and lower edges of a panel.
func (c *chart) edges(top, bottom float64) {
	c.draw(`<path d="M%g %gV%gH%g" fill="none" stroke="#333"/>`, plotLeft, top, bottom, plotRight)
}

func (c *chart) verticalLabel(top, bottom float64, label string) {
	c.draw(`<text transform="translate(18 %g) rotate(-90)" text-anchor="middle">%s</text>`, (top+bottom)/2, label)
}

func legendY(row int) float64 { return plotTop + 8 + 24*float64(row) }

// legend draws a row of the legend: a line with some attributes, and its label.
func (c *chart) legend(row int, stroke, label string) {
	c.draw(`<path d="M%g %gh36" %s/><text x="%g" y="%g">%s</text>`, legendLeft, legendY(row), stroke, legendLeft+44, legendY(row)+4, label)
}
