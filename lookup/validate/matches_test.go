package validate

import (
	"context"
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestMatchesOneAtATimeAreThoseOfFindAll(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "b", " ", "\n", "é", "A", ")", "\xff"}
	for _, source := range []string{`a`, `a*`, `^a`, `(?m)^(a)|(b)$`, `\b(\w+)`, `\B`, `(?i)a(.*?)b`, `a.*b|a`, `(?s).`, `$`, `\Qa)`} {
		pattern := regexp.MustCompile(source)
		for range 200 {
			text := ""
			for range random.IntN(12) {
				text += pieces[random.IntN(len(pieces))]
			}
			var got [][]int
			err := eachMatch(ctx, pattern, text, func(match []int) { got = append(got, match) })
			if want := pattern.FindAllStringSubmatchIndex(text, -1); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%s in %q: got %v, %v, want %v", source, text, got, err, want)
			}
		}
	}
}

func TestAQuadraticPatternEndsAtTheDeadline(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	err := eachMatch(ctx, regexp.MustCompile(`a.*z|a`), strings.Repeat("a", 200_000), func([]int) {})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}
