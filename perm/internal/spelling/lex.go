package spelling

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	endToken     kind = iota
	cellToken         // a number, a sign for the blank, or a run of them such as 182_43765
	commaToken        // , or tab: between cells, and around an empty one
	barToken          // / ; |: between rows, or between cells if no row has two
	openToken         // a bracket
	closeToken        // a bracket
	newlineToken      // a newline, or the "name =" that begins a value
	wordToken         // anything else
)

const (
	blankSign = -1            // the tile of a blank that is not written as 0
	noTile    = math.MinInt32 // the tile of a token that only makes sense as a run
)

type token struct {
	kind     kind
	run      bool // every character could be a cell of its own
	tile     int  // the value of a cellToken taken as one cell
	from, to int  // where it is in the text
}

// A lexer splits text into tokens. It drops spaces, quotes, comments, and the
// code around printed arrays: "name =", "name(...)", "new int[][]" and "dtype=...".
type lexer struct {
	text   []byte
	at     int
	quoted bool
	signs  bool   // as in the dialect SignBlank
	doubt  bool   // some comment has no words, and so could be cells
	calls  uint64 // a stack with a bit for each open bracket: 1 if it follows a name
}

func (l *lexer) next() token {
	for l.at < len(l.text) {
		from := l.at
		c, width := rune(l.text[from]), 1
		if IsDigit(byte(c)) {
			return l.word(from)
		}
		if c >= utf8.RuneSelf {
			c, width = utf8.DecodeRune(l.text[from:])
			c = plain(c)
		}
		l.at += width
		t := token{from: from, to: l.at, tile: blankSign}
		switch c {
		case ' ', '\r', '\f', '\x1a', '=': // DOS ends a text with the ^Z
		case ',', '\t':
			t.kind = commaToken
		case '/', ';', '|':
			t.kind = barToken
			if l.at < len(l.text) && (l.text[l.at] == '/' || l.text[l.at] == '*') {
				if found := comment.Find(l.text[from:]); found != nil {
					t.kind, l.at = endToken, from+len(found)
				}
			}
		case '\n':
			t.kind, l.quoted = newlineToken, false
		case '#':
			if l.signs {
				return l.word(from)
			}
			l.skipTo('\n')
			l.doubt = l.doubt || !bytes.ContainsFunc(l.text[from:l.at], unicode.IsLetter)
		case '(', '[', '{':
			if rest := bytes.TrimPrefix(l.text[l.at:], []byte(" ")); c == '[' && len(rest) > 0 && rest[0] == ']' { // an empty box
				l.at = len(l.text) - len(rest) + 1
				return token{kind: cellToken, tile: blankSign, from: from, to: l.at}
			}
			t.kind, l.calls = openToken, l.calls<<1
		case ')', ']', '}':
			if l.calls&1 == 0 {
				t.kind = closeToken
			}
			l.calls >>= 1
		case '"', '\'', '`':
			if rest := bytes.TrimLeft(l.text[l.at:], " "); !l.quoted && len(rest) > 0 && rune(rest[0]) == c {
				t.kind, l.at = cellToken, len(l.text)-len(rest)+1
			} else {
				l.quoted = !l.quoted
			}
		case '□':
			t.kind = cellToken
			if l.inWord(from-1) || l.inWord(l.at) { // in a run, which is read a byte at a time
				t.kind = wordToken
			}
		case '-':
			if l.signs {
				return l.word(from)
			}
			t = l.dash(t)
		default:
			t.kind = wordToken
			if l.inWord(from) {
				t = l.word(from)
			}
		}
		if t.kind != endToken {
			return t
		}
	}
	return token{}
}

// plain maps typography to the ASCII that it stands for.
func plain(c rune) rune {
	switch {
	case unicode.IsSpace(c) || unicode.Is(unicode.Cf, c):
		return ' '
	case c == '│' || c == '┃' || c == '║':
		return '|'
	case c == '‘' || c == '’' || c == '“' || c == '”':
		return '"'
	case c == '−' || c == '–' || c == '—':
		return '-'
	case c == '·' || c == '■':
		return '□'
	}
	return c
}

func (l *lexer) skipTo(c byte) {
	before, _, _ := bytes.Cut(l.text[l.at:], []byte{c})
	l.at += len(before)
}

// comment is a // or /* */ comment that begins with a word.
var comment = regexp.MustCompile(`^/(/ *[A-Za-z]{2}.*|\* *[A-Za-z]{2}.{0,200}?\*/)`)

func (l *lexer) inWord(i int) bool {
	if i < 0 || i >= len(l.text) {
		return false
	}
	c := l.text[i]
	return IsDigit(c) || IsLetter(c) || isBlankSign(c) && (l.signs || c != '#' && c != '-')
}

// IsDigit accepts an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsLetter accepts an ASCII letter.
func IsLetter(c byte) bool { return c|0x20-'a' < 26 }

