package report

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

// mostOpen is how much of each open list a trace of every expansion shows. Whole lists would
// make its length the square of the search's.
const mostOpen = 20

// Trace returns what writes the expansions of one search, each with the open list that it
// leaves: so many from the first, with whole lists, or all of them if that is 0.
func Trace(w io.Writer, method search.Method, metric board.Metric, notation board.Notation, expansions uint64) search.Trace {
	t := traceWriter{w: w, method: method, metric: metric, notation: notation}
	trace := search.Trace{Expansions: expansions, Each: t.write, MostOpen: math.MaxInt}
	if expansions == 0 {
		trace.MostOpen = mostOpen
	}
	return trace
}

type traceWriter struct {
	w        io.Writer
	method   search.Method
	metric   board.Metric
	notation board.Notation
}

func (t traceWriter) write(e search.Expansion) error {
	var text strings.Builder
	if e.Turn == 1 {
		text.WriteString(t.line("expansion", "g", "h", "f", "board"))
	} else {
		text.WriteString("\n")
	}
	dropped := "repeat"
	if t.method.Algorithm.Iterative() {
		dropped = "cut off"
		if e.G == 0 {
			fmt.Fprintf(&text, "bound %v\n", e.Bound)
		}
	}
	text.WriteString(t.node(strconv.FormatUint(e.Turn, 10), e.Node, ""))
	for _, n := range e.Dropped {
		text.WriteString(t.node(dropped, n, t.byMove(n)))
	}
	for _, n := range e.Open {
		remark := ""
		if n.Replaces {
			remark = t.byMove(n.Node) + ", a shorter path to a known board"
		} else if n.New {
			remark = t.byMove(n.Node)
		}
		text.WriteString(t.node("open", n.Node, remark))
	}
	if hidden := e.Waiting - len(e.Open); hidden > 0 {
		fmt.Fprintf(&text, "%9s  and %s more, which --expansions %d lists\n", "open", Number(hidden), e.Turn)
	}
	_, err := io.WriteString(t.w, text.String())
	return err
}

func (t traceWriter) byMove(n search.Node) string { return "  by " + n.SpellMove(t.metric, t.notation) }

func (t traceWriter) node(label string, n search.Node, remark string) string {
	return t.line(label, n.G, n.H, n.F, n.Board.String()+remark)
}

func (t traceWriter) line(label string, g, h, f any, rest string) string {
	// The fraction of a weight takes room in f.
	fWidth := len("100")
	if !t.method.Weight.IsOne() {
		fWidth += len(t.method.Weight.String())
	}
	return fmt.Sprintf("%9s %3v %3v %*v  %s\n", label, g, h, fWidth, f, rest)
}
