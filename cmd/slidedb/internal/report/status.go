package report

import (
	"fmt"
	"time"

	"github.com/slidedb/slidedb/lookup"
)

// Searching returns the line that shows how a long search stands.
func Searching(s lookup.SearchStatus) string {
	text := fmt.Sprintf("Searching: at least %d moves", s.LowerBound)
	if s.Length > 0 {
		text += fmt.Sprintf(", at most %d", s.Length)
	}
	switch {
	case s.Remaining >= 2*time.Hour:
		text += fmt.Sprintf("; about %.0f hours left in this round", s.Remaining.Hours())
	case s.Remaining >= 2*time.Minute:
		text += fmt.Sprintf("; about %.0f minutes left in this round", s.Remaining.Minutes())
	case s.Remaining >= time.Second:
		text += fmt.Sprintf("; about %.0f s left in this round", s.Remaining.Seconds())
	}
	return text
}
