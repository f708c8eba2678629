package picture

import (
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// searched returns the first expansions of a search for the standard goal.
func searched(t *testing.T, start board.Board, metric board.Metric, a search.Algorithm, expansions uint64) Search {
	s := Search{Goal: start.Size().Standard(), Metric: metric, Method: search.NewMethod(a, search.Manhattan, search.Conventions{})}
	searcher := search.New(s.Goal, metric, s.Method)
	searcher.MaxNodes, searcher.Trace = 5000, search.Trace{Tree: true, Expansions: expansions}
	r, err := searcher.Search(t.Context(), start)
	if err != nil && !errors.Is(err, search.ErrLimit) {
		t.Fatal(err)
	}
	s.Tree, s.Partial = r.Tree, r.Expanded > expansions
	return s
}

// gallery returns pictures of every kind, by name.
func gallery(t *testing.T) map[string]*Picture {
	pictures := map[string]*Picture{}
	scrambles := map[string]string{"2x2": "ULDRUL", "2x3": "LLURRDLULDR", "3x3": "ULULDDRRUULD", "4x4": "LLLUURRDLUU", "2x11": "LLLLLLLLLLU"}
	for name, scramble := range scrambles {
		goal, moves := must(board.ParseSize(name)).Standard(), must(board.ParseMoves(scramble))
		start, _ := moves.Play(goal)
		pictures["board "+name], pictures["unsolvable "+name] = Board(start), Unsolvable(start)
		pictures["sheet "+name] = must(Sheet(goal, moves.Steps(goal)))
		for _, metric := range []board.Metric{board.SingleTile, board.MultiTile} {
			for _, notation := range board.Notations() {
				pictures[fmt.Sprint("steps ", name, metric, notation)] = must(Steps(goal, moves, metric, notation))
			}
			for _, a := range search.Algorithms() {
				pictures[fmt.Sprint("tree ", name, metric, a)] = must(Tree(searched(t, start, metric, a, 14)))
			}
		}
	}
	return pictures
}

func (b box) overlaps(o box) bool {
	const slack = 0.01
	return b.x+slack < o.x+o.width && o.x+slack < b.x+b.width && b.y+slack < o.y+o.height && o.y+slack < b.y+b.height
}

func (b box) holds(o box) bool {
	const slack = 0.01
	return b.x-slack < o.x && o.x+o.width < b.x+b.width+slack && b.y-slack < o.y && o.y+o.height < b.y+b.height+slack
}

// crosses reports whether a line passes through a box, as far as points along it show.
func (l line) crosses(b box) bool {
	const points = 40
	from, to := l.points[0], l.points[1]
	for i := 1.0; i < points; i++ {
		if b.overlaps(box{x: from.x + (to.x-from.x)*i/points, y: from.y + (to.y-from.y)*i/points}) {
			return true
		}
	}
	return false
}

func TestNothingOverlaps(t *testing.T) {
	for name, p := range gallery(t) {
		for i, b := range p.boxes {
			if !(box{width: p.width, height: p.height}).holds(b) || b.style.textWidth(b.text) > b.width+0.01 {
				t.Fatalf("%s: %+v leaves the picture, or its text leaves it", name, b)
			}
			backed := b.style.fill != 0
			for _, under := range p.boxes[:i] {
				isCard := strings.HasSuffix(under.style.name, "card")
				if under.overlaps(b) && (!isCard || !under.holds(b)) {
					t.Fatalf("%s: %+v overlaps %+v", name, b, under)
				}
				backed = backed || under.overlaps(b)
			}
			if !backed {
				t.Fatalf("%s: %q would be lost on a dark slide", name, b.text)
			}
			if b.style.fill != 0 && b.style.fontSize < 12 && slices.ContainsFunc(p.lines, func(l line) bool { return l.crosses(b) }) {
				t.Fatalf("%s: a line crosses %+v", name, b)
			}
		}
	}
}

func TestSVGIsWellFormed(t *testing.T) {
	for name, p := range gallery(t) {
		if len(p.boxes) > 300 { // which only take longer
			continue
		}
		var svg struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal([]byte(p.SVG()), &svg); err != nil || !slices.Contains(svg.Texts, "3") {
			t.Errorf("%s: %v, %q", name, err, svg.Texts)
		}
	}
}

// texts returns those of the boxes that have a style.
func (p *Picture) texts(s *style) (texts []string) {
	for _, b := range p.boxes {
		if b.style == s {
			texts = append(texts, b.text)
		}
	}
	return texts
}

func TestStepsMarkTheTilesThatMoved(t *testing.T) {
	start, moves := board.MustParse("023156478"), must(board.ParseMoves("DDRR"))
	for metric, want := range map[board.Metric]string{
		board.SingleTile: "[start 1. D 2. D 3. R 4. R] [1 4 7 8]",
		board.MultiTile:  "[start 1. D2 2. R2] [1 4 7 8]",
	} {
		p := must(Steps(start, moves, metric, board.BlankNotation))
		if got := fmt.Sprint(p.texts(captionStyle), p.texts(movedTile)); got != want {
			t.Errorf("%v: %s, want %s", metric, got, want)
		}
	}
}

// The twelve boards of 2x2 form a ring, so a search from the far side meets itself at the goal.
func TestATreeMarksThePathTheTurnsAndTheRepeats(t *testing.T) {
	p := must(Tree(searched(t, board.MustParse("0 3/2 1"), board.SingleTile, search.UCS, 100)))
	got := fmt.Sprint(p.texts(pathLabel), p.texts(turnLabel), p.texts(repeatedCost), p.texts(goalLabel))
	if want := "[D R U L D R] [1 2 3 4 5 6 7 8 9 10 11 1] [g=6] [goal]"; got != want { // the last 1 is the legend's
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAParentIsCentredOverItsChildren(t *testing.T) {
	tree := searched(t, board.MustParse("724506831"), board.MultiTile, search.AStar, 60).Tree
	columns, children := layOut(tree), map[int][]float64{}
	for i, n := range tree[1:] {
		children[n.Parent] = append(children[n.Parent], columns[i+1])
	}
	for parent, below := range children {
		off := columns[parent] - (below[0]+below[len(below)-1])/2
		if off < -1e-9 || off > 1e-9 || !slices.IsSorted(below) {
			t.Errorf("node %d is at %v, and its children at %v", parent, columns[parent], below)
		}
	}
}

func TestOnlyATreeTooLargeToReadIsCut(t *testing.T) {
	small := searched(t, board.MustParse("182043765"), board.SingleTile, search.AStar, MostReadable)
	if got := small.Readable(); got.Partial || len(got.Tree) != len(small.Tree) {
		t.Errorf("%d nodes are cut to %d", len(small.Tree), len(got.Tree))
	}
	for _, a := range search.Algorithms() {
		got := searched(t, board.MustParse("724506831"), board.SingleTile, a, MostReadable).Readable()
		if !got.Partial || !got.fits(slideSize) || got.Tree.Expansions() < 4 || !strings.Contains(got.title(), "the first") {
			t.Errorf("%s: %s", a, got.title())
		}
	}
}

func TestLimits(t *testing.T) {
	goal := must(board.ParseSize("50x50")).Standard()
	if _, err := Sheet(goal, slices.Repeat([]board.Board{goal}, 9)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("nine boards of 50x50: %v", err)
	}
	if _, err := Board(goal).TikZ(); !errors.Is(err, errTeX) {
		t.Errorf("50x50 in TeX: %v", err)
	}
}

func TestTikZDefinesEveryStyleThatItUses(t *testing.T) {
	tex := must(must(Tree(searched(t, board.MustParse("413726580"), board.MultiTile, search.IDAStar, 20))).TikZ())
	uses := regexp.MustCompile(`\\(?:node|path)\[([a-z ]+)`).FindAllStringSubmatch(tex, -1)
	if len(uses) < 100 || strings.Count(tex, "{") != strings.Count(tex, "}") {
		t.Fatal(tex)
	}
	for _, use := range uses {
		if !strings.Contains(tex, "\n  "+use[1]+"/.style={") {
			t.Fatalf("%q is not defined", use[1])
		}
	}
}

func TestDOTHasEveryNodeAndBranch(t *testing.T) {
	s := searched(t, board.MustParse("413726580"), board.MultiTile, search.AStar, 3)
	dot := must(Tree(s)).DOT()
	labels := regexp.MustCompile(`label=<(.*)>\]`).FindAllStringSubmatch(dot, -1)
	if len(labels) != len(s.Tree)+1 || strings.Count(dot, " -> ") != len(s.Tree)-1 { // one label is the legend
		t.Errorf("for %d nodes: %s", len(s.Tree), dot)
	}
	for _, label := range labels {
		if err := xml.Unmarshal([]byte(label[1]), new(struct{})); err != nil {
			t.Error(err, label[1])
		}
	}
}
