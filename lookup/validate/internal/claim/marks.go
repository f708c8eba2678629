package claim

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/slidedb/slidedb/perm/board"
)

// arrowOf returns the move that an arrow stands for.
func arrowOf(c rune) (m board.Move, ok bool) {
	for i, arrows := range [...]string{"↑⬆⇧⇑▲👆", "↓⬇⇩⇓▼👇", "←⬅⇦⇐◀👈", "→➡⮕⇨⇒▶➔➜⟶👉"} {
		if strings.ContainsRune(arrows, c) {
			m, _ = moveOf("udlr"[i])
			return m, true
		}
	}
	return m, false
}

// digraphs are the marks of more than one character.
var digraphs = [...]struct {
	text string
	class
}{
	{"[]", empty}, {"[ ]", empty}, {"()", empty}, {"{}", empty},
	{"->", dash}, {"=>", dash}, {"-->", dash},
	{"!=", negation}, {"~~", hedge}, {"\r\n", newline},
}

// lexMark takes what is neither letter nor digit: c, which has so many bytes.
func (l *lexer) lexMark(rest string, c rune, size int) {
	if c == ' ' {
		l.at++
		return
	}
	if _, isArrow := arrowOf(c); isArrow {
		l.emit(direction, size, 1).spelling = inArrows
		return
	}
	if c == '<' && (l.lexTag(rest) || l.lexMember(rest)) {
		return
	}
	mark, length := l.longMark(rest)
	if mark == 0 {
		mark, length = l.shortMark(c, rest[size:]), size
	}
	if mark == 0 {
		l.at += length
	} else {
		l.emit(mark, length, 0)
	}
}

// longMark returns the mark of several bytes that the rest begins with, if any.
func (l *lexer) longMark(rest string) (mark class, length int) {
	for _, d := range digraphs {
		if rest[0] == d.text[0] && strings.HasPrefix(rest, d.text) {
			return d.class, len(d.text)
		}
	}
	switch {
	case strings.HasPrefix(rest, `\n`) && !strings.HasPrefix(rest, `\ne`) && !strings.HasPrefix(rest, `\not`): // JSON's, and not TeX's
		return newline, len(`\n`)
	case strings.HasPrefix(rest, `""`), strings.HasPrefix(rest, "''"):
		if l.touches(colon) || l.at > 0 && l.text[l.at-1] == ' ' {
			return empty, len(`""`)
		}
	case strings.HasPrefix(rest, "..."), strings.HasPrefix(rest, "…"): // each of three bytes
		if l.touches(direction) || l.touches(newline) && at(l.tokens, len(l.tokens)-2).is(direction) {
			return bound, len("...") // and so on
		}
	}
	return 0, 0
}

// shortMark returns the class of a character, or 0 if it means nothing.
func (l *lexer) shortMark(c rune, after string) class {
	switch c {
	case ':', '=', '：':
		return colon
	case ',', '，':
		return comma
	case '.', '!', ';', '。':
		return fullStop
	case '?':
		return question
	case '\n', '\r':
		return newline
	case '|', '/', '\t':
		return dash
	case '(':
		return opening
	case ')':
		return closing
	case '×':
		return times
	case '≠':
		return negation
	case '❌', '✗', '✘':
		return fault
	case '❓', '🤔', '🤷':
		return hedge
	case '~', '≈', '≤', '≥', '±', '%', '^', '<':
		return bound
	case utf8.RuneError:
		return unknown
	}
	switch {
	case c == '#' && digitsAt(after) > 0:
		return item
	case c == '+' && l.touches(number), c == '>' && l.comparesWith(after):
		return bound
	case unicode.Is(unicode.Pd, c) && (!l.touches(word|number) || lettersAt(after) == 0): // not a hyphen
		return dash
	}
	return 0
}

// comparesWith tells the sign in ">5" and "moves > 5" from the one that quotes a line, "> 5".
func (l *lexer) comparesWith(after string) bool {
	after, spaced := strings.CutPrefix(after, " ")
	return digitsAt(after) > 0 && (!spaced || len(l.tokens) > 0 && !l.touches(newline))
}

// member is how Python prints a member of an Enum. It is compiled on first use.
var member = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^<\w{1,30}\.(\w{1,30}): [^<>\n]{1,30}>`) })

// lexMember takes <Move.UP: 0> as its name alone.
func (l *lexer) lexMember(rest string) bool {
	match, from := member().FindStringSubmatchIndex(rest), l.at
	if match == nil {
		return false
	}
	l.at += match[2]
	l.lexTo(from + match[3])
	l.at = from + match[1]
	return true
}

// lexTag takes <answer> as "answer:" and </answer> or one of HTML's as the end of a line.
func (l *lexer) lexTag(rest string) bool {
	name, closes := strings.CutPrefix(rest[1:], "/")
	length := strings.IndexFunc(name, func(c rune) bool { return c != '_' && !unicode.IsLetter(c) })
	if length <= 0 || name[length] != '>' {
		return false
	}
	if closes || slices.Contains([]string{"b", "i", "p", "br", "em", "li", "ol", "ul", "pre", "code", "strong"}, name[:length]) {
		l.emit(newline, len(rest)-len(name)+length+1, 0)
		return true
	}
	l.emit(newline, 1, 0)
	l.lexTo(l.at + length)
	l.emit(colon, 1, 0)
	return true
}
