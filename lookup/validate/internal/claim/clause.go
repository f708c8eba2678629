package claim

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A clause is a stretch of text that is understood, or not, as a whole. A label and its
// value make one, even if they are on two lines.
type clause struct {
	tokens []token
	all    class // of its tokens
	// aside says that it stands in brackets within another, from which it takes any doubt.
	aside    bool
	numbered bool // its line has the number of a step
	// Its sentence has a condition, or is a question.
	conditional, asks bool
}

func (c *clause) has(one class) bool { return c.all.is(one) }

// firm reports whether the clause can make an answer.
func (c *clause) firm() bool { return !c.has(unknown) && !c.conditional }

func classes(tokens []token) (all class) {
	for _, t := range tokens {
		all |= t.class
	}
	return all
}

// cut returns what stands before and after the clause's colon. With none, all is value.
func (c *clause) cut() (label, value []token) {
	i := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(colon) })
	return c.tokens[:max(i, 0)], c.tokens[i+1:]
}

// quote returns the clause as it was written, cut short, for a message.
func (r *reader) quote(c *clause) string {
	from, to := len(r.text), 0
	for _, t := range c.tokens {
		from, to = min(from, t.from), max(to, t.to)
	}
	text := r.text[from:to]
	const most = 50
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most-3], "") + "..."
	}
	return strconv.Quote(strings.Join(strings.Fields(strings.ReplaceAll(text, `"`, "")), " "))
}

// clauses yields the clauses of a text, each before its asides.
func clauses(tokens []token, text string) iter.Seq[*clause] {
	return func(yield func(*clause) bool) {
		numbered := false
		for len(tokens) > 0 {
			sentence := tokens[:sentenceLength(tokens)]
			all, end := classes(sentence), at(tokens, len(sentence))
			numbered = numbered || all.is(step)
			first := at(sentence, 0)
			asks := end.is(question) || !all.is(colon) && strings.EqualFold(text[first.from:first.to], "is") && !at(sentence, 1).is(negation|negative)
			for _, c := range split(sentence) {
				c.numbered, c.conditional, c.asks = numbered, all.is(conditional), asks
				if !yield(c) {
					return
				}
			}
			numbered = numbered && !end.is(newline)
			tokens = tokens[min(len(sentence)+1, len(tokens)):]
		}
	}
}

// sentenceLength returns the length of the first sentence. It makes a colon of a question
// mark that is answered.
func sentenceLength(tokens []token) int {
	waiting := false // for a label's value
	for i, t := range tokens {
		if t.is(question) && at(tokens, i+1).is(yes|no|untrue) {
			tokens[i].class, t.class = colon, colon
		}
		switch {
		case t.is(newline) && waiting:
		case t.is(newline | fullStop | question):
			return i
		default:
			waiting = t.is(colon) || waiting && t.is(opening|dash)
		}
	}
	return len(tokens)
}

// split cuts a sentence before each further label, at words that give a reason, and at
// commas that are not in a list. It sets asides apart.
func split(sentence []token) []*clause {
	s := splitter{tokens: make([]token, 0, len(sentence))}
	for len(sentence) > 0 {
		sentence = s.take(sentence[0], sentence[1:])
	}
	s.end(0)
	return s.ended
}

// A splitter is the state of split.
type splitter struct {
	ended []*clause
	// Of the clause under way:
	tokens   []token
	asides   []*clause
	labelled bool
}

// take deals with a token, and returns those of the rest that it did not use up.
func (s *splitter) take(t token, rest []token) []token {
	switch before := at(s.tokens, len(s.tokens)-1); {
	case t.is(newline | closing):
		return rest
	case t.is(opening):
		return s.takeBracket(before, rest)
	case t.is(because), t.is(colon) && givesReason(before, rest), t.is(comma|dash) && before.is(word) && at(rest, 0).is(word):
		s.end(0)
		return rest
	case t.is(number|fraction) && saysUnsolvable(before) && at(rest, 0).is(statistic): // "unsolvable 0.2 s"
		s.end(0)
	case t.is(colon) && s.labelled && !before.is(colon):
		label := 0
		for at(s.tokens, len(s.tokens)-1-label).is(word) {
			label++
		}
		s.end(label)
	}
	s.tokens, s.labelled = append(s.tokens, t), s.labelled || t.is(colon)
	return rest
}

// takeBracket sets an aside apart and drops a cell's coordinates. Any other bracket means nothing.
func (s *splitter) takeBracket(before token, rest []token) []token {
	if inner := asideAt(rest); inner != nil && !before.is(punctuation) {
		for _, c := range split(inner) {
			c.aside, s.asides = true, append(s.asides, c)
		}
		return rest[len(inner)+1:]
	}
	if isPair(rest) && before.is(word|colon) && !at(s.tokens, 0).is(topic|units) {
		return rest[4:]
	}
	return rest
}

// end ends the clause under way, but for so many tokens, which begin the next.
func (s *splitter) end(spared int) {
	c := &clause{tokens: s.tokens[:len(s.tokens)-spared]}
	s.tokens = s.tokens[len(c.tokens):]
	for at(c.tokens, len(c.tokens)-1).is(comma | dash) {
		c.tokens = c.tokens[:len(c.tokens)-1]
	}
	if c.all = classes(c.tokens); len(c.tokens) > 0 {
		s.ended = append(s.ended, c)
	}
	for _, aside := range s.asides {
		aside.all |= c.all & unknown
	}
	s.ended, s.asides, s.labelled = append(s.ended, s.asides...), nil, false
}

func saysUnsolvable(t token) bool { return t.is(solvable) && t.is(negative) }

// givesReason reports whether what follows a colon is the reason for "unsolvable", and not
// its value, as in "unsolvable: false".
func givesReason(before token, rest []token) bool {
	return saysUnsolvable(before) && len(rest) >= 3 &&
		rest[0].is(word|number) && !rest[0].is(negation|yes) && rest[1].is(word|number) && rest[2].is(word)
}

// asideAt returns the tokens up to a closing bracket, if there is more to them than numbers.
func asideAt(tokens []token) []token {
	i := slices.IndexFunc(tokens, func(t token) bool { return t.is(opening | closing) })
	if i < 0 || tokens[i].is(opening) || !classes(tokens[:i]).is(word|direction) {
		return nil
	}
	return tokens[:i]
}

// isPair reports whether the tokens go on as the coordinates of a cell do: "1, 2)".
func isPair(tokens []token) bool {
	return at(tokens, 0).is(number) && at(tokens, 1).is(comma) && at(tokens, 2).is(number) && at(tokens, 3).is(closing)
}
