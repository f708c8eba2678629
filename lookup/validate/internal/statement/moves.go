package statement

import (
	"strings"
	"unicode"

	"github.com/slidedb/slidedb/perm/board"
)

// A list is the moves that one field gives.
type list struct {
	*Rules
	code    []byte // as a Path has it
	items   int    // as they were written, so that R3 is one
	inWords bool   // and not in letters
	hasVerb bool   // "move", "slide" or the like

	// What the words so far say of the next move:
	ofBlank, ofTile bool
	number          int // a tile or a row, which the next word may complete, or -1
}

const (
	mostRepeats = 255     // more than crosses any board
	mostWrapped = 1 << 20 // spares a very long list the search for wrappers
	separators  = ` ,"'[]()->/` + "\r\n"
)

// wrapper matches what programs put around a list and its moves: Some([, List(, <Move.UP: 0>.
var wrapper = pattern(`^(?:[A-Za-z]\w*!?(?:\(?\[|\(")|List\(|Just )|(?i:\b(?:move|dir|direction|action)s?[._])|<|: [^>]*>|, dtype.*`)

// intoTheBlank matches words that add nothing to the move of a named tile, which is its group.
var intoTheBlank = pattern(`(\d(?: \w+)?) into the (?:empty|blank|gap)(?: (?:space|cell|spot|square|position))?`)

// readList reads a text that is all moves, but for the few words that may stand among them.
func readList(text string, rules *Rules, code []byte) (list, bool) {
	mayBeWrapped := !rules.Strict && !rules.hasMoveWords() && len(text) < mostWrapped
	if mayBeWrapped && strings.ContainsAny(text, "._([") {
		text = wrapper().ReplaceAllString(text, "")
	}
	if mayBeWrapped && strings.Contains(text, " into the ") {
		text = intoTheBlank().ReplaceAllString(text, "$1")
	}
	l := list{Rules: rules, code: code, number: -1}
	if prime := strings.IndexByte(text, '\''); prime > 0 && unicode.IsLetter(rune(text[prime-1])) { // as in R' D'
		return l, false
	}
	// Among other moves, an arrow only leads from one to the next.
	arrowsLead := !rules.Notation.HasLetters() || strings.ContainsFunc(text, unicode.IsLetter)
	ownSigns := strings.Join(rules.MoveWords[:], "")
	parts := func(c rune) bool {
		return (strings.ContainsRune(separators, c) || c == '→' && arrowsLead) && !strings.ContainsRune(ownSigns, c)
	}
	for w := range strings.FieldsFuncSeq(text, parts) {
		if !l.takeMoves(w) && (rules.Strict || !l.takeOtherWord(strings.ToLower(w))) {
			return l, false
		}
	}
	return l, l.endNumber() && (l.items > 0 || strings.Trim(text, separators) == "")
}

// takeOtherWord passes over a word that may stand among moves, and reads a repeat.
func (l *list) takeOtherWord(w string) bool {
	switch w {
	case "move", "moved", "moving", "slide", "sliding", "go", "going", "shift", "push", "swap":
		isUnit := l.number >= 0 && !l.hasVerb // as in "1 move"
		l.hasVerb = true
		return !isUnit
	case "blank", "empty", "space", "gap", "zero":
		l.ofBlank, l.ofTile = true, false
	case "with": // as in "swap the blank with 5"
		l.ofBlank, l.ofTile = false, true
		return l.hasVerb
	case "tile":
		l.ofTile = !l.ofBlank
	case "the", "to", "one", "step", "square", "moves", "goes":
		return l.hasVerb || l.ofBlank || l.ofTile || w == "the"
	case "and", "then", "first", "next", "finally", "again", "goal":
	case "start", "none", "null":
		return l.items == 0
	case "twice":
		return l.repeat(2)
	case "times":
		times := l.number
		l.number = -1
		return l.repeat(times)
	default:
		times := strings.TrimLeft(w, "x×")
		return times != w && isDigits(times) && l.repeat(atoi(times))
	}
	return true
}

// repeat makes the last move, if it is a lone direction, so many times in all.
func (l *list) repeat(times int) bool {
	last := len(l.code) - 1
	if l.items == 0 || times < 1 || times > mostRepeats || isDigit(l.code[last]) || l.ofTile {
		return false
	}
	l.code = appendStep(l.code[:last], Step{Move: moveOfLetter[l.code[last]], Number: times})
	return true
}

