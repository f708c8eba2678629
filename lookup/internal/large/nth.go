package large

// nth returns the key that would be at index n if the keys were sorted, and
// reorders them.
func nth(keys []int64, n int) int64 {
	for {
		last := len(keys) - 1
		a, b, c := keys[0], keys[last/2], keys[last]
		pivot := max(min(a, b), min(max(a, b), c))
		less := partition(keys, pivot)
		if less == 0 {
			less = partition(keys, pivot+1)
			if n < less {
				return pivot
			}
		}
		if n < less {
			keys = keys[:less]
		} else {
			keys, n = keys[less:], n-less
		}
	}
}

// partition puts the keys below pivot first, and returns their number.
func partition(keys []int64, pivot int64) int {
	less := 0
	for i, key := range keys {
		keys[i], keys[less] = keys[less], key
		less += int(uint64(key-pivot) >> 63)
	}
	return less
}
