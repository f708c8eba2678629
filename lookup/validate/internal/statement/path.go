package statement

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"github.com/slidedb/slidedb/perm/board"
)

// A Path is a list of steps, and how they fare by the rules.
type Path struct {
	// code spells the steps, in about as many bytes as the answer took. R and R3 move the blank,
	// #5 slides tile 5, +5R does so if that moves the blank right, and @6 slides the tile of the
	// sixth cell. !6 is a board that no move leads to, which has its blank in that cell.
	// So the commonest answer, UULDR, is its own code.
	code   string
	ofTile bool // whether the letters say where the tile goes

	Jump string // the first board that no move leads to, as text
	Replay
}

// A Step is one item of a path.
type Step struct {
	Kind   StepKind
	Move   board.Move // of the blank, for ByDirection and ByBoth
	Number int        // the times, the tile, or the cell from 1; 0 if there is no such cell
}

// A StepKind says how a step names its move.
type StepKind byte

// The kinds, as a Path's code marks them.
const (
	ByDirection StepKind = 0
	ByTile      StepKind = '#'
	ByBoth      StepKind = '+'
	ByCell      StepKind = '@'
	ByJump      StepKind = '!'
)

// A Replay is how a path fares by the rules. Its moves are counted in the metric, from 1.
type Replay struct {
	End     board.Board // where its legal moves lead
	Length  int
	Illegal int  // the move at which it stopped, or 0
	Step    Step // that move
	Skipped int  // the first illegal move that was skipped, or 0
}

// Arrives reports whether the moves are legal and end at the goal.
func (r *Replay) Arrives(rules *Rules) bool { return r.Illegal == 0 && r.End == rules.Goal }

var moveOfLetter = [256]board.Move{
	'U': board.Up, 'D': board.Down, 'L': board.Left, 'R': board.Right,
	'u': board.Up, 'd': board.Down, 'l': board.Left, 'r': board.Right,
}

// lowerCase is the bit that an ASCII letter has in lower case.
const lowerCase = 0x20

// isLetters reports whether text is all of U, D, L and R. The word "Dull" is not, for its mixed case.
func isLetters(text string) bool {
	for i := range len(text) {
		if moveOfLetter[text[i]] == (board.Move{}) || text[i]&lowerCase != text[0]&lowerCase {
			return false
		}
	}
	return text != ""
}

func appendStep(code []byte, s Step) []byte {
	if s.Kind != ByDirection {
		code = strconv.AppendInt(append(code, byte(s.Kind)), int64(s.Number), 10)
	}
	code = append(code, s.Move.String()...)
	if s.Kind == ByDirection && s.Number > 1 {
		code = strconv.AppendInt(code, int64(s.Number), 10)
	}
	return code
}

// cutStep returns the step that begins some code, and the rest.
func (p *Path) cutStep(code string) (s Step, rest string) {
	digits, rest := cutDigits(code[1:])
	s = Step{Move: moveOfLetter[code[0]], Number: 1}
	if digits != "" {
		s.Number = atoi(digits)
	}
	switch {
	case code[0] == byte(ByBoth):
		s.Kind, s.Move, rest = ByBoth, moveOfLetter[rest[0]], rest[1:]
	case s.Move == board.Move{}:
		s.Kind = StepKind(code[0])
	case p.ofTile:
		s.Move = s.Move.Opposite()
	}
	return s, rest
}

// isLegend reports whether some code is each direction once.
func isLegend(code string) bool {
	return len(code) == len("DLRU") && string(slices.Sorted(slices.Values([]byte(code)))) == "DLRU"
}

// isPairedLegend reports whether some code is each direction once, beside its opposite. Nobody
// means that as a path.
func isPairedLegend(code string) bool {
	return isLegend(code) && moveOfLetter[code[0]] == moveOfLetter[code[1]].Opposite()
}

// Steps yields the steps in order.
func (p *Path) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for code := p.code; code != ""; {
			var s Step
			s, code = p.cutStep(code)
			if !yield(s) {
				return
			}
		}
	}
}

// Play replays the path under some rules, which need not be those that it was read by. If made
// is not nil, it is told each move of one tile, up to the first that is illegal.
func (p *Path) Play(rules *Rules, made func(board.Move)) Replay {
	start, played := rules.Start, 0
	if made == nil && rules.Metric == board.SingleTile {
		start, played = p.playLetters(start)
	}
	if played == len(p.code) {
		return Replay{End: start, Length: played}
	}
	g := game{Replay: Replay{Length: played}, cursor: start.Cursor(), made: made}
	for code := p.code[played:]; code != ""; {
		var s Step
		s, code = p.cutStep(code)
		g.play(s, rules)
	}
	g.End = g.cursor.Board()
	return g.Replay
}

// playLetters is a fast start for Play: it goes as far as the steps are legal single letters.
func (p *Path) playLetters(b board.Board) (end board.Board, played int) {
	const wordCells = 16 // a larger board is slow to move without a Cursor
	if b.Size().Cells() > wordCells {
		return b, 0
	}
	for i := range len(p.code) {
		m := moveOfLetter[p.code[i]]
		if p.ofTile {
			m = m.Opposite()
		}
		after, ok := b.Move(m)
		if !ok || i+1 < len(p.code) && isDigit(p.code[i+1]) {
			return b, i
		}
		b = after
	}
	return b, len(p.code)
}

// A game is a replay in progress. After an illegal move it only counts.
type game struct {
	Replay
	cursor board.Cursor
	last   board.Move
	made   func(board.Move)
}

func (g *game) play(s Step, rules *Rules) {
	m, times := s.Move, s.Number
	if s.Kind != ByDirection {
		m, times = g.slide(s, rules)
	}
	for range max(times, 1) {
		if rules.Metric == board.SingleTile || m != g.last || times == 0 {
			g.Length++
		}
		continues := m == g.last && rules.Metric == board.MultiTile && times > 0
		g.last = m
		switch {
		case g.Illegal > 0:
		case g.cursor.Move(m):
			if g.made != nil && g.Skipped == 0 {
				g.made(m)
			}
		case rules.SkipIllegal && s.Kind != ByJump:
			if continues { // a skipped move is no part of a slide
				g.Length++
			}
			g.Skipped, g.last = cmp.Or(g.Skipped, g.Length), board.Move{}
		default:
			g.Illegal, g.Step = g.Length, s
		}
	}
}

// slide returns the blank's moves for a step that names a tile or a cell, or none if it cannot slide.
func (g *game) slide(s Step, rules *Rules) (m board.Move, times int) {
	if s.Kind == ByJump || g.Illegal > 0 {
		return board.Move{}, 0
	}
	size, reach := rules.Start.Size(), 1
	if rules.Metric == board.MultiTile {
		reach = max(size.Rows(), size.Columns())
	}
	for times := 1; times <= reach; times++ {
		for i, m := range directions() {
			row := g.cursor.Blank()/size.Columns() + times*[...]int{-1, 1, 0, 0}[i]
			column := g.cursor.Blank()%size.Columns() + times*[...]int{0, 0, -1, 1}[i]
			isOnBoard := row >= 0 && row < size.Rows() && column >= 0 && column < size.Columns()
			switch cell := row*size.Columns() + column; {
			case !isOnBoard, s.Kind == ByBoth && s.Move != m:
			case s.Kind == ByCell && cell+1 == s.Number, s.Kind != ByCell && g.cursor.At(cell) == s.Number:
				return m, times
			}
		}
	}
	return board.Move{}, 0
}

func directions() [4]board.Move {
	return [...]board.Move{board.Up, board.Down, board.Left, board.Right}
}
