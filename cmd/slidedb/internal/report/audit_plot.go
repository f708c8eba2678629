package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/lookup/validate"
)

// The values are drawn above valuesBottom, and the shares of overestimates below sharesTop.
const (
	valuesBottom = 330.0
	sharesTop    = 356.0
)

// AuditPlot returns an SVG picture of a heuristic's values against the true distance, above the
// share of the boards that it overestimates.
func AuditPlot(f *audit.Findings) string {
	layers := f.ByDistance
	first, last := f.Covered.Min, f.Covered.Max
	if len(layers) > 0 {
		first, last = layers[0].Distance, layers[len(layers)-1].Distance
	}
	c := newChart("Heuristic values by distance", first, last)
	size := f.Solver.Goal().Size()
	c.heading(fmt.Sprintf("Heuristic values on %v", size), briefGoal(f.Solver.Goal())+metricLine(f.Solver.Metric()))
	if len(layers) == 0 {
		c.draw(`<text x="%g" y="%g" text-anchor="middle">No board has both a valid value and a proved distance.</text>`,
			(plotLeft+plotRight)/2, (plotTop+plotBottom)/2)
		return c.finish()
	}

	isCut := c.values(layers)
	c.overestimateShares(layers)
	boards, overestimates := 0, 0
	for _, l := range layers {
		boards += l.Boards
		overestimates += l.Overestimates
	}
	notes := []string{plural(boards, "board"), "mean absolute error " + decimal(f.MeanAbsoluteError), plural(overestimates, "overestimate")}
	if boards < f.Boards {
		notes = append(notes, "", "not drawn: "+plural(f.Boards-boards, "board"), "(no proof or no valid value)")
	}
	if hidden := f.Overestimates - overestimates; hidden > 0 {
		notes = append(notes, "with "+plural(hidden, "overestimate"))
	}
	if isCut {
		notes = append(notes, "", "some values are off the top")
	}
	const firstNoteRow = 4
	for i, note := range notes {
		c.draw(`<text x="%g" y="%g" fill="#555">%s</text>`, legendLeft, legendY(firstNoteRow+i)+4, note)
	}
	return c.finish()
}

// values draws the upper panel, and reports whether it cuts values off. It goes up to twice the
// greatest distance at most, since a few wild values would flatten all the rest.
func (c *chart) values(layers []validate.AtDistance) (isCut bool) {
	greatest := float64(max(c.last, 1))
	for _, l := range layers {
		greatest = max(greatest, l.MaxValue)
	}
	top, step := roundScale(min(greatest, 2*float64(max(c.last, 1))))
	y := func(value float64) float64 { return valuesBottom - min(value, top)/top*(valuesBottom-plotTop) }
	for value := 0.0; value <= top; value += step {
		c.gridLine(y(value), fmt.Sprint(value))
	}
	c.edges(plotTop, valuesBottom)
	c.verticalLabel(plotTop, valuesBottom, "value")

	var means []string
	for _, l := range layers {
		c.bar(l.Distance, y(l.MaxValue), y(l.MinValue), rangeColour)
		means = append(means, point(c.x(l.Distance), y(l.MeanValue)))
	}
	const exact = `fill="none" stroke="#333" stroke-width="1.5" stroke-dasharray="5 4"`
	const mean = `fill="none" stroke="` + meanColour + `" stroke-width="2"`
	c.draw(`<polyline points="%s %s" %s/>`, point(c.x(c.first), y(float64(c.first))), point(c.x(c.last), y(float64(c.last))), exact)
	c.draw(`<polyline points="%s" %s/>`, strings.Join(means, " "), mean)
	for _, l := range layers {
		c.draw(`<circle cx="%.1f" cy="%.1f" r="2.2" fill="%s"/>`, c.x(l.Distance), y(l.MeanValue), meanColour)
	}
	c.legend(0, exact, "true distance")
	c.legend(1, mean, "mean value")
	c.legend(2, `stroke="`+rangeColour+`" stroke-width="10"`, "least to greatest")
	return greatest > top
}

// overestimateShares draws the lower panel.
func (c *chart) overestimateShares(layers []validate.AtDistance) {
	percent := func(l validate.AtDistance) float64 { return 100 * float64(l.Overestimates) / float64(l.Boards) }
	greatest := 0.0
	for _, l := range layers {
		greatest = max(greatest, percent(l))
	}
	top := 100.0
	if greatest > 0 {
		top, _ = roundScale(greatest)
	}
	c.gridLine(sharesTop, fmt.Sprint(top, "%"))
	c.gridLine(plotBottom, "0%")
	c.distanceAxis(sharesTop)
	c.verticalLabel(sharesTop, plotBottom, "overestimated")
	for _, l := range layers {
		if l.Overestimates > 0 {
			c.bar(l.Distance, plotBottom-percent(l)/top*(plotBottom-sharesTop), plotBottom, faultColour)
		}
	}
}

const (
	meanColour  = "#0072B2"
	rangeColour = "#BFE0F5"
	faultColour = "#D55E00"
)

// bar draws a bar at a distance. It is never too thin to see.
func (c *chart) bar(distance int, top, bottom float64, colour string) {
	const mostWidth, leastHeight = 24.0, 1.5
	width := min(0.8*(c.x(distance+1)-c.x(distance)), mostWidth)
	height := max(bottom-top, leastHeight)
	c.draw(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`, c.x(distance)-width/2, bottom-height, width, height, colour)
}

// roundScale returns the top of an axis that reaches a value, and a round whole step that
// divides it into ten parts or fewer.
func roundScale(value float64) (top, step float64) {
	for power := 1.0; ; power *= 10 {
		for _, digit := range []float64{1, 2, 5} {
			if step := digit * power; value <= 10*step {
				return math.Ceil(value/step) * step, step
			}
		}
	}
}
