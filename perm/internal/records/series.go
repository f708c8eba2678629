package records

import (
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A series is names that differ only in the number that ends them.
type series struct {
	stem    string
	fields  []int // in the order of those numbers
	numbers []int
}

// seriesIn returns the series that could hold a board: four names or more, numbered from 0 or 1.
// Bare numbers must stand as pandas writes them.
func seriesIn(names []string) (all []*series) {
	byStem := map[string]*series{}
	for i, name := range names {
		stem := strings.TrimRight(name, "0123456789")
		number, err := strconv.Atoi(name[len(stem):])
		if err != nil {
			continue
		}
		stem = strings.ToLower(stem)
		if byStem[stem] == nil {
			byStem[stem] = &series{stem: stem}
			all = append(all, byStem[stem])
		}
		s := byStem[stem]
		s.fields, s.numbers = append(s.fields, i), append(s.numbers, number)
	}
	return slices.DeleteFunc(all, func(s *series) bool {
		first, ordered := slices.Min(s.numbers), slices.Repeat([]int{-1}, len(s.fields))
		for i, number := range s.numbers {
			if at := number - first; at >= len(ordered) || ordered[at] >= 0 || s.stem == "" && number != i {
				return true
			}
			ordered[number-first] = s.fields[i]
		}
		s.fields = ordered
		return first > 1 || len(ordered) < 4 || s.stem != "" && !spelling.IsLetter(s.stem[0])
	})
}

// countsUp reports whether texts are 0, 1, 2, and so on.
func countsUp(texts []string) bool {
	for i, text := range texts {
		if text != strconv.Itoa(i) {
			return false
		}
	}
	return len(texts) > 0
}
