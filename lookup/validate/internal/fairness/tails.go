package fairness

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// fewestExpected is how many must be expected in each class for the chi-square distribution
// to hold far out in its tail.
const fewestExpected = 20

func square(x float64) float64 { return x * x }

func chiSquare(sum, freedom float64) float64 {
	return mathext.GammaIncRegComp(freedom/2, max(sum, 0)/2)
}

// binomial returns the two-sided p-value of k successes in n trials.
func binomial(k, n int, chance float64) float64 {
	if float64(k) < float64(n)*chance {
		k, chance = n-k, 1-chance
	}
	if k == 0 {
		return 1
	}
	return min(1, 2*mathext.RegIncBeta(float64(k), float64(n-k+1), chance))
}

// HalfAndHalf reports whether k of n could well be the heads of a fair coin.
func HalfAndHalf(k, n int) bool { return binomial(k, n, 0.5) > level }

func poissonAtLeast(k int, mean float64) float64 {
	if k == 0 {
		return 1
	}
	return mathext.GammaIncReg(float64(k), max(mean, 0))
}

// poisson returns the two-sided p-value of a count of rare events, and its z-score.
func poisson(k int, mean float64) (p, z float64) {
	if mean == 0 {
		return 1, 0
	}
	return 2 * min(poissonAtLeast(k, mean), mathext.GammaIncRegComp(float64(k+1), mean)), (float64(k) - mean) / math.Sqrt(mean)
}

// uniform returns the p-value of n draws from classes that are all as likely: by the class
// that is furthest out or, if there are enough, by all of them.
func uniform(counts []int, n int) float64 {
	classes, least, most := float64(len(counts)), n, 0
	expected, sum := float64(n)/classes, 0.0
	for _, count := range counts {
		least, most, sum = min(least, count), max(most, count), sum+square(float64(count)-expected)/expected
	}
	p := classes * min(binomial(least, n, 1/classes), binomial(most, n, 1/classes))
	if expected < fewestExpected {
		return p
	}
	return 2 * min(p, chiSquare(sum, classes-1))
}
