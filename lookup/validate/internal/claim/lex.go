package claim

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/slidedb/slidedb/perm/board"
)

// A token is a value, a word or a mark of punctuation. Quotes, brackets, bullets and
// emphasis make none.
type token struct {
	class
	n        int // a number's value, a board's index, or the number of directions
	from, to int
	spelling spelling // of a direction or a number
}

func (c class) is(one class) bool { return c&one != 0 }

// A spelling is a set of ways to write moves.
type spelling uint8

const (
	inLetters spelling = 1 << iota
	inWords
	inArrows
	inTiles
)

type lexer struct {
	text   string
	at     int
	tokens []token
	before string // the last word, in lower case
	// numbered is the last number that had a mark after it as a list's numbers do, and mark is that.
	numbered int
	mark     byte
}

// lex cuts text, in which these boards were located, into tokens.
func lex(text string, boards []board.Match) []token {
	l := lexer{text: text, tokens: make([]token, 0, len(boards)+16)}
	for i, b := range boards {
		l.lexTo(b.Start)
		if b.Err == nil {
			l.emit(aBoard, b.End-l.at, i)
			l.lexSideNotes(b)
		} else {
			l.emit(badBoard, b.End-l.at, i)
		}
	}
	l.lexTo(len(text))
	return l.tokens
}

// lexSideNotes takes the words that stand beside the rows of a grid.
func (l *lexer) lexSideNotes(b board.Match) {
	for from := b.Start; ; {
		length := strings.IndexByte(l.text[from:b.End], '\n') + 1
		if length == 0 {
			break
		}
		// Single letters and hexadecimal digits may be cells.
		line := l.text[from : from+length]
		if at := strings.IndexFunc(line, unicode.IsLetter); at >= 0 && strings.ContainsAny(line[at:], "hilnoprstuwHILNOPRSTUW") && lettersAt(line[at:]) > 1 {
			l.at = from + at
			l.lexTo(from + length)
		}
		from += length
	}
	l.at = b.End
}

func (l *lexer) emit(c class, length, n int) *token {
	l.tokens = append(l.tokens, token{class: c, n: n, from: l.at, to: l.at + length})
	l.at, l.before = l.at+length, ""
	return &l.tokens[len(l.tokens)-1]
}

// touches reports whether the last token is of a class, and ends where the lexer stands.
func (l *lexer) touches(c class) bool {
	return len(l.tokens) > 0 && l.tokens[len(l.tokens)-1].is(c) && l.tokens[len(l.tokens)-1].to == l.at
}

func (l *lexer) lexTo(end int) {
	for l.at < end {
		rest := l.text[l.at:end]
		switch c, size := utf8.DecodeRuneInString(rest); {
		case startsWithDate(rest):
			l.emit(filler, len(time.DateOnly), 0)
		case isDigit(rest[0]):
			l.lexNumber(rest, 0)
			l.foldSum()
		case (c == '-' || c == '−') && digitsAt(rest[size:]) > 0 && !l.touches(value|word) && (l.at == 0 || l.text[l.at-1] != '-'):
			l.lexNumber(rest, size)
		case unicode.IsLetter(c):
			l.lexLetters(rest)
		default:
			l.lexMark(rest, c, size)
		}
	}
}

// startsWithDate finds the date that a line of a log begins with.
func startsWithDate(text string) bool {
	if len(text) < len(time.DateOnly) || digitsAt(text) != len("2006") {
		return false
	}
	_, err := time.Parse(time.DateOnly, text[:len(time.DateOnly)])
	return err == nil
}

// lexNumber takes a number, which has a minus sign of so many bytes.
func (l *lexer) lexNumber(rest string, sign int) {
	length := sign + digitsAt(rest[sign:])
	after := func(marks string) int { // how many digits follow one of the marks
		if length < len(rest) && strings.IndexByte(marks, rest[length]) >= 0 {
			return digitsAt(rest[length+1:])
		}
		return 0
	}
	// Thousands are set off by commas, unless a list is.
	if whole := length; length-sign <= 3 && !l.touches(comma) {
		for after(",") == 3 && length < whole+8 {
			length += 4
		}
		if after(",") > 0 {
			length = whole
		}
	}
	c, n := number, atoi(strings.ReplaceAll(rest[sign:length], ",", ""))
	for digits := after(".:x"); digits > 0; digits = after(".:x") { // 2.5, a time of day, or 3x3
		if rest[length] != '.' {
			c = filler
		} else if c == number && strings.Trim(rest[length+1:][:digits], "0") != "" {
			c = fraction
		}
		length += 1 + digits
	}
	switch suffix := rest[length:][:lettersAt(rest[length:])]; {
	case suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th":
		c, length = filler, length+len(suffix)
	case sign > 0:
		n = -n
	case length < len(rest) && strings.IndexByte(".):", rest[length]) >= 0:
		l.numbered, l.mark = n, rest[length]
	}
	l.emit(c, length, n)
}

