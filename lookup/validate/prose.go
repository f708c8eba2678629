package validate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/slidedb/slidedb/perm/board"
)

// Two kinds of answer are found among other text: a run of boards, and the claim that
// there is no solution.

// lazily keeps compiling out of the start of every program that links this package.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	colourCode = lazily(`\x1b\[[0-9;]*m`)
	// A goalLabel is "Goal:" or "Final state", but not "moves to goal:" or "Goal reached".
	goalLabel = lazily(`(?im)(?:^|[^a-z ]) *(?:the )?(?:goal|target|desired|final)(?:[ _](?:state|board|puzzle|configuration|position))?(?: is)? *(?:[:=\d\[(]|\r?$)`)
	// In a claim, the first and last groups are words that take it back.
	claim = lazily(`((?:not|n't) [*_ ]*)?` +
		`(?:[ui]nsolve?able|(?:not|n't|non)[ -]solve?able|solve?able[?:= ]+(?:false|no\b)|no solution|solution not found|` +
		`impossible|(?:cannot|can't) be solved|unreachable)` +
		`([*_"]*[?:=] *(?:false|no\b(?: solution)?)| (?:shorter|with fewer|in fewer|in less|in under|code))?`)
)

// withoutColours removes the codes that colour a terminal, whose digits could pass for tiles.
func withoutColours(text string) string {
	if strings.IndexByte(text, '\x1b') < 0 {
		return text
	}
	return colourCode().ReplaceAllString(text, "")
}

// readProse reads text in which these boards were found.
func readProse(text string, found []board.Board, start, goal board.Board) answer {
	path, stated := withoutStatedGoal(text, found, start, goal)
	path = withoutEchoes(path, start, goal)
	if len(path) > 0 && path[len(path)-1] == goal && adjacent(start, path[0]) {
		return answer{form: boardsForm, count: len(path), boards: path}
	}
	switch claims, lists := saysUnsolvable(text), listsMoves(text); {
	case claims && lists: // it says both
	case claims:
		return answer{form: claimForm}
	case len(path) > 0:
		return answer{form: boardsForm, count: len(path), boards: path}
	case lists:
	case stated && adjacent(start, goal): // a path of one move, whose end has a label
		return answer{form: boardsForm, count: 1, boards: []board.Board{goal}, mayBeEcho: true}
	case len(found) > 0 && start == goal:
		return answer{form: boardsForm, mayBeEcho: true}
	case len(found) > 0:
		if _, err := start.Size().Parse(text); err == nil { // the start and nothing else
			return answer{form: boardsForm}
		}
	}
	return answer{}
}

// withoutStatedGoal drops a board that is labelled as the goal before any path has begun. It
// reports whether that was the true goal.
func withoutStatedGoal(text string, found []board.Board, start, goal board.Board) ([]board.Board, bool) {
	if len(found) == 0 {
		return nil, false
	}
	label := goalLabel().FindStringIndex(text)
	if label == nil {
		return found, false
	}
	at := len(start.Size().Find(text[:label[1]-1]))
	if at >= len(found) || slices.ContainsFunc(found[:at], func(b board.Board) bool { return b != start }) {
		return found, false
	}
	if found[at] != goal && adjacent(start, found[at]) && at+1 < len(found) && found[at+1] != start {
		return found, false // the label stood alone, and this is the first step
	}
	return found[at+1:], found[at] == goal
}

// withoutEchoes drops the start, and the boards that programs print around their path: an
// example in a prompt, and copies of the start and the goal.
func withoutEchoes(boards []board.Board, start, goal board.Board) []board.Board {
	if len(boards) > 2 && boards[1] == start && !adjacent(start, boards[0]) {
		boards = boards[1:]
	}
	for len(boards) > 0 && (boards[0] == start || boards[0] == goal && len(boards) > 1 && !adjacent(start, goal)) {
		boards = boards[1:]
	}
	// A start that is one move from the goal could be a move away from it again.
	isEcho := func(b board.Board) bool { return b == goal || b == start && !adjacent(start, goal) }
	for i := len(boards) - 1; i >= 0 && isEcho(boards[i]); i-- {
		if boards[i] == goal {
			boards = boards[:i+1]
		}
	}
	return boards
}

func saysUnsolvable(text string) bool {
	return slices.ContainsFunc(claim().FindAllStringSubmatch(strings.ToLower(text), -1), func(match []string) bool {
		return match[1] == "" && (match[2] == "" || strings.HasSuffix(match[2], "solution"))
	})
}

// listsMoves reports whether some line ends in moves, after any label or sentence.
func listsMoves(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, wrapping+".")
		if _, ok := readMoves(line[strings.LastIndexAny(line, ":=.!?")+1:], board.BlankNotation); ok {
			return true
		}
	}
	return false
}
