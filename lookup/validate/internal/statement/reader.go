package statement

import (
	"context"
	"slices"
	"strconv"
	"strings"
)

// A reader gathers the statements of a text.
type reader struct {
	*Rules
	ctx context.Context

	statements
	lines   lineRun
	boards  boardRun
	scratch []byte // for the code of a list

	lead          lead
	line          place
	betweenBoards bool
	isListOfOne   bool // of the whole text
}

// A lead is what has come since the last value, and so belongs to the next.
type lead struct {
	label        meaning // 0 if there is none
	text         string  // of the label
	isHeading    bool    // a label with no colon
	isInSentence bool    // a label that ends in "is"
	step         int     // 1 more than the number of a step, or 0
	isLoose      bool    // whether that number may count something else than steps
}

// A place is what has come on the current line.
type place struct {
	isIndented, hasBullet, hasBoard, hasLabel, hasList, hasProse bool
}

func readText(ctx context.Context, text string, rules Rules) (Answer, error) {
	if rules.Strict {
		return readStrict(text, &rules), nil
	}
	if a, ok := readWhole(text, &rules); ok {
		return a, nil
	}
	r := &reader{Rules: &rules, ctx: ctx}
	r.readLines(r.readBoards(text))
	r.setLabel(0, "")
	r.endLines()
	r.endBoards()
	return r.settle(), context.Cause(ctx)
}

// readWhole reads what is a statement only if it is the whole answer: a bare number, or a bare "no".
func readWhole(text string, rules *Rules) (Answer, bool) {
	if len(text) > mostSentence {
		return Answer{}, false
	}
	value := unstyle(text)
	if heading := strings.TrimLeft(value, "#"); strings.HasPrefix(heading, " ") { // but #2 may be a tile
		value = heading
	}
	value = strings.ToLower(strings.Trim(value, " \r\n*\"'.!"))
	_, isMove := readList(value, rules, nil)
	if n, ok := valueOf(value); ok && len(value) < rules.Start.Size().Cells()-1 && (!isMove || value == "0" && !rules.hasMoveWords()) {
		return Answer{Form: Count, Length: n}, true
	}
	isMoveWord := isMove && rules.hasMoveWords()
	return Answer{Form: Unsolvable}, !isMoveWord && slices.Contains([]string{"-1", "no", "none", "false"}, value)
}

func (r *reader) readLines(text string) {
	fields := 0
	for line := range strings.Lines(unstyle(text)) {
		rest := strings.TrimRight(line, " \r\n")
		if r.line == (place{}) {
			r.line.isIndented = strings.HasPrefix(rest, " ")
			rest = strings.TrimLeft(rest, " ")
			r.line.hasBullet = r.hasBullet(rest)
		}
		for rest != "" {
			const fieldsBetweenChecks = 1 << 12
			fields++
			if fields%fieldsBetweenChecks == 0 && r.ctx.Err() != nil {
				return
			}
			rest = r.readField(rest)
		}
		if strings.HasSuffix(line, "\n") {
			r.line = place{}
		}
	}
}

// hasBullet reports whether a line begins as an item of a list. A sign that stands for a move is no bullet.
func (r *reader) hasBullet(line string) bool {
	sign, _, ok := strings.Cut(line[:min(len(line), len("- "))], " ")
	return ok && (sign == "-" || sign == "*" || sign == "+") && !slices.Contains(r.MoveWords[:], sign)
}

// readField reads a step's number, a tag, a label or a value, and returns the rest of the line.
func (r *reader) readField(line string) (rest string) {
	line = strings.TrimLeft(line, " ,#*")
	if r.hasBullet(line) {
		return line[len("- "):]
	}
	if name, rest, ok := cutTag(line); ok && (!r.hasMoveWords() || len(name) > 1) { // <v> may be three moves
		r.readTag(name)
		return rest
	}
	mayBeginSteps := r.lead.label.namesPath() && !r.movesAreNumbers() // as in "Moves: 1. Up 2. Left"
	if n, rest, ok := cutStepNumber(line); ok && (!r.line.hasLabel || n <= 1 && mayBeginSteps) {
		r.lead.step = n + 1
		return rest
	}
	if n, move, ok := r.cutLooseStep(line); ok {
		r.lead.step, r.lead.isLoose = n+1, true
		return move
	}
	nextStep := ""
	if r.lead.step > 0 {
		nextStep = " " + strconv.Itoa(r.lead.step)
	}
	field, isLabel, rest := cutField(line, r.line.hasLabel, nextStep)
	if isLabel {
		r.readLabel(field, rest)
	} else {
		r.readValue(strings.Trim(field, " *"), rest)
	}
	return rest
}

// readTag takes a tag of plain words for a label, which its closing tag ends.
func (r *reader) readTag(name string) {
	r.hasThought = r.hasThought || name == "/think"
	about := meaningOf(wordsOf(name))
	if about.isPlain() || name == "/"+r.lead.text {
		r.setLabel(about&^unknown, name)
	}
}

// readLabel takes in what stands before a colon. It may be a statement too, as "Solved in 2 moves" is.
func (r *reader) readLabel(text, rest string) {
	name, remark := cutRemarks(text)
	words := wordsOf(name)
	about := meaningOf(words)
	if (r.lead.step > 0 || rest == "") && r.readMoves(text, "") { // "1. Right: and then why"
		return
	}
	if len(words) == 1 && isDirections(words[0]) { // a legend
		about = aside
	}
	if !scalar().MatchString(rest[:min(len(rest), mostSentence)]) && r.readSentence(text, words, remark) && about.has(moves) {
		about &^= unknown // "Solved in 2 moves" is the label of a path
	}
	if about.namesPath() && remark != "" {
		r.readSentence(remark, wordsOf(remark), "")
	}
	if rest == "" && !r.line.isIndented && !about.namesStep() {
		r.lines.isInterrupted = true
	}
	if r.line.hasLabel {
		about |= r.lead.label & aside
	}
	r.setLabel(about, text)
}

// scalar matches a value that makes its label the name of a field, and no sentence.
var scalar = pattern(`(?i)^[ "'*#[(]*(?:(?:true|false|yes|null)\b|\d+(?:$|[ "'*,\])}])|no(?: *$| *[^ a-z]| +\w+ *[:=]))`)

// dropLead forgets the label and step, once their value has been read.
func (r *reader) dropLead() { r.lead, r.line.hasLabel = lead{}, false }

func (r *reader) setLabel(about meaning, text string) {
	if last := r.lead; last.label.namesPath() && !last.isHeading || last.label.has(prompt) {
		r.isIdle = true // nothing followed it, which for the solved board is the path
		r.hasBlankPath = r.hasBlankPath || last.label&^filler == path
	}
	if about.namesAnswer() {
		r.overrule(text)
	} else if about.has(method) && about.isPlain() {
		r.endLines()
	}
	r.lead = lead{label: about, text: text, step: r.lead.step}
	r.line.hasLabel, r.line.hasProse = about != 0, false
}
