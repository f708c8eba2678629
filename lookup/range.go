package lookup

import (
	"fmt"
	"strconv"
	"strings"
)

// A Range is the distances from Min to Max, both included.
type Range struct{ Min, Max int }

// Contains reports whether a distance is in the range.
func (r Range) Contains(distance int) bool { return r.Min <= distance && distance <= r.Max }

// String returns the range as "18..24", or as "20" if it has one distance.
func (r Range) String() string {
	if r.Min == r.Max {
		return strconv.Itoa(r.Min)
	}
	return fmt.Sprintf("%d..%d", r.Min, r.Max)
}

// MarshalText returns the range as String does.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a range as String writes it, or as "18-24".
func (r *Range) UnmarshalText(text []byte) error {
	low, high, found := strings.Cut(strings.Replace(string(text), "-", "..", 1), "..")
	if !found {
		high = low
	}
	least, lowErr := strconv.ParseUint(strings.TrimSpace(low), 10, 31)
	most, highErr := strconv.ParseUint(strings.TrimSpace(high), 10, 31)
	if lowErr != nil || highErr != nil || least > most {
		return fmt.Errorf("%.40q is not a distance: write one, like 20, or a rising range, like 18..24", text)
	}
	*r = Range{int(least), int(most)}
	return nil
}
