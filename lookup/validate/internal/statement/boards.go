package statement

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/slidedb/slidedb/perm/board"
)

// A boardRun is a series of boards that later ones may add to.
type boardRun struct {
	code       []byte
	last       board.Board
	shown      int // boards, with the start
	steps      int
	leftStart  bool // whether its first step was legal
	isLabelled bool
	jump       string // the first board that no move leads to
	mistyped   string // what is nearly a board, since the last one

	// A search that prints each board that it expands jumps about, but only ever to a neighbour
	// of a board that it has printed.
	jumpsBack, jumpsAway bool
}

// mostSeen is how many boards are remembered to tell a search's trace from a path.
const mostSeen = 100_000

// listOfOne matches a list whose one item is a string, a list or a list of rows. A board so
// written is not a lone one, but a path that leaves out the start.
var listOfOne = pattern(`^\[\s*(?:"[^"]*"|'[^']*'|` + flatList + `|[[(](?:\s*` + flatList + `,?)+\s*[])])\s*\]$`)

const (
	flatList      = `[[(][^][()]*[])]`
	mostListOfOne = 1 << 12 // bytes
)

// readBoards reads a text as far as its last board, and returns the rest.
func (r *reader) readBoards(text string) (rest string) {
	if !hasDigitsForABoard(text, r.Start.Size()) {
		return text
	}
	from, at := 0, 0
	r.seen = map[board.Board]bool{}
	r.isListOfOne = len(text) <= mostListOfOne && listOfOne().MatchString(text)
	for value := range strings.SplitAfterSeq(text, `":`) { // no board takes its rows from two fields of JSON
		for m := range r.Start.Size().Matches(value) {
			switch span := value[m.Start:m.End]; {
			case r.ctx.Err() != nil:
				return ""
			case !r.isBoard(span, m.Err != nil):
			case m.Err != nil:
				r.boards.mistyped = span
			default:
				r.betweenBoards = from > 0
				r.readLines(text[from : at+m.Start])
				r.addBoard(m.Board)
				from, r.lead, r.line = at+m.End, lead{step: r.lead.step}, place{isIndented: true, hasBoard: true}
			}
		}
		at += len(value)
	}
	r.betweenBoards = false
	return text[from:]
}

// hasSeenNeighbour takes it on trust once no more boards are remembered.
func (r *reader) hasSeenNeighbour(b board.Board) bool {
	for _, neighbour := range b.Neighbours() {
		if r.seen[neighbour] {
			return true
		}
	}
	return len(r.seen) == mostSeen
}

// hasDigitsForABoard spares most answers the search for boards.
func hasDigitsForABoard(text string, size board.Size) bool {
	const mostInDigits = 9 // further tiles may be hex letters
	missing := min(size.Cells()-1, mostInDigits)
	for i := 0; i < len(text) && missing > 0; i++ {
		if isDigit(text[i]) {
			missing--
		}
	}
	return missing == 0
}

var numberedStep = pattern(`\d\. `)

// isBoard refuses numbered moves, statistics and lists of tiles, however like a board they are.
func (r *reader) isBoard(span string, isMistyped bool) bool {
	if isMistyped {
		return !r.movesAreNumbers() && !strings.ContainsAny(span, ":.=") && !strings.ContainsFunc(span, unicode.IsLetter)
	}
	// NumPy ends every cell with a point, but after only some numbers it marks a step.
	if points := strings.Count(span, "."); points > 0 && points < r.Start.Size().Cells()-1 && numberedStep().MatchString(span) {
		return false
	}
	if !r.movesAreNumbers() || strings.Trim(span, "0123456789, ") != "" {
		return true
	}
	return len(strings.Fields(strings.ReplaceAll(span, ",", " "))) != r.Start.Size().Cells()-1 // which has no blank
}

func (r *reader) isOneMoveApart(a, b board.Board) bool {
	end, moves := a.Slide(b.Blank())
	return end == b && (len(moves) == 1 || len(moves) > 1 && r.Metric == board.MultiTile)
}

// addBoard adds a board to the run, or begins another run with it.
func (r *reader) addBoard(b board.Board) {
	run, label := &r.boards, r.lead.label
	r.lines.isInterrupted = false
	r.isIdle = r.isIdle || b == r.Start
	if run.shown == 0 {
		run.last = r.Start
	}
	follows := r.isOneMoveApart(run.last, b)
	switch {
	case label.namesGoal() && b != r.Start && (!follows || b == r.Goal && run.steps == 0): // it only says what the goal is
		return
	case b == run.last && run.shown > 0 && run.mistyped == "":
		run.isLabelled = run.isLabelled || label.namesPath() && run.steps == 0
		return
	}
	hasHeading := label.namesPath() || label.has(method) && label.isPlain()
	beginsAgain := !follows && (b == r.Start || run.last == r.Goal || hasHeading) || hasHeading && run.last == r.Goal
	if run.steps > 0 && beginsAgain {
		r.endBoards()
		if b == r.Start && r.lines.style != numbered {
			r.endLines()
		}
		run.last, follows = r.Start, r.isOneMoveApart(r.Start, b)
	}
	if run.steps == 0 {
		run.isLabelled = run.isLabelled || label.namesPath()
	}
	if b != run.last || run.steps > 0 {
		r.addBoardStep(b, follows)
	}
	run.shown++
	run.last, run.mistyped = b, ""
	if len(r.seen) < mostSeen {
		r.seen[b] = true
	}
}

func (r *reader) addBoardStep(b board.Board, follows bool) {
	run := &r.boards
	step := Step{Kind: ByCell, Number: b.Blank() + 1}
	if run.mistyped != "" && run.shown > 0 {
		run.code, run.jumpsAway = appendStep(run.code, Step{Kind: ByJump}), true
		run.jump = cmp.Or(run.jump, quote(run.mistyped)+", which is no board")
	}
	if !follows {
		step.Kind = ByJump
		isBack := (run.steps > 0 || r.hasTrace) && r.hasSeenNeighbour(b)
		run.jumpsBack, run.jumpsAway = run.jumpsBack || isBack, run.jumpsAway || !isBack
		if run.jump == "" {
			run.jump = "the next board"
			if IsPrintable(b) {
				run.jump = b.String()
			}
		}
	}
	r.lines.hasNextBoard = follows && r.lines.items > 0
	run.leftStart = run.leftStart || run.steps == 0 && follows
	run.code = appendStep(run.code, step)
	run.steps++
}

// IsPrintable reports whether a board fits on a line of a message.
func IsPrintable(b board.Board) bool {
	const mostCells = 25
	return b.Size().Cells() <= mostCells
}

// endBoards makes a path of the run of boards. A lone board is none.
func (r *reader) endBoards() {
	run := r.boards
	r.boards = boardRun{code: run.code[:0]}
	isOneMove := r.isListOfOne && run.leftStart
	if run.steps == 0 || run.shown < 2 && !isOneMove {
		return
	}
	p := r.play(run.code)
	p.Jump = run.jump
	isTrace := run.jumpsBack && !run.jumpsAway || r.hasTrace && !p.Arrives(r.Rules)
	isEcho := run.shown == 2 && !run.leftStart // the start and the goal, or an example
	r.hasTrace = r.hasTrace || isTrace
	switch {
	case isEcho && run.isLabelled:
		r.garble("the boards")
		r.asides.add(p, r.Rules)
	case isEcho, isTrace && !run.isLabelled:
		r.asides.add(p, r.Rules)
	default:
		r.addPath(p, run.isLabelled)
	}
}
