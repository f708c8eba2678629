package search

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Decimal is a number in millionths. Sums of them are exact, so two boards tie just when
// they would on paper: in floating point, 1.1 × 50 is not 55.
type Decimal int64

const one Decimal = 1_000_000

func (d Decimal) String() string {
	text := fmt.Sprintf("%d.%06d", d/one, d%one)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// MarshalJSON returns the number as String writes it.
func (d Decimal) MarshalJSON() ([]byte, error) { return []byte(d.String()), nil }

// A Weight multiplies h. The zero Weight is 1.
type Weight struct{ aboveOne Decimal }

// maxWeight keeps f far from overflow on the largest board.
const maxWeight = 1000

func (w Weight) factor() Decimal { return one + w.aboveOne }

func (w Weight) f(g, h int) Decimal { return Decimal(g)*one + Decimal(h)*w.factor() }

// IsOne reports whether the weight leaves h as it is.
func (w Weight) IsOne() bool { return w.aboveOne == 0 }

func (w Weight) String() string { return w.factor().String() }

// MarshalJSON returns the weight as a number.
func (w Weight) MarshalJSON() ([]byte, error) { return w.factor().MarshalJSON() }

// UnmarshalText reads a number from 0 to 1000, and rounds it to six decimals.
func (w *Weight) UnmarshalText(text []byte) error {
	factor, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil || math.IsNaN(factor) || factor < 0 || factor > maxWeight {
		return fmt.Errorf("it must be a number from 0 to %d, such as 1.5", maxWeight)
	}
	w.aboveOne = Decimal(math.Round(factor*float64(one))) - one
	return nil
}