func isBlankSign(c byte) bool {
	switch c {
	case '_', '*', '.', '?', '#', '-', 'x', 'X', 'b', 'B', 'e', 'E':
		return true
	}
	return false
}

// dash reads a dash as a separator (1-2-3), a minus sign (-1) or the blank.
func (l *lexer) dash(t token) token {
	switch {
	case l.inWord(t.from-1) && l.inWord(t.to):
	case l.at < len(l.text) && IsDigit(l.text[l.at]):
		number := l.word(l.at)
		number.from, number.run = t.from, false
		if number.tile == noTile {
			number.kind = wordToken
		}
		number.tile = -number.tile
		return number
	default:
		if rest := l.text[l.at:]; bytes.HasPrefix(rest, []byte("- ")) || string(rest) == "-" { // as wide as two digits
			l.at++
		}
		t.kind, t.to = cellToken, l.at
	}
	return t
}

// word reads the letters, digits and blank signs that begin at from.
func (l *lexer) word(from int) token {
	t := token{kind: cellToken, run: true, from: from}
	for l.at = from; l.at < len(l.text) && IsDigit(l.text[l.at]); l.at++ {
		t.tile = min(t.tile, 1e8)*10 + int(l.text[l.at]-'0')
	}
	t.to = l.at
	if !l.inWord(l.at) {
		return t
	}
	for ; l.inWord(l.at); l.at++ {
		c := l.text[l.at]
		t.run = t.run && (IsDigit(c) || isBlankSign(c))
		if c|0x20 == 'e' && IsDigit(l.text[from]) && l.at+1 < len(l.text) && l.text[l.at+1] == '+' {
			l.at, t.run = l.at+1, false
		}
	}
	t.to = l.at

	text, rest := l.text[from:l.at], bytes.TrimLeft(l.text[l.at:], " ")
	switch {
	case IsDigit(text[0]) || t.run && bytes.ContainsAny(text, "0123456789"):
		return float(t, text)
	case string(text) == "dtype":
		l.skipTo(')')
		return token{}
	case string(text) == "new":
		return token{}
	case IsLetter(text[0]) && bytes.HasPrefix(l.text[l.at:], []byte("[]")):
		for bytes.HasPrefix(l.text[l.at:], []byte("[]")) {
			l.at += len("[]")
		}
		return token{}
	case IsLetter(text[0]) && bytes.HasPrefix(l.text[l.at:], []byte("(")):
		l.at, l.calls = l.at+1, l.calls<<1|1
		return token{}
	case IsLetter(text[0]) && bytes.HasPrefix(rest, []byte("=")):
		return token{kind: newlineToken, from: from, to: from}
	case isBlankWord(text):
		t.tile, t.run = blankSign, len(text) == 1
	default:
		t.kind = wordToken
	}
	return t
}

// float finishes a token that has more than digits: 8.0 and 8.00e+00 are tile 8,
// 123456780.0 is a run of nine, and 182.43765 is a run with a dot for the blank.
func float(t token, text []byte) token {
	t.tile = noTile
	if bytes.ContainsAny(text, ".+") { // the e of 1e2 is a cell
		if value, err := strconv.ParseFloat(string(text), 64); err == nil && value == math.Trunc(value) && value <= maxCells {
			t.tile = int(value)
		}
		t.run = t.run && !bytes.ContainsAny(text, "eE")
	}
	whole, dotted := bytes.CutSuffix(bytes.TrimRight(text, "0"), []byte("."))
	if dotted && bytes.IndexByte(text, '0') >= 0 {
		t.to = t.from + len(whole)
	}
	if t.tile == noTile && !t.run {
		t.kind = wordToken
	}
	return t
}

func isBlankWord(text []byte) bool {
	if isBlankSign(text[0]) && bytes.Count(text, text[:1]) == len(text) && (len(text) <= 2 || text[0] == '_') {
		return true
	}
	return slices.ContainsFunc(blankWords, func(word string) bool { return strings.EqualFold(string(text), word) })
}

// blankWords are the usual ones. Any other may be the blank too, but gets a notice.
var blankWords = []string{"none", "null", "nil", "nan", "na", "blank", "empty"}

// IsDecoration reports whether a line is a drawn border such as +---+---+, the fence of a
// block of code in Markdown, or a // comment.
func IsDecoration(line []byte) bool {
	line = bytes.TrimSpace(line)
	if len(line) < 3 || IsDigit(line[0]) {
		return false
	}
	if language, fenced := bytes.CutPrefix(line, []byte("```")); fenced {
		return len(bytes.TrimLeftFunc(language, unicode.IsLetter)) == 0
	}
	if bytes.HasPrefix(line, []byte("//")) {
		return bytes.IndexByte(line, '\n') < 0
	}
	for _, c := range string(line) {
		if !bytes.ContainsRune([]byte("-+=|_~*: "), c) && (c < '─' || c > '╿') {
			return false
		}
	}
	return true
}
