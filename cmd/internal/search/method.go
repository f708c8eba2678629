package search

import (
	"errors"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// An Algorithm is a way to search.
type Algorithm string

// The algorithms.
const (
	BFS     Algorithm = "bfs"
	DFS     Algorithm = "dfs"
	IDS     Algorithm = "ids" //nolint:revive // iterative deepening search, not a plural of ID
	UCS     Algorithm = "ucs"
	Greedy  Algorithm = "greedy"
	AStar   Algorithm = "astar"
	IDAStar Algorithm = "idastar"
)

// Algorithms lists them all.
func Algorithms() []Algorithm { return []Algorithm{BFS, DFS, IDS, UCS, Greedy, AStar, IDAStar} }

// Informed reports whether the algorithm uses a heuristic.
func (a Algorithm) Informed() bool { return a == Greedy || a.TakesWeight() }

// TakesWeight reports whether the algorithm goes by f = g + weight × h.
func (a Algorithm) TakesWeight() bool { return a == AStar || a == IDAStar }

// HasTies reports whether the algorithm ranks boards by a number, so that two can tie.
func (a Algorithm) HasTies() bool { return a == UCS || a == Greedy || a == AStar }

// Iterative reports whether the algorithm searches in rounds, and remembers only its path.
// The others are graph searches, which remember every board.
func (a Algorithm) Iterative() bool { return a == IDS || a == IDAStar }

func (a Algorithm) defaultGoalTest() GoalTest {
	if a == BFS || a.Iterative() {
		return OnGenerate
	}
	return OnExpand
}

// A GoalTest says when a board is compared with the goal.
type GoalTest string

// The goal tests.
const (
	OnGenerate GoalTest = "generate" // as soon as it is made
	OnExpand   GoalTest = "expand"   // when its turn comes to be expanded
)

// GoalTests lists them all.
func GoalTests() []GoalTest { return []GoalTest{OnGenerate, OnExpand} }

// A TieBreak chooses among the waiting boards that rank equal.
type TieBreak string

// The tie-breaks.
const (
	Oldest TieBreak = "oldest"
	Newest TieBreak = "newest"
	LeastH TieBreak = "least-h" // and of those the oldest; the default
)

// TieBreaks lists them all.
func TieBreaks() []TieBreak { return []TieBreak{Oldest, Newest, LeastH} }

// An Order has the four moves of the blank in the order that successors are made, as in "ULRD".
type Order string

const defaultOrder Order = "UDLR"

// UnmarshalText reads the four moves, as letters or as words.
func (o *Order) UnmarshalText(text []byte) error {
	moves, err := board.ParseMoves(string(text))
	letters := []byte(moves.String())
	slices.Sort(letters)
	if err != nil || string(letters) != "DLRU" {
		return errors.New("it must have each of U, D, L and R once, as in ULRD")
	}
	*o = Order(moves.String())
	return nil
}

// Conventions are the points on which textbooks differ. The zero value of each is its default.
type Conventions struct {
	Weight   Weight   `json:"weight,omitzero"`
	Order    Order    `json:"order,omitzero"`
	GoalTest GoalTest `json:"goal_test,omitzero"`
	Ties     TieBreak `json:"ties,omitzero"`
}

// A Method is an algorithm with all that decides its course.
type Method struct {
	Algorithm Algorithm
	Heuristic Heuristic // "" for a blind search
	Conventions
}

// NewMethod drops whatever the algorithm has no use for.
func NewMethod(a Algorithm, h Heuristic, c Conventions) Method {
	if !a.Informed() {
		h = ""
	}
	if !a.TakesWeight() {
		c.Weight = Weight{}
	}
	if !a.HasTies() {
		c.Ties = ""
	}
	return Method{a, h, c}
}

// Optimal reports whether the method always finds a shortest solution.
//
// The goal test makes no difference here, because every move costs 1 and h is at least 1 on
// every board but the goal. So when A* generates the goal, no path can be shorter.
func (m Method) Optimal() bool {
	return m.Algorithm != DFS && m.Algorithm != Greedy && m.Weight.factor() <= one
}

// F returns g + weight × h.
func (m Method) F(g, h int) Decimal { return m.Weight.f(g, h) }

// String returns the algorithm, its heuristic and any weight, as in "astar manhattan × 1.5".
func (m Method) String() string {
	name := string(m.Algorithm)
	if m.Heuristic != "" {
		name += " " + string(m.Heuristic)
	}
	if !m.Weight.IsOne() {
		name += " × " + m.Weight.String()
	}
	return name
}
