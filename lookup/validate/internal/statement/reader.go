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
	isIndented, hasBullet, hasLabel, hasList, hasProse bool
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
	value := strings.ToLower(strings.Trim(unstyle(text), " \r\n*#\"'.!"))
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
			r.line.hasBullet = hasBullet(rest)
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

func hasBullet(line string) bool {
	return strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ") || strings.HasPrefix(line, "+ ")
}

// readField reads a step's number, a tag, a label or a value, and returns the rest of the line.
func (r *reader) readField(line string) (rest string) {
	line = strings.TrimLeft(line, " ,#*")
	if hasBullet(line) {
		return line[len("- "):]
	}
	if name, rest, ok := cutTag(line); ok && !r.hasMoveWords() || ok && len(name) > 1 {
		r.hasThought = r.hasThought || name == "/think"
		if about := meaningOf(wordsOf(name)); about.isPlain() || name[0] == '/' && name[1:] == r.lead.text {
			r.setLabel(about&^unknown, name)
		}
		return rest
	}
	if n, rest, ok := cutStepNumber(line); ok && (!r.line.hasLabel || n <= 1 && r.lead.label.namesPath() && !r.movesAreNumbers()) {
		r.lead.step = n + 1
		return rest
	}
	if n, move, ok := r.cutLooseStep(line); ok && !r.line.hasLabel && r.lead.step == 0 {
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

func (r *reader) setLabel(about meaning, text string) {
	if last := r.lead; last.label.namesPath() && !last.isHeading || last.label.has(prompt) {
		r.isIdle = true // nothing followed it, which for the solved board is the path
	}
	if about.namesAnswer() {
		r.overrule(text)
	} else if about.has(method) && about.isPlain() {
		r.endLines()
	}
	r.lead = lead{label: about, text: text, step: r.lead.step}
	r.line.hasLabel, r.line.hasProse = about != 0, false
}

// readValue takes in a field that is no label: moves, a plain sentence or prose.
func (r *reader) readValue(text, rest string) {
	label, isEmpty := r.lead.label, strings.Trim(text, `"'[](), `) == ""
	if slices.Contains([]string{"[]", `""`, "''"}, strings.TrimRight(text, ",")) {
		r.hasEmptyList = r.hasEmptyList || label == 0 || label.namesPath()
		r.lead, r.line.hasLabel = lead{}, false
	} else if strings.HasPrefix(text, "]") {
		r.endLines()
	}
	if isEmpty || r.readMoves(text, rest) || !r.lead.isInSentence && r.readMovesInSentence(text, rest) {
		return
	}
	value, remark := cutRemarks(text)
	words := wordsOf(strings.TrimRight(value, ", "))
	if len(words) == 0 && !r.line.hasLabel { // a rule or a frame
		return
	}
	isStatement := r.readSentence(text, words, remark)
	if label == 0 && slices.Equal(words, []string{"timeout"}) { // as a label, it is a setting
		r.gaveUp = text
	}
	if isStatement {
		r.readPathBesideCount(value, remark)
	} else if r.isGarbledPath(value, words) {
		r.garble(text)
		r.answerIsGarbled = r.answerIsGarbled || label.namesAnswer()
	}
	if label&^filler == oneMove && len(words) == 1 && isDigits(words[0]) { // "step": 3
		r.lead, r.line.hasLabel = lead{step: atoi(words[0]) + 1}, false
		return
	}
	r.passOver(text, words)
	isHeading := !r.line.hasLabel && !r.line.hasProse && !isStatement && strings.Trim(rest, " .!") == ""
	r.lead, r.line.hasLabel, r.line.hasProse = lead{}, false, true
	if about := meaningOf(words); isHeading && about.isPlain() {
		if len(words) > 2 || words[len(words)-1] != "answer" { // "That is my answer" overrules nothing
			about &^= answer
		}
		r.setLabel(about, text)
		r.lead.isHeading = true
	}
}

// readSentence reads a count or "unsolvable", under any label, and reports whether there was one.
func (r *reader) readSentence(text string, words []string, remark string) bool {
	if len(words) == 1 && isDigits(words[0]) && strings.ContainsAny(text[:1], "[(") { // a list is never a count
		return false
	}
	label, labelled := r.lead.label, words
	if !r.line.hasLabel && (r.lead.isHeading && !label.namesAnswer() || len(words) > 1) {
		label = 0
	}
	if label != 0 && !label.has(unknown) && len(words) > 0 {
		name, _ := cutRemarks(r.lead.text)
		labelled, text = slices.Concat(wordsOf(name), []string{"is"}, words), strings.TrimSpace(name)+": "+text
	}
	sentence := strings.Join(words, " ")
	if label != 0 && len(words) == 1 {
		field := strings.Join(wordsOf(r.lead.text), " ") + " is " + sentence
		r.saysSolvable = r.saysSolvable || strings.HasSuffix(" "+field, " solvable is yes") || strings.HasSuffix(" "+field, " solvable is true")
		if (!isDigits(sentence) || sentence == "0") && unsolvableField().MatchString(field) {
			r.unsolvable = r.lead.text + ": " + sentence
			return true
		}
	}
	if r.gaveUp == "" && hasWord(words, "up", "out", "limit", "aborted", "traceback", "max", "maximum") {
		r.gaveUp = gaveUp().FindString(sentence)
	}
	if (meaningOf(words) | meaningOf(wordsOf(remark))).has(hedge) {
		return false
	}
	if saysUnsolvable(words, label) && !meaningOf(wordsOf(remark)).has(cost) {
		r.unsolvable = text
		return true
	}
	c, ok := countIn(labelled)
	if !ok || !label.isPlain() {
		return false
	}
	if label == 0 && strings.Contains(sentence, "answer is") {
		r.overrule(text)
	}
	c.text, c.label = text, r.lead.text
	r.addCount(c)
	return true
}

// readPathBesideCount reads the path of "2 moves (RD)" and of "Solved in 2 moves, RD".
func (r *reader) readPathBesideCount(sentence, remark string) {
	_, afterMoves, _ := strings.Cut(sentence, " moves")
	_, afterSteps, _ := strings.Cut(sentence, " steps")
	for _, text := range [...]string{afterMoves, afterSteps, remark} {
		if l, ok := readList(text, r.Rules, nil); ok && l.items > 1 && !isLegend(string(l.code)) {
			r.addPath(r.play(l.code), true)
		}
	}
}

// readMovesInSentence reads "The solution is RD", whose first words are as good as a label.
func (r *reader) readMovesInSentence(text, rest string) bool {
	for _, verb := range [...]string{" is ", " are ", " was ", "olution ", "nswer ", "ath ", "oves "} {
		at := strings.Index(text[:min(len(text), mostSentence)], verb)
		if at < 0 {
			continue
		}
		head, value := text[:at+len(verb)], text[at+len(verb):]
		about := meaningOf(wordsOf(head))
		if !about.namesPath() || about.has(unknown) || value == "right" { // "This solution is right"
			continue
		}
		moves, _ := cutRemarks(value)
		moves, _ = r.cutCounts(moves)
		if _, ok := readList(moves, r.Rules, nil); ok || about.namesAnswer() && about.has(goal) && verb == " is " {
			r.setLabel(about, strings.TrimSuffix(head, " is "))
			r.lead.isInSentence = true
			r.readValue(value, rest)
			return true
		}
	}
	return false
}
