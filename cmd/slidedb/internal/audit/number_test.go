package audit

import (
	"errors"
	"math"
	"testing"
)

func TestNumbersWithCommas(t *testing.T) {
	for _, c := range []struct {
		text  string
		mark  Mark
		want  float64 // -1 for no number, and -2 for one in doubt
		shows Mark
	}{
		{" 21\r", "", 21, ""},
		{"21.125", "", 21.125, Point},
		{"21,5", "", 21.5, Comma},
		{"0,125", "", 0.125, Comma},
		{"1234,125", "", 1234.125, Comma},
		{"2,1e1", "", 21, Comma},
		{"1,234.5", "", 1234.5, Point},
		{"1,234,567", "", 1234567, Point},
		{"21,125", "", -2, ""},
		{"21,125", Comma, 21.125, ""},
		{"21,125", Point, 21125, ""},
		{"21,5", Point, -1, ""},
		{"1,2,3", "", -1, ""},
		{"5, 3", "", -1, ""},
		{"No value.", "", -1, ""},
		{"", "", -1, ""},
	} {
		var m marks
		got, err := m.read(c.text, c.mark)
		if errors.Is(err, ErrComma) {
			got = -2
		} else if err != nil && math.IsNaN(got) {
			got = -1
		}
		if got != c.want || m.settled() != c.shows {
			t.Errorf("%q under %q: %v, %v, and it shows %q", c.text, c.mark, got, err, m.settled())
		}
	}
}
