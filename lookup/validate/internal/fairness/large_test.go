//go:build large

package fairness

import "testing"

// The rate must hold at each size and count, and not just on the whole.
func TestLargeFalseAlarmRates(t *testing.T) {
	for _, c := range []struct {
		size   string
		files  int
		counts []int
	}{
		{"2x2", 20_000, []int{3, 20, 100, 250}}, {"2x3", 20_000, []int{1, 3, 10, 40, 100}}, {"2x3", 4000, []int{1500}},
		{"3x3", 20_000, []int{1, 4, 20, 200}}, {"3x3", 4000, []int{2000}}, {"4x4", 10_000, []int{2, 10, 330}},
		{"2x20", 5000, []int{1, 30}}, {"10x10", 5000, []int{1, 4, 50}}, {"40x40", 3000, []int{2}},
	} {
		for _, count := range c.counts {
			alarms, files := falseAlarms(c.size, c.files, count)
			t.Logf("%d boards of %s: %d false alarms in %d files", count, c.size, alarms, files)
			if 1000*alarms >= files {
				t.Fail()
			}
		}
	}
}
