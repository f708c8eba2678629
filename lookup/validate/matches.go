package validate

import (
	"context"
	"io"
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode/utf8"
)

// longText is the length from which a list of all matches could take too much memory.
const longText = 256 << 10

// eachMatch visits the matches that FindAllStringSubmatchIndex would return. That can take
// quadratic time and cannot be stopped, so under a deadline, and in a long text, they are found
// one at a time through a reader that ends with the context.
func eachMatch(ctx context.Context, pattern *regexp.Regexp, text string, visit func(match []int)) error {
	if _, hasDeadline := ctx.Deadline(); !hasDeadline && len(text) < longText {
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			visit(match)
		}
		return nil
	}

	// A later search begins by skipping the character before it, so that ^ and \b still see that.
	tree, err := syntax.Parse(pattern.String(), syntax.Perl)
	if err != nil {
		return err
	}
	later, err := regexp.Compile(`\A(?s:.+?)(` + tree.String() + `)`)
	if err != nil {
		return err
	}
	find := func(from int) []int {
		if from == 0 {
			return pattern.FindReaderSubmatchIndex(endingReader{ctx, strings.NewReader(text)})
		}
		_, before := utf8.DecodeLastRuneInString(text[:from])
		match := later.FindReaderSubmatchIndex(endingReader{ctx, strings.NewReader(text[from-before:])})
		if match == nil {
			return nil
		}
		for i, offset := range match {
			if offset >= 0 {
				match[i] += from - before
			}
		}
		return match[2:]
	}

	for from, lastEnd := 0, -1; from <= len(text); {
		match := find(from)
		if match == nil || ctx.Err() != nil {
			break
		}
		if match[1] != lastEnd { // an empty match just after another does not count
			visit(match)
		}
		from, lastEnd = match[1], match[1]
		if match[0] == match[1] {
			_, width := utf8.DecodeRuneInString(text[from:])
			from += max(width, 1)
		}
	}
	return context.Cause(ctx)
}

// An endingReader comes to its end when a context does.
type endingReader struct {
	ctx  context.Context
	text *strings.Reader
}

func (r endingReader) ReadRune() (rune, int, error) {
	if r.ctx.Err() != nil {
		return 0, 0, io.EOF
	}
	return r.text.ReadRune()
}