// foldSum makes one number of a sum that is worked out rightly, if the tokens end in one: 1 + 3 = 4.
func (l *lexer) foldSum() {
	last := len(l.tokens) - 1
	if !at(l.tokens, last-1).is(colon) {
		return
	}
	first, second, sum := at(l.tokens, last-3), at(l.tokens, last-2), l.tokens[last]
	if first.class&second.class&sum.class == number && first.n+second.n == sum.n &&
		l.text[first.to:second.from] == " + " && l.text[second.to:sum.from] == " = " {
		sum.from = first.from
		l.tokens = append(l.tokens[:last-3], sum)
	}
}

// lettersAt returns the length of the word that text begins with. A capital after a small
// letter begins the next, as in isSolvable.
func lettersAt(text string) int {
	var last rune
	for i, c := range text {
		next, _ := utf8.DecodeRuneInString(text[min(i+utf8.RuneLen(c), len(text)):])
		inner := (c == '\'' || c == '’') && i > 0 && unicode.IsLetter(next)
		if !inner && !unicode.IsLetter(c) || unicode.IsUpper(c) && unicode.IsLower(last) {
			return i
		}
		last = c
	}
	return len(text)
}

// lexLetters takes directions, or else words, as far as the letters go.
func (l *lexer) lexLetters(rest string) {
	if l.lexDirections(rest) {
		return
	}
	for length := lettersAt(rest); length > 0 && rest[0] != '\''; length = lettersAt(rest) {
		if !l.lexDirections(rest[:length]) {
			l.lexWord(rest[:length])
		}
		rest = rest[length:]
	}
}

// lexDirections takes a word that is all directions, such as R2U2L, and reports whether there is one.
func (l *lexer) lexDirections(rest string) bool {
	length, count, how := 0, 0, spelling(0)
	for length < len(rest) {
		_, _, n, s := directionAt(rest[length:])
		if n == 0 {
			break
		}
		length, count, how = length+n, count+1, how|s
	}
	if length == 0 || lettersAt(rest[length:]) > 0 || digitsAt(rest[length:]) > 0 || lettersAt(rest) > length ||
		count == 1 && classOf(l.before, strings.ToLower(rest[:length])) != 0 { // as in "give up"
		return false
	}
	// In 1.U2.U3.L the numbers go on counting steps.
	if bare := len(strings.TrimRight(rest[:length], "0123456789")); bare < length && length+1 < len(rest) &&
		rest[length] == l.mark && atoi(rest[bare:length]) == l.numbered+1 && rest[length+1] != '\n' && rest[length+1] != ' ' {
		length = bare
	}
	l.emit(direction, length, count).spelling = how
	return true
}

func (l *lexer) lexWord(text string) {
	w := strings.ReplaceAll(strings.ToLower(text), "’", "'")
	c := classOf(l.before, w)
	n, isNumber := valueOf(w)
	switch last := len(l.tokens) - 1; {
	case isNumber && n < 10 && strings.HasSuffix(l.before, "ty") && l.tokens[last].is(number): // twenty-two
		l.at += len(text)
		l.tokens[last].n, l.tokens[last].to = l.tokens[last].n+n, l.at
	case isNumber:
		l.emit(number, len(text), n).spelling = inWords
	case l.before == "after" && saysUnsolvable(at(l.tokens, last-1)) && isSearching(w): // which gives a reason, and no limit
		l.emit(because, len(text), 0)
		l.tokens[last].class = filler
	case w == "again" && at(l.tokens, last).is(direction):
		l.emit(filler, len(text), 0)
	case w == "twice":
		l.emit(repeat, len(text), 2)
	case w == "thrice":
		l.emit(repeat, len(text), 3)
	case c == 0:
		l.emit(unknown, len(text), 0)
	default:
		l.emit(c, len(text), 0)
	}
	l.before = w
}
