package records

import (
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// declaration returns the name that a line of Python, Java, C, Go or JavaScript declares, and
// where its value begins; or 0.
func declaration(line string) (name string, value int) {
	name, end := lastName(line)
	switch rest := line[end:]; {
	case name == "":
	case strings.HasPrefix(rest, "="):
		if _, typeEnd := lastName(rest[1:]); strings.HasPrefix(rest[1+typeEnd:], "{") {
			end += typeEnd
		}
		return name, end + 1
	case strings.HasPrefix(rest, "{") && !strings.Contains(strings.ReplaceAll(line[:end], "::", ""), ":"):
		return name, end
	}
	return "", 0
}

// lastName reads names and types up to the first thing that is neither. It returns the last
// name outside brackets that comes before any colon.
func lastName(text string) (name string, end int) {
	depth, annotated := 0, false
	for ; end < len(text); end++ {
		switch c := text[end]; {
		case spelling.IsLetter(c) || c == '_':
			from := end
			for end+1 < len(text) && (spelling.IsLetter(text[end+1]) || spelling.IsDigit(text[end+1]) || text[end+1] == '_') {
				end++
			}
			if depth == 0 && !annotated {
				name = text[from : end+1]
			}
		case c == '[' || c == '<':
			depth++
		case c == ']' || c == '>':
			depth--
		case strings.HasPrefix(text[end:], "::"):
			end++
		case c == ':':
			annotated = true
		case !contains(" \t.*&", c) && (depth <= 0 || !spelling.IsDigit(c) && c != ','):
			return name, end
		}
	}
	return name, end
}
