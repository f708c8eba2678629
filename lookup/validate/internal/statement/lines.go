package statement

import (
	"slices"
	"strconv"
	"strings"
)

// A style is how a list stands on its line. Only lines of one style form one path.
type style uint8

const (
	alone style = iota // after a label or in brackets, and so a whole path
	bare
	bulleted
	numbered
	worded // "Move left" or "Action: left"
)

// A lineRun is a path that later lines may add to.
type lineRun struct {
	code    []byte
	items   int
	style   style
	inWords bool
	step    int     // the last number, of a numbered run
	label   meaning // of its first line

	isOpen        bool   // a bracket or a comma promises more
	isInterrupted bool   // prose has come since its last line, and no board
	hasLongList   bool   // some line has several moves
	hasNextBoard  bool   // a board that is one move on has come since its last line
	mayBeNoPath   bool   // it shares a line with other sentences, or its steps are loose
	hasOtherVerb  bool   // not every line is one move that begins with "Move"
	missed        string // an item that has a direction, but could not be read
}

// styleOf returns how a list stands on its line.
func (r *reader) styleOf(l *list, text string) style {
	label, hasLabel := r.lead.label, r.isLabelled()
	opens := strings.HasPrefix(text, "[") && (l.items > 1 || strings.HasSuffix(text, "]]"))
	closes := strings.HasSuffix(text, "]") && r.Notation.HasLetters()
	switch {
	case !label.namesStep() && (hasLabel || r.lead.step == 0 && (opens || closes)):
		return alone
	case r.lead.step > 0:
		return numbered
	case r.line.hasBullet:
		return bulleted
	case l.hasVerb || hasLabel:
		return worded
	}
	return bare
}

// addList adds a list to the run of lines, or begins another with it. It reports whether the list may be a whole path.
func (r *reader) addList(l *list, text, rest string) (isWhole bool) {
	defer r.dropLead()
	run, how := &r.lines, r.styleOf(l, text)
	isUnmarked := r.lead.label == 0 && r.lead.step == 0
	amongProse := isUnmarked && (r.line.hasProse && !r.line.hasBullet || isProse(rest))
	if r.isNoMove(l, text, how, amongProse) {
		return false
	}
	if run.isCountOf(l, how) {
		run.code, run.items = run.code[:0], 0
	}
	if !r.continuesRun(l, how) {
		r.endLines()
		run.style, run.label = how, r.lead.label
	}
	run.code = append(run.code, l.code...)
	run.items += l.items
	run.inWords, run.step = l.inWords, r.lead.step
	run.isInterrupted, run.hasNextBoard = false, false
	run.hasLongList = run.hasLongList || l.items > 1
	run.isOpen = rest == "" && promisesMore(text)
	run.mayBeNoPath = run.mayBeNoPath || amongProse || r.lead.isLoose
	run.hasOtherVerb = run.hasOtherVerb || l.items > 1 || l.ofTile || !strings.HasPrefix(text, "Move ")
	r.line.hasList = true
	return run.items == l.items && (how == alone || how == bare || l.items > 1 && how != numbered)
}

// isLabelled reports whether the current line has a label of its own, and not just a prompt.
func (r *reader) isLabelled() bool { return r.line.hasLabel && !r.lead.label.has(prompt) }

// isNoMove reports whether a list, by where it stands, is no part of any path.
func (r *reader) isNoMove(l *list, text string, how style, amongProse bool) bool {
	label := r.lead.label
	isLone := l.items == 1 && !l.hasVerb && label == 0
	isSetting := r.isLabelled() && label.isAside()
	isInterjection := isLone && l.inWords && amongProse // "Right. Let me see."
	leadsToBoard := isLone && r.betweenBoards && strings.ContainsAny(text, "↓→") && r.lead.step == 0
	isBelowStep := r.lines.style == numbered && how != numbered && r.line.isIndented
	isNoteOnStep := isBelowStep && l.items == 1 && !label.namesPath()
	return isSetting || isInterjection || leadsToBoard || isNoteOnStep
}

