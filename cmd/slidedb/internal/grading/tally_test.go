package grading

import "testing"

func TestBandsCoverEveryDistanceOnce(t *testing.T) {
	var tally Tally
	for distance := range 3000 {
		tally.band(distance).Total++
	}
	next := 0
	for _, band := range tally.Bands() {
		if band.Min != next || band.Total != band.Max-band.Min+1 {
			t.Fatalf("after %d comes %+v", next-1, band)
		}
		next = band.Max + 1
	}
	if n := len(tally.Bands()); next != 3000 || n != 25 {
		t.Errorf("%d bands, up to %d", n, next)
	}
}
