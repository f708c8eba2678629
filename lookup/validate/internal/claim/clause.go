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
			asks := end.is(question) || !all.is(colon) && strings.EqualFold(text[first.from:first.to], "is")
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
func split(sentence []token) (all []*clause) {
	tokens := make([]token, 0, len(sentence))
	var asides []*clause
	labelled := false
	end := func(rest int) { // ends the clause, but for so many tokens
		c := &clause{tokens: tokens[:len(tokens)-rest]}
		for len(c.tokens) > 0 && c.tokens[len(c.tokens)-1].is(comma|dash) {
			c.tokens = c.tokens[:len(c.tokens)-1]
		}
		if c.all = classes(c.tokens); len(c.tokens) > 0 {
			all = append(all, c)
		}
		for _, aside := range asides {
			aside.all |= c.all & unknown
		}
		all, asides, labelled, tokens = append(all, asides...), nil, false, tokens[len(tokens)-rest:]
	}
	for i := 0; i < len(sentence); i++ {
		t, before := sentence[i], at(tokens, len(tokens)-1)
		switch {
		case t.is(newline | closing):
			continue
		case t.is(opening):
			if inner := asideAt(sentence[i+1:]); inner != nil && !before.is(punctuation) {
				for _, c := range split(inner) {
					c.aside, asides = true, append(asides, c)
				}
				i += len(inner) + 1
			} else if isPair(sentence[i+1:]) && before.is(word|colon) && !at(tokens, 0).is(topic|units) {
				i += 4
			}
			continue
		case t.is(because), t.is(colon) && givesReason(before, sentence[i+1:]), t.is(comma|dash) && before.is(word) && at(sentence, i+1).is(word):
			end(0)
			continue
		case t.is(colon) && labelled && !before.is(colon):
			rest := 0
			for at(tokens, len(tokens)-1-rest).is(word) {
				rest++
			}
			end(rest)
		}
		tokens, labelled = append(tokens, t), labelled || t.is(colon)
	}
	end(0)
	return all
}

// givesReason reports whether what follows a colon is the reason for "unsolvable", and not
// its value, as in "unsolvable: false".
func givesReason(before token, rest []token) bool {
	return before.is(solvable) && before.is(negative) && len(rest) >= 3 &&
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
