package statement

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/slidedb/slidedb/perm/board"
)

// A count proves nothing, so it must not stand in for a path that is wrong. This file finds the
// text that is no statement, but is likely to have been meant as a path, or says that none was found.

// isGarbledPath reports whether a value that is neither moves nor a plain sentence stands where a
// path should, and is not prose.
func (r *reader) isGarbledPath(value string, words []string) bool {
	label := r.lead.label
	isUnderPathLabel := label.namesPath() && label.isPlain() && !r.lead.isHeading
	if isUnderPathLabel && label.has(path) && meaningOf(words).has(unknown) {
		return true
	}
	isStep := r.lead.step > 0 && label == 0 && len(words) == 1
	if !isUnderPathLabel && !isStep && (label.isAside() || !isForeignPath(value)) {
		return false
	}
	isEnglish := func(w string) bool { return len(w) > 1 && w != "and" && vocabulary()[w].has(filler|solved|aside|hedge) }
	return hasDirection(words) || !slices.ContainsFunc(words, isEnglish)
}

// isForeignPath reports whether a text is more than four words or capitals, of at most four kinds.
func isForeignPath(text string) bool {
	text = text[:min(len(text), mostSentence)]
	items := strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) })
	if len(items) == 1 && text == strings.ToUpper(text) {
		items = strings.Split(items[0], "")
	}
	slices.Sort(items)
	return len(items) > len(directions()) && len(slices.Compact(items)) <= len(directions()) && !strings.ContainsAny(text, "0123456789")
}

// noteShortList remembers a list of up to four unknown words, such as "rechts, oben". That is too
// few to tell a path by, unless the count is that of the words.
func (r *reader) noteShortList(text string) {
	if len(text) > mostSentence || !strings.ContainsAny(text, ",>→") || !shortList().MatchString(text) {
		return
	}
	items := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) })
	isEnglish := func(w string) bool { return len(w) > 1 && vocabulary()[w] != 0 }
	if !slices.ContainsFunc(items, isEnglish) {
		r.shortLists[len(items)] = text
	}
}

var shortList = pattern(`^[[("' ]*\pL+(?:["' ]*(?:,|->|→)["' ]*\pL+){1,3}[])"', ]*$`)

// noteFailure remembers a sentence which says that a search stopped early or failed, and reports
// whether it says the latter. The whole is the sentence with its label and remark.
func (r *reader) noteFailure(sentence, whole []string) bool {
	if r.gaveUp == "" && hasWord(sentence, "up", "out", "limit", "aborted", "traceback", "max", "maximum") {
		r.gaveUp = gaveUp().FindString(strings.Join(sentence, " "))
	}
	if !hasWord(whole, "fail", "fails", "failed", "failure", "crashed", "not", "never", "unable", "no", "false") {
		return false
	}
	failure := failed().FindString(strings.Join(whole, " "))
	r.failure = cmp.Or(failure, r.failure)
	return failure != ""
}

func hasDirection(words []string) bool { return hasWord(words, "up", "down", "left", "right") }

// isLikeAStep reports whether some words are few and end in a direction, as in "Blank went up".
func isLikeAStep(words []string) bool {
	const mostWords = 4
	return len(words) > 0 && len(words) <= mostWords && hasDirection(words[len(words)-1:])
}

// checkCountedTiles refuses a count beside a list of that many tiles that does not solve the board.
func checkCountedTiles(ctx context.Context, text string, rules Rules, counted Answer) (Answer, error) {
	if counted.Length < 2 || rules.movesAreNumbers() {
		return counted, nil
	}
	asked := rules.Notation
	rules.Notation, rules.MoveWords = board.NumberNotation, [4]string{}
	a, err := readText(ctx, text[:min(len(text), mostBytesReadAgain)], rules)
	if a.Form == Moves && a.Length == counted.Length && a.Path.Illegal != 1 && !a.Path.Arrives(&rules) {
		return refuseNotation(asked, rules.Notation), err
	}
	return counted, err
}