// isCountOf reports whether the run is a lone number, which counts the tiles of the line after it.
func (run *lineRun) isCountOf(l *list, how style) bool {
	return how == bare && run.takes(how, 0) && l.inWords == run.inWords &&
		l.items > 1 && string(run.code) == "#"+strconv.Itoa(l.items)
}

// isBesideBoards reports whether the run is the moves of a series of boards, one beside each.
func (run *lineRun) isBesideBoards() bool {
	return run.hasNextBoard && !run.hasLongList && !run.label.namesPath()
}

// continuesRun reports whether a list is more of the same path as the run.
func (r *reader) continuesRun(l *list, how style) bool {
	run, label, step := &r.lines, r.lead.label, r.lead.step
	isOnSameLine := run.items > 0 && r.line.hasList && !r.line.hasProse && label == 0 // as in "Moves: R; D"
	switch {
	case step == 0 && (isOnSameLine || run.isOpen && !r.isLabelled()):
		return true
	case label.namesPath() && how != numbered, label.isAside():
		return false
	case run.isBesideBoards() && l.items == 1 && !label.has(unknown): // however it is labelled or bracketed
		return true
	case how == bare && l.inWords != run.inWords, r.lead.isLoose && !run.mayBeNoPath:
		return false
	}
	return run.takes(how, step)
}

// promisesMore reports whether a line ends in a comma, or leaves a bracket open.
func promisesMore(text string) bool {
	return strings.HasSuffix(text, ",") && !strings.HasSuffix(text, "],") || strings.Count(text, "[") > strings.Count(text, "]")
}

// isProse reports whether the rest of a line begins with a sentence of other words than moves.
func isProse(rest string) bool {
	field, isLabel, _ := cutField(rest[:min(len(rest), mostSentence)], false, "")
	_, isList := readList(field, &Rules{}, nil)
	return !isLabel && !isList && strings.HasPrefix(rest, " ") && len(strings.Fields(field)) > 1 && !strings.ContainsAny(field, "0123456789")
}

// takes reports whether a line of some style goes on with the run.
func (run *lineRun) takes(how style, step int) bool {
	if how == numbered {
		return run.style == numbered && step > run.step
	}
	return how == run.style && how != alone && !run.isInterrupted
}

// passOver notes prose. It ends a run of bare lines, and a listed item with a direction in it leaves a gap in a run.
func (r *reader) passOver(text string, words []string) {
	if isLikeAStep(words) && !r.lead.label.isAside() {
		r.strayMoves++
	}
	how, run := bulleted, &r.lines
	if r.lead.step > 0 {
		how = numbered
	} else if !r.line.hasBullet {
		run.isInterrupted = run.isInterrupted || r.line == place{} && !slices.ContainsFunc(words, isDigits) || meaningOf(words).has(method)
		return
	}
	if !hasDirection(words) || r.line.hasList || r.line.isIndented && how != run.style {
		return
	}
	if !run.takes(how, r.lead.step) {
		r.endLines()
	}
	run.style, run.step, run.missed = how, r.lead.step, text
}

// endLines makes a path of the run of lines.
func (r *reader) endLines() {
	run := r.lines
	r.lines = lineRun{code: run.code[:0]}
	boardsGoOn := run.isBesideBoards() && r.boards.steps > run.items // so the later moves were not found
	if run.items == 0 || run.label.isAside() || boardsGoOn {
		return
	}
	p := r.play(run.code)
	if !run.hasOtherVerb && !p.Arrives(r.Rules) && r.Notation.HasLetters() {
		p = r.asNumberedSteps(p)
	}
	switch {
	case run.missed != "" && !p.Arrives(r.Rules):
		r.garble(run.missed)
	case isPairedLegend(p.code) && run.label.has(moves|path) && !run.label.has(answer|solution|method):
		r.asides.add(p, r.Rules)
		r.garble(p.code)
	case run.label.namesPath():
		r.addPath(p, true)
	// These may well be a setting, a legend or a thought, so they count only if nothing else does.
	case run.mayBeNoPath, run.style == alone && run.label.has(unknown) && (run.items == 1 || isLegend(p.code)):
		r.asides.add(p, r.Rules)
		if !isLegend(p.code) || run.style != alone {
			r.strayMoves += run.items
		}
	default:
		r.addPath(p, false)
	}
}
