package statement

import (
	"slices"
	"strings"
)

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
	if before, inside, found := r.cutSquareRemark(text); found && !ok {
		text, remark = before, inside
		l, ok = readList(text, r.Rules, l.code[:0])
	}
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

// cutSquareRemark cuts "RD [optimal]". Lists have such brackets too, so the remark must have no move in it.
func (r *reader) cutSquareRemark(text string) (before, remark string, found bool) {
	if !strings.HasSuffix(text, "]") {
		return text, "", false
	}
	at := strings.LastIndex(text, " [")
	if at < 0 || len(text)-at > mostRemark {
		return text, "", false
	}
	remark = text[at+len(" [") : len(text)-1]
	isMove := func(w string) bool { return isSpelled(w, r.Rules) }
	return text[:at], remark, !slices.ContainsFunc(wordsOf(remark), isMove)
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
	isNeutral := label.isPlain() && !label.has(length|cost|amount|size|goal) && (label.has(method) || label == puzzle|filler)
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
