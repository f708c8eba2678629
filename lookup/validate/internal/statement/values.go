package statement

import (
	"slices"
	"strings"
)

// readValue takes in a field that is no label: moves, a plain sentence or prose.
func (r *reader) readValue(text, rest string) {
	if slices.Contains([]string{"[]", `""`, "''"}, strings.TrimRight(text, ",")) {
		r.hasEmptyList = r.hasEmptyList || r.lead.label == 0 || r.lead.label.namesPath()
		r.dropLead()
	} else if strings.HasPrefix(text, "]") && !r.line.hasBoard {
		r.endLines()
	}
	if strings.Trim(text, `"'[](), `) == "" || r.readMoves(text, rest) {
		return
	}
	if r.lead.isInSentence || !r.readMovesInSentence(text, rest) {
		r.readWords(text, rest)
	}
}

// readWords takes in a value that is not moves.
func (r *reader) readWords(text, rest string) {
	label := r.lead.label
	value, remark := cutRemarks(text)
	words := wordsOf(strings.TrimRight(value, ", "))
	if len(words) == 0 && !r.line.hasLabel { // a rule or a frame
		return
	}
	isStatement := r.readSentence(text, words, remark)
	switch {
	case isStatement:
		r.readPathBesideCount(value, remark)
	case r.isGarbledPath(value, words):
		r.garble(text)
		r.answerIsGarbled = r.answerIsGarbled || label.namesAnswer()
	case !label.isAside():
		r.noteShortList(value)
	}
	if label == 0 && slices.Equal(words, []string{"timeout"}) { // as a label, it is a setting
		r.gaveUp = text
	}
	if label&^filler == oneMove && len(words) == 1 && isDigits(words[0]) { // "step": 3
		r.dropLead()
		r.lead.step = atoi(words[0]) + 1
		return
	}
	r.passOver(text, words)
	fillsLine := !r.line.hasLabel && !r.line.hasProse && strings.Trim(rest, " .!") == ""
	r.dropLead()
	r.line.hasProse = true
	if fillsLine && !isStatement {
		r.readHeading(text, words)
	}
}

// readHeading takes a line of plain words, such as "Solution", for the label of what follows.
func (r *reader) readHeading(text string, words []string) {
	about := meaningOf(words)
	if !about.isPlain() {
		return
	}
	if len(words) > 2 || words[len(words)-1] != "answer" { // "That is my answer" overrules nothing
		about &^= answer
	}
	r.setLabel(about, text)
	r.lead.isHeading = true
}

// readSentence reads a count or "unsolvable", under any label, and reports whether there was one.
func (r *reader) readSentence(text string, words []string, remark string) bool {
	if len(words) == 1 && isDigits(words[0]) && strings.ContainsAny(text[:1], "[(") { // a list is never a count
		return false
	}
	label := r.labelOfSentence(words)
	if label != 0 && len(words) == 1 && r.readSolvableField(words[0]) {
		return true
	}
	labelled := words // with the label, whose colon is read as "is"
	if label != 0 && !label.has(unknown) && len(words) > 0 {
		name, _ := cutRemarks(r.lead.text)
		labelled = slices.Concat(wordsOf(name), []string{"is"}, words)
		text = strings.TrimSpace(name) + ": " + text
	}
	remarkWords := wordsOf(remark)
	saysFailure := r.noteFailure(words, slices.Concat(labelled, remarkWords))
	aboutRemark := meaningOf(remarkWords)
	if meaningOf(words).has(hedge) || aboutRemark.has(hedge) {
		return false
	}
	if saysUnsolvable(words, label) && !aboutRemark.has(cost) {
		r.unsolvable = text
		return true
	}
	c, ok := countIn(labelled)
	if !ok || !label.isPlain() {
		return false
	}
	if label == 0 && strings.Contains(strings.Join(words, " "), "answer is") {
		r.overrule(text)
	}
	if r.failure != "" && !saysFailure && meaningOf(labelled).has(solved) { // as after the rounds of iterative deepening
		r.failure = ""
	}
	c.text, c.label = text, r.lead.text
	r.addCount(c)
	return true
}

// labelOfSentence returns the label that some words stand under, or 0. One on an earlier line holds
// only for a single word, and only if it has a colon or names the answer.
func (r *reader) labelOfSentence(words []string) meaning {
	label := r.lead.label
	if r.line.hasLabel || len(words) <= 1 && (!r.lead.isHeading || label.namesAnswer()) {
		return label
	}
	return 0
}

// readSolvableField reads a field such as "Solvable: no", and reports whether it says "unsolvable".
func (r *reader) readSolvableField(value string) bool {
	name := wordsOf(r.lead.text)
	if len(name) > 0 && name[len(name)-1] == "solvable" && (value == "yes" || value == "true") {
		r.saysSolvable = true
	}
	if isDigits(value) && value != "0" || !unsolvableField().MatchString(strings.Join(name, " ")+" is "+value) {
		return false
	}
	r.unsolvable = r.lead.text + ": " + value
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

// readMovesInSentence reads "The solution is RD" and "BFS -> RD", whose first words are as good as a label.
func (r *reader) readMovesInSentence(text, rest string) bool {
	for _, verb := range [...]string{" is ", " are ", " was ", "olution ", "nswer ", "ath ", "oves ", " -> ", " - ", "] "} {
		at := strings.Index(text[:min(len(text), mostSentence)], verb)
		if at < 0 {
			continue
		}
		head, value := text[:at+len(verb)], text[at+len(verb):]
		about := meaningOf(wordsOf(strings.TrimSuffix(head, "-> ")))
		namesResult := about.isPlain() && about.has(method|cost) && strings.ContainsAny(verb, "-]")
		namesPath := about.namesPath() && !about.has(unknown)
		if !namesPath && !namesResult || value == "right" { // "This solution is right"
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
