//go:build large

package large

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/slidedb/slidedb/perm/board"
)

var plotPath = flag.String("plot", "", "the SVG file to write the plot of length against time to")

// A curve is what each effort, from 1 on, gave on one size.
type curve struct {
	size, colour    string
	boards, efforts int
	seconds, ratios []float64
}

// TestLargePlot draws the manual's plot, in about a minute on two quiet cores.
//
//	go test -tags large -run LargePlot -v ./lookup/internal/large -plot "$PWD/docs/effort.svg"
func TestLargePlot(t *testing.T) {
	if *plotPath == "" {
		t.Skip("needs -plot FILE")
	}
	curves := []curve{
		{size: "5x5", colour: "#0072b2", boards: 8, efforts: 6},
		{size: "7x7", colour: "#009e73", boards: 4, efforts: 6},
		{size: "10x10", colour: "#e69f00", boards: 2, efforts: 5},
		{size: "20x20", colour: "#d55e00", boards: 2, efforts: 4},
		{size: "40x40", colour: "#cc79a7", boards: 1, efforts: 5},
	}
	for i := range curves {
		curves[i].measure(t)
	}
	if err := os.WriteFile(*plotPath, []byte(plot(curves)), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (c *curve) measure(t *testing.T) {
	goal := standard(c.size)
	for effort := 1; effort <= c.efforts; effort++ {
		rng, length, manhattan, began := rand.New(rand.NewPCG(1, 1)), 0, 0, time.Now()
		for range c.boards {
			start := shuffled(rng, goal)
			moves, _ := solved(t, start, goal, effort)
			length, manhattan = length+len(moves), manhattan+board.NewPuzzle(goal).Manhattan(start)
		}
		seconds, ratio := time.Since(began).Seconds()/float64(c.boards), float64(length)/float64(manhattan)
		c.seconds, c.ratios = append(c.seconds, seconds), append(c.ratios, ratio)
		t.Logf("%s, effort %d: %.3f s a board, %.3f times the Manhattan distance", c.size, effort, seconds, ratio)
	}
}

// plot has logarithmic scales, and numbers each point with its effort.
func plot(curves []curve) string {
	x := func(seconds float64) float64 { return 70 + 600*math.Log(seconds/0.002)/math.Log(30/0.002) }
	y := func(ratio float64) float64 { return 420 - 360*math.Log(ratio/1.15)/math.Log(3.7/1.15) }
	var svg strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	add(`<svg xmlns="http://www.w3.org/2000/svg" width="780" height="480" viewBox="0 0 780 480" font-family="sans-serif" font-size="13" role="img">`)
	add(`<title>Length against time</title><rect width="780" height="480" fill="white"/>`)
	add(`<text x="70" y="28" font-size="17" font-weight="bold">Length of a solution, times the Manhattan distance</text>`)
	add(`<text x="70" y="47" fill="#555">Random boards. Each point shows its effort</text>`)
	add(`<text x="370" y="465" text-anchor="middle">Seconds a board</text>`)
	for _, ratio := range []float64{1.2, 1.3, 1.4, 1.5, 1.75, 2, 2.5, 3, 3.5} {
		add(`<path d="M70 %.1fH670" stroke="#ddd"/><text x="62" y="%.1f" text-anchor="end">%g</text>`, y(ratio), y(ratio)+4, ratio)
	}
	for _, seconds := range []float64{0.01, 0.1, 1, 10} {
		add(`<path d="M%.1f 60V425" stroke="#ddd"/><text x="%.1[1]f" y="442" text-anchor="middle">%g</text>`, x(seconds), seconds)
	}
	for i, c := range curves {
		var points []string
		for j, seconds := range c.seconds {
			points = append(points, fmt.Sprintf("%.1f,%.1f", x(seconds), y(c.ratios[j])))
		}
		add(`<polyline points="%s" fill="none" stroke="%s" stroke-width="2"/>`, strings.Join(points, " "), c.colour)
		for j, seconds := range c.seconds {
			add(`<g transform="translate(%.1f %.1f)"><circle r="7" fill="%s"/><text y="4" font-size="11" fill="white" text-anchor="middle">%d</text></g>`,
				x(seconds), y(c.ratios[j]), c.colour, j+1)
		}
		add(`<text x="690" y="%d" fill="%s" font-weight="bold">%s</text>`, 160-20*i, c.colour, c.size)
	}
	add(`</svg>`)
	return svg.String()
}
