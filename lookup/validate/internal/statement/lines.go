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
	mayBeNoPath   bool   // it shares a line with other sentences, or its steps are loose
	hasOtherVerb  bool   // not every line is one move that begins with "Move"
	missed        string // an item that has a direction, but could not be read
}

// These match the numbers that may stand before and after a list, and the start of a second list.
var (
	leadingCount  = pattern(`^(?:(\d+)[ ,]|\(\d+, )`)
	trailingCount = pattern(`(?:[ ,]+(?:in |with |which takes |- )?\[?(\d+) (?:moves?|steps?)\]?|[ ,]+(\d+)|(?:[ ,]+\d[\d.]*)+|\], [\d., ]+\)| ?\()$`)
	// The groups are what parts the paths of [[R, D], [R, D]] and of ["RD", "RD"].
	listOfPaths = pattern(`^\[+[^\[\]]*[A-Za-z][^\[\]]*(\],) *\[|^\[?"(?:(?:[UDLR]\d*){2,}|\d[\d,]*(?: [\d,]+)+)(",) *"`)
)

// readMoves reads a field that is a list of moves, with any count of them, and reports whether it was.
func (r *reader) readMoves(field, rest string) bool {
	label := r.lead.label
	if r.movesAreNumbers() && r.line.hasLabel && !r.takesNumbers(field) {
		return false
	}
	if match := listOfPaths().FindStringSubmatch(field[:min(len(field), mostRemark)]); match != nil {
		return r.readPaths(field, match[1]+match[2], rest)
	}
	text, remark := cutRemarks(field)
	l, ok := readList(text, r.Rules, r.scratch[:0])
	var counts []string
	isTuple := strings.HasPrefix(text, "(") && strings.Contains(text, "[")
	if isTuple || !ok && strings.ContainsAny(text, "0123456789(") {
		text, counts = r.cutCounts(text)
		l, ok = readList(text, r.Rules, l.code[:0])
	}
	r.scratch = l.code
	if !ok || l.items == 0 {
		return false
	}
	isBareTile := l.items == 1 && l.code[0] == byte(ByTile) && !l.ofTile
	if isBareTile && r.Notation.HasLetters() && strings.HasPrefix(text, "Move") { // "Move 3" heads a step
		return false
	}
	mayBeStep := len(counts) > 0 && counts[0] != "" && l.items == 1 // as in "1 Up"
	if mayBeStep && (atoi(counts[0]) <= 1 || atoi(counts[0]) == r.lines.step) {
		r.lead.step, counts = atoi(counts[0])+1, nil
	}
	if !r.addList(&l, text, rest) || label.isAside() {
		return true
	}
	if l.items > 1 || label != 0 { // after a lone move, a number in brackets may be its step or its tile
		counts = append(counts, remark)
	}
	for _, n := range counts {
		if isDigits(n) {
			r.addCount(count{moves: atoi(n), text: n})
		}
	}
	if remark != "" {
		r.readSentence(remark, wordsOf(remark), "")
	}
	return true
}

func (r *reader) readPaths(field, gap, rest string) bool {
	lead, line := r.lead, r.line
	for one := range strings.SplitSeq(field, gap) {
		r.lead, r.line = lead, line
		if !r.readMoves("["+strings.Trim(one, ` "[]`)+"]", rest) {
			return false
		}
		r.endLines()
	}
	return true
}

// takesNumbers reports whether numbers under the label are moves, and not a statistic. The 8 of
// "Moves: 8" may be either, which is settled at the end.
func (r *reader) takesNumbers(field string) bool {
	label := r.lead.label
	if value := strings.TrimRight(field, ", "); label == moves && isDigits(value) {
		r.loneMove = value
		return false
	}
	isNeutral := label.isPlain() && !label.has(length|cost|amount|goal) && (label.has(method) || label == puzzle|filler)
	return label.namesPath() || label.has(prompt) || label.namesStep() && r.lead.text != `"step"` || isNeutral
}

// cutCounts returns a text without the numbers before and after its list. The counts are those
// that stand alone at its start and end, or "".
func (r *reader) cutCounts(text string) (rest string, counts []string) {
	counts = []string{"", ""}
	if match := leadingCount().FindStringSubmatch(text); match != nil && (match[1] == "" || !r.movesAreNumbers()) {
		text, counts[0] = text[len(match[0]):], match[1]
	}
	end := text[max(len(text)-mostRemark, 0):]
	if match := trailingCount().FindStringSubmatch(end); match != nil {
		text, counts[1] = strings.TrimSuffix(text, match[0]), match[1]+match[2]
	}
	return text, counts
}

// styleOf returns how a list stands on its line.
func (r *reader) styleOf(l *list, text string) style {
	label, hasLabel := r.lead.label, r.line.hasLabel && !r.lead.label.has(prompt)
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
	label, step, run := r.lead.label, r.lead.step, &r.lines
	hasLabel := r.line.hasLabel && !label.has(prompt)
	how := r.styleOf(l, text)
	goesOn := r.line.hasList && label == 0 && step == 0 && !r.line.hasProse // as in "Moves: R; D"
	amongProse := label == 0 && step == 0 && (r.line.hasProse && !r.line.hasBullet || isProse(rest))
	isLone := l.items == 1 && !l.hasVerb && label == 0
	isLoose := r.lead.isLoose
	r.lead, r.line.hasLabel = lead{}, false
	isInterjection := isLone && l.inWords && amongProse // "Right. Let me see."
	leadsToBoard := isLone && r.betweenBoards && strings.ContainsAny(text, "↓→") && step == 0
	isNoteOnStep := run.style == numbered && how != numbered && l.items == 1 && r.line.isIndented && !label.namesPath()
	if hasLabel && label.isAside() || isInterjection || leadsToBoard || isNoteOnStep {
		return false
	}
	goesOn = goesOn && run.items > 0 || run.isOpen && !hasLabel && step == 0
	hasOwnLabel := label.namesPath() && how != numbered || label.isAside()
	isAlike := run.takes(how, step) && (how != bare || l.inWords == run.inWords) && (!isLoose || run.mayBeNoPath)
	if how == bare && isAlike && l.items > 1 && string(run.code) == "#"+strconv.Itoa(l.items) { // a line that counts these tiles
		run.code, run.items = run.code[:0], 0
	}
	if !goesOn && (hasOwnLabel || !isAlike) {
		r.endLines()
		run.style, run.label = how, label
	}
	run.code = append(run.code, l.code...)
	run.items += l.items
	run.inWords, run.step, run.isInterrupted, r.line.hasList = l.inWords, step, false, true
	run.isOpen = rest == "" && (strings.HasSuffix(text, ",") && !strings.HasSuffix(text, "],") || strings.Count(text, "[") > strings.Count(text, "]"))
	run.mayBeNoPath = run.mayBeNoPath || amongProse || isLoose
	run.hasOtherVerb = run.hasOtherVerb || l.items > 1 || l.ofTile || !strings.HasPrefix(text, "Move ")
	return run.items == l.items && (how == alone || how == bare || l.items > 1 && how != numbered)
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
	if run.items == 0 || run.label.isAside() {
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
