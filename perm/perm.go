// Package perm numbers permutations by their Lehmer code.
//
// A permutation is a slice that holds each of 0 to n-1 once, for n up to 16.
// Digit i of its Lehmer code counts the later elements that are smaller than
// element i. Read as a number in the factorial base, the code is the
// permutation's rank: its place in lexicographic order, from 0.
package perm

// Rank and Unrank keep a list of up to 16 small numbers in one word, four bits
// each, so that updating the whole list takes a few instructions.
const (
	ascending = 0xFEDCBA9876543210
	ones      = 0x1111111111111111
)

// Count returns n!, the number of permutations of n elements.
func Count(n int) uint64 {
	count := uint64(1)
	for i := 2; i <= n; i++ {
		count *= uint64(i)
	}
	return count
}

// Rank returns the rank of p in O(len(p)). It does not check that p is a
// permutation.
func Rank(p []uint8) uint64 {
	var r Ranker
	for i, element := range p {
		r = r.Add(element, len(p)-i)
	}
	return r.Rank()
}

// A Ranker ranks a permutation that is not in a slice, an element at a time. The
// zero Ranker has had none.
type Ranker struct {
	rank uint64
	used uint64 // for each element, how many smaller ones have been added
}

// Add returns r after the next element. Left counts it and all that come after.
func (r Ranker) Add(element uint8, left int) Ranker {
	shift := element * 4 & 63
	return Ranker{r.rank*uint64(left) + uint64(element) - r.used>>shift&15, r.used + ones&^1<<shift}
}

// Rank returns the rank, once every element has been added.
func (r Ranker) Rank() uint64 { return r.rank }

// Unrank fills p with the permutation of that rank, in O(len(p)). The rank is
// taken modulo Count(len(p)).
func Unrank(p []uint8, rank uint64) {
	for radix := 1; radix <= len(p); radix++ {
		p[len(p)-radix] = uint8(rank % uint64(radix))
		rank /= uint64(radix)
	}
	unused := uint64(ascending)
	for i, digit := range p {
		shift := digit * 4 & 63
		p[i] = uint8(unused >> shift & 15)
		before := uint64(1)<<shift - 1
		unused = unused&before | unused>>4&^before
	}
}

// Parity returns 1 if the permutation of that rank has an odd number of
// inversions and 0 if not, in O(1) and whatever its length.
func Parity(rank uint64) uint64 {
	// The inversions are the sum of the digits. The digit of radix k is
	// rank/(k-1)! - k*(rank/k!), so rank/k! enters the sum 1-k times: an odd
	// number of times just when k is even.
	return (rank + rank/2 + rank/24 + rank/720 + rank/40320 +
		rank/3628800 + rank/479001600 + rank/87178291200) & 1
}
