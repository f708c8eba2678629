package spelling

// The lengths of the two spellings that Quick reads.
const (
	digitsLength  = len("123456780")
	printedLength = len("1 2 3/4 5 6/7 8 0")
)

// Quick is a fast Parse for the two spellings that long files use: nine digits, and a 3x3
// board as slidedb prints it. It returns what a Grid has in Packed.
func Quick[T string | []byte](text T) (packed uint64, ok bool) {
	stride := 1
	if len(text) == printedLength {
		stride = 2
		for i, c := range []byte("  /  /  ") {
			if text[2*i+1] != c {
				return 0, false
			}
		}
	} else if len(text) != digitsLength {
		return 0, false
	}
	var seen uint64
	for i := len(text) - 1; i >= 0; i -= stride {
		tile := min(text[i]-'0', 15)
		packed, seen = packed<<4|uint64(tile), seen|1<<(tile&15)
	}
	return packed, seen == 1<<9-1
}

// Grid3x3 returns the 3x3 grid with these packed cells.
func Grid3x3(packed uint64) Grid { return Grid{Size: Size{3, 3}, Packed: packed} }
