package lookup

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/lookup/internal/sample"
)

// A Range is the distances from Min to Max, both included. With a Min and no Max it has
// no upper end: Range{Min: 20} is 20 or more.
type Range struct{ Min, Max int }

func (r Range) span() sample.Span {
	if r.Max == 0 && r.Min > 0 {
		return sample.Span{Min: r.Min, Max: sample.NoEnd}
	}
	return sample.Span(r)
}

// Contains reports whether a distance is in the range.
func (r Range) Contains(distance int) bool { return r.span().Contains(distance) }

// String returns the range as "18..24", as "20" if it has one distance, or as "20..".
func (r Range) String() string { return r.span().String() }

// MarshalText returns the range as String does.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a range as String writes it, or as "18-24" or "..12". With no upper
// end, Max becomes math.MaxInt32.
func (r *Range) UnmarshalText(text []byte) error {
	low, high, found := strings.Cut(strings.Replace(string(text), "-", "..", 1), "..")
	if !found {
		high = low
	} else if open := strings.Contains(string(text), ".."); open && strings.TrimSpace(low) == "" {
		low = "0"
	} else if open && strings.TrimSpace(high) == "" {
		high = strconv.Itoa(sample.NoEnd)
	}
	least, lowErr := strconv.ParseUint(strings.TrimSpace(low), 10, 31)
	most, highErr := strconv.ParseUint(strings.TrimSpace(high), 10, 31)
	if lowErr != nil || highErr != nil || least > most {
		return fmt.Errorf("%.40q is not a distance: write one, like 20, or a rising range, like 18..24 or ..12", text)
	}
	*r = Range{int(least), int(most)}
	return nil
}