func (l *list) add(s Step) {
	l.code = appendStep(l.code, s)
	l.items++
}

// takeMoves reads a word that is a number, or one or more directions.
func (l *list) takeMoves(w string) bool {
	if n := strings.TrimPrefix(w, "#"); isDigits(n) && !l.hasMoveWords() && (n == w || l.hasVerb) {
		return l.takeNumber(atoi(n))
	}
	if !l.Notation.HasLetters() && !l.ofBlank && !l.ofTile && !l.hasVerb || !isSpelled(w, l.Rules) {
		return false
	}
	for w != "" {
		m, times, inWords, rest := cutMove(w, l.Rules)
		if l.items > 0 && inWords != l.inWords && !l.Strict && l.number < 0 { // "U up" is a legend
			return false
		}
		switch {
		case l.number >= 0 && (times > 1 || !l.namesTiles()):
			return false
		case l.number >= 0:
			l.add(Step{Kind: ByBoth, Move: m.Opposite(), Number: l.number})
		case l.ofTile || !l.ofBlank && l.Notation == board.TileNotation:
			l.add(Step{Move: m.Opposite(), Number: times})
		default:
			l.add(Step{Move: m, Number: times})
		}
		w, l.inWords, l.number = rest, inWords, -1
	}
	return true
}

func (l *list) namesTiles() bool {
	return l.ofTile || !l.ofBlank && (l.Notation == board.NumberNotation || l.hasVerb && l.Notation.HasLetters())
}

func (l *list) takeNumber(n int) bool {
	if n == 0 && l.hasVerb && l.Notation.HasLetters() { // as in "move 0 left"
		return l.takeOtherWord("blank")
	}
	if l.Notation != board.CellNotation || l.ofTile || l.number < 0 {
		ok := l.endNumber()
		l.number = n
		return ok
	}
	size, row, cell := l.Start.Size(), l.number, Step{Kind: ByCell}
	if row >= 1 && row <= size.Rows() && n >= 1 && n <= size.Columns() {
		cell.Number = (row-1)*size.Columns() + n
	}
	l.add(cell)
	l.number = -1
	return true
}

// endNumber makes a tile of a number that no direction followed. The 2 of "move right 2" is none.
func (l *list) endNumber() bool {
	if l.number < 0 {
		return true
	}
	l.add(Step{Kind: ByTile, Number: l.number})
	l.number = -1
	return l.namesTiles() && moveOfLetter[l.code[0]] == board.Move{}
}

var directionNames = [...][4]string{{"upwards", "downwards", "leftwards", "rightwards"}, {"upward", "downward", "leftward", "rightward"},
	{"up", "down", "left", "right"}, {"↑", "↓", "←", "→"}, {"u", "d", "l", "r"}}

// cutMove reads the direction that a word begins with, as in "R", "right" or "R3". The times
// are 0 if there is none.
func cutMove(w string, rules *Rules) (m board.Move, times int, inWords bool, rest string) {
	spellings := directionNames[:]
	if rules.hasMoveWords() {
		spellings = [][4]string{rules.MoveWords}
	} else if len(w) == 1 || moveOfLetter[w[1]] != (board.Move{}) { // it can only be a letter
		spellings = spellings[len(spellings)-1:]
	}
	found := ""
	for _, names := range spellings {
		for i, name := range names {
			if len(name) > len(found) && len(name) <= len(w) && strings.EqualFold(w[:len(name)], name) {
				m, found = directions()[i], name
			}
		}
	}
	if found == "" {
		return m, 0, false, w
	}
	digits, rest := cutDigits(w[len(found):])
	if digits == "" || rules.hasMoveWords() {
		return m, 1, len(found) > 1 || rules.hasMoveWords(), w[len(found):]
	}
	return m, atoi(digits), len(found) > 1, rest
}

// isSpelled reports whether a word is all directions. "Dull" is not, for its mixed case.
func isSpelled(w string, rules *Rules) bool {
	for rest := w; rest != ""; {
		_, times, inWords, after := cutMove(rest, rules)
		if times < 1 || times > mostRepeats || !inWords && rest[0]&lowerCase != w[0]&lowerCase {
			return false
		}
		rest = after
	}
	return true
}

// isDirections reports whether a word is all directions in English.
func isDirections(w string) bool { return isSpelled(w, &Rules{}) }
