package audit

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Mark is what stands before a number's fraction. The zero Mark is whichever the numbers show.
type Mark string

// The marks.
const (
	Point Mark = "point"
	Comma Mark = "comma"
)

// ErrComma says that nothing shows which of two numbers a value is.
var ErrComma = errors.New("has a comma that could mark decimals or thousands, and no other value shows which")

var errNoNumber = errors.New("not a number")

// marks remembers which marks have stood before a fraction beyond doubt.
type marks struct{ point, comma bool }

func (m *marks) add(other marks) { m.point, m.comma = m.point || other.point, m.comma || other.comma }

func (m *marks) settled() Mark {
	switch {
	case m.point == m.comma:
		return ""
	case m.comma:
		return Comma
	}
	return Point
}

// read returns a number, or NaN and an error. It fails with ErrComma only under the zero Mark.
func (m *marks) read(text string, mark Mark) (float64, error) {
	text = strings.TrimSpace(text)
	plain, shown := text, marks{}
	switch whole, fraction, hasComma := strings.Cut(text, ","); {
	case !hasComma:
		shown.point = strings.Contains(text, ".")
	case !isGrouped(text) && mark == Point:
		return math.NaN(), errNoNumber
	case !isGrouped(text):
		plain, shown.comma = whole+"."+fraction, true
	case len(fraction) > 3 || mark == Point: // as in 1,234.5 and 1,234,567
		plain, shown.point = strings.ReplaceAll(text, ",", ""), len(fraction) > 3
	case mark == Comma:
		plain = whole + "." + fraction
	default:
		return math.NaN(), fmt.Errorf("the value %s %w", text, ErrComma)
	}
	value, err := strconv.ParseFloat(plain, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return math.NaN(), errNoNumber
	}
	m.add(shown)
	return value, nil
}

// isGrouped reports whether a number's commas stand where they would between thousands.
func isGrouped(text string) bool {
	whole, _, _ := strings.Cut(text, ".")
	for i, group := range strings.Split(whole, ",") {
		fits := len(group) == 3
		if i == 0 {
			fits = len(group) > 0 && len(group) <= 3 && group[0] != '0'
		}
		if !fits || strings.Trim(group, "0123456789") != "" {
			return false
		}
	}
	return strings.Contains(whole, ",")
}
