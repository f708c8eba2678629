package statement

import (
	"strings"
	"unicode"
)

// unstyle removes the marks of Markdown and LaTeX that only style a text, and evens out its
// characters. It copies the text once at most, and most texts not at all.
func unstyle(text string) string {
	isPlain := !strings.ContainsFunc(text, func(c rune) bool { return c > unicode.MaxASCII }) && !strings.ContainsAny(text, "`$\t\\")
	for _, mark := range [...]string{"**", "::", "=>", "<li>"} {
		isPlain = isPlain && !strings.Contains(text, mark)
	}
	if isPlain {
		return text
	}
	var plain strings.Builder
	plain.Grow(len(text) + len(text)/3)     // an arrow gains a space
	_, _ = styles.WriteString(&plain, text) // a Builder does not fail
	return plain.String()
}

var styles = strings.NewReplacer(
	"**", "", "```", "", "`", "", "$", "", "✅", "", "✓", "", "✔", "", "🎉", "",
	"\ufeff", "", "\u200b", "", "\ufe0f", "", "\u00a0", " ", "\t", "  ",
	"“", `"`, "”", `"`, "‘", "'", "’", "'", "–", "-", "—", "-", "•", "-", "：", ": ", "，", ", ", "<li>", "\n- ", "::", ".", "=>", "->",
	"↑", " ↑", "↓", " ↓", "←", " ←", "→", " →", "⬆", " ↑", "⬇", " ↓", "⬅", " ←", "➡", " →",
	`\uparrow`, " ↑", `\downarrow`, " ↓", `\leftarrow`, " ←", `\rightarrow`, " →", `\to`, "->",
	`\boxed{`, "<answer>", `\text{`, "", `\textbf{`, "", `\mathrm{`, "", `\left`, "", `\right`, "",
	`\[`, "", `\]`, "", `\(`, "", `\)`, "", `\,`, " ", `\ `, " ", `\"`, `"`, `\n`, ";",
)

// mostRemark is the longest remark in bytes. A limit keeps unclosed brackets from making reading slow.
const mostRemark = 200

// closing returns where the bracket that begins a text is closed, or 0.
func closing(text string, bracket byte) int {
	return max(strings.IndexByte(text[:min(len(text), mostRemark)], bracket), 0)
}

// cutTag reads the name of a tag such as <answer> or </answer>.
func cutTag(text string) (name, rest string, ok bool) {
	end := closing(text, '>')
	if end < len("<a") || text[0] != '<' {
		return "", text, false
	}
	name = text[1:end]
	return name, text[end+1:], !strings.ContainsFunc(name, func(c rune) bool { return !unicode.IsLetter(c) && c != '_' && c != '/' })
}

// cutField cuts a line after its first label, sentence, table cell or JSON value. If the line
// goes on from a label or from a step's number, it may also hold the next of those.
func cutField(line string, afterLabel bool, nextStep string) (field string, isLabel bool, rest string) {
	for i := 0; i < len(line); i++ {
		endsWord := i+1 == len(line) || strings.IndexByte(` "'<`, line[i+1]) >= 0
		if before, ok := strings.CutSuffix(line[:i], nextStep); ok && nextStep != "" && strings.IndexByte(".):", line[i]) >= 0 {
			return before, false, line[len(before):]
		}
		switch line[i] {
		case '(':
			i += closing(line[i:], ')')
		case '<':
			if _, _, ok := cutTag(line[i:]); ok && i > 0 {
				return line[:i], false, line[i:]
			}
			i += closing(line[i:min(i+len("<Direction.RIGHT: (-1, -1)>"), len(line))], '>') // as Python prints an enum
		case ':', '=':
			if at := labelStart(line[:i], afterLabel); at > 0 {
				return line[:at], false, line[at:]
			}
			return line[:i], true, line[i+1:]
		case ';', '|', '{', '}':
			return line[:i], false, line[i+1:]
		case '.', '!', '?':
			if line[i] == '?' && yesOrNo().MatchString(line[i+1:min(len(line), i+mostRemark)]) {
				return line[:i], true, line[i+1:]
			}
			if endsWord {
				return strings.TrimSuffix(strings.TrimRight(line[:i+1], "!"), "."), false, line[i+1:]
			}
		}
	}
	return line, false, ""
}

// yesOrNo matches a reply that makes a label of the question before it, as in "Solvable? No".
var yesOrNo = pattern(`(?i)^ +(?:yes|no|true|false)[.!]?$`)

// labelStart returns where a label begins in text that may have the last one's value before it,
// as `"RD", "length"` and `5 nodes` have.
func labelStart(text string, afterLabel bool) int {
	if comma := strings.LastIndexByte(text, ','); comma > 0 && !strings.ContainsAny(text[comma:], ")]") {
		return comma
	}
	at := 0
	for w := range strings.SplitAfterSeq(text, " ") {
		bare := strings.Trim(w, ` "'[](),`)
		if !afterLabel || len(bare) > 1 && unicode.IsLetter(rune(bare[0])) && !isDirections(bare) {
			return at
		}
		at += len(w)
	}
	return 0
}

// repeatInBrackets is part of a move, and so no remark.
var repeatInBrackets = pattern(`^\((?:[x×]\d+|\d+ times|twice)\)`)

// cutRemarks returns a text without what it has in round brackets after a word, and the last such remark.
func cutRemarks(text string) (rest, remark string) {
	var kept strings.Builder
	for from := 0; ; {
		at := strings.IndexByte(text[from:], '(')
		if at < 0 && kept.Len() == 0 {
			return text, remark
		} else if at < 0 {
			return strings.TrimSpace(kept.String() + text), remark
		}
		at += from
		before, end := strings.TrimRight(text[:at], " "), closing(text[at:], ')')
		beginsList := before == "" || before == "List" || strings.ContainsAny(before[len(before)-1:], "([,>)") || strings.HasPrefix(text[at:], "([")
		beginsList = beginsList || strings.HasPrefix(text[at:], `("`) && text[at-1] != ' ' // as in Some("RD")
		if end == 0 || beginsList || repeatInBrackets().MatchString(text[at:at+end+1]) {
			from = at + 1
			continue
		}
		kept.WriteString(before + " ")
		text, remark, from = text[at+end+1:], text[at+1:at+end], 0
	}
}
