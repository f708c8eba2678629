package board

import (
	"bytes"
	"fmt"
	"strings"
)

// A caption is a labelled line that stands between boards. One that gives a goal holds
// for the records after it. The others are what slidedb's reports say below a drawn
// board; skipping them lets a report be read back.

// label returns the words that begin the source, in lower case, and the offset after them.
func (r *Reader) label() (words string, end int) {
	for c := r.at(0); end < 32 && (isLetter(c) || contains(" _\"", c)); c = r.at(end) {
		end++
	}
	return strings.ToLower(string(bytes.Trim(r.rest[:end], ` "`))), end
}

// readCaption consumes a caption, if one begins the source.
func (r *Reader) readCaption() bool {
	label, at := r.label()
	hasBody := false // of indented lines
	switch label {
	case "goal", "goal state", "goal_state", "goal board", "goal_board":
		return r.readGoal(at)
	case "distance", "solution", "unsolvable", "hint":
	case "search", "length", "effort", "steps", "inversions", "heuristics", "moves":
		if hasBody = true; !r.afterBox {
			return false
		}
	default:
		return false
	}
	if r.at(at) != ':' {
		return false
	}
	for more := true; more && r.fatal == nil; more = hasBody && r.at(0) == ' ' && r.at(1) == ' ' {
		end := r.lineEnd(0)
		r.fatal = r.cut(end)
		r.skip(end + 1)
	}
	return true
}

// readGoal consumes "Goal: spiral", "goal = [...]" or the like, whose label ends at an offset.
// A goal that cannot be read ends the file, or its boards would be solved for another.
func (r *Reader) readGoal(labelEnd int) bool {
	isCaption, isRow := contains(":=", r.at(labelEnd)), contains(",;\t", r.at(labelEnd))
	if !isCaption && !isRow {
		return false
	}
	goal, end, err := r.goalAt(r.past(labelEnd+1, " \t,;"))
	if err != nil && isRow && !r.beginsWithDigit(labelEnd+1) {
		return false // a header whose first column is the goal
	}
	if r.fatal = err; err == nil {
		r.caption = Record{Goal: goal, Line: r.line}
		r.skip(end + 1)
	}
	return true
}

func (r *Reader) beginsWithDigit(i int) bool { return isDigit(r.at(r.past(i, ` "`))) }

// goalAt reads the goal that begins at offset from, or on the line below.
func (r *Reader) goalAt(from int) (goal Board, end int, err error) {
	end = r.lineEnd(from)
	text := strings.Trim(string(r.rest[from:end]), " \t,;\"'")
	if before, name, ok := strings.Cut(text, " ("); ok && IsGoalName(strings.TrimSuffix(name, ")")) {
		goal, err = r.Size.ParseGoal(before)
		return goal, end, err
	}
	if text != "" && !strings.ContainsAny(text, "0123456789([{") {
		goal, err = r.Size.ParseGoal(text)
		return goal, end, err
	}
	for ; goal.IsZero() && err == nil; from = end + 1 {
		if !r.has(from) {
			err = errNoBoard
			break
		}
		goal, end, err = r.readGrid(from, r.Size)
	}
	if err != nil {
		err = fmt.Errorf("goal: %w", err)
	}
	return goal, end, err
}

// skipTitle moves on to a line, keeping any goal on the way.
func (r *Reader) skipTitle(line int) {
	for r.line < line && r.fatal == nil {
		if !r.readCaption() {
			r.skip(r.lineEnd(0) + 1)
		}
	}
}
