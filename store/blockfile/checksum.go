//go:build !wasm

package blockfile

import (
	"errors"
	"hash/crc32"
	"io"
	"runtime"
	"sync"
)

// minPart is the fewest bytes that are worth a goroutine of their own.
const minPart = 4 << 20

// checksum returns the CRC-32C of the first n bytes, using all cores if they are many.
//
// A CRC is the remainder of a polynomial, so that of two parts together is the
// first's, times x to the power of the second's bits, plus the second's.
func checksum(r io.ReaderAt, n int64) (uint32, error) {
	parts := min(int64(runtime.GOMAXPROCS(0)), n/minPart+1)
	start := func(part int64) int64 { return n * part / parts }
	sums, errs := make([]uint32, parts), make([]error, parts)
	sumPart := func(part int64) {
		crc, section := crc32.New(crc32.MakeTable(crc32.Castagnoli)), io.NewSectionReader(r, start(part), start(part+1)-start(part))
		_, errs[part] = io.CopyBuffer(crc, section, make([]byte, min(n+1, 128<<10)))
		sums[part] = crc.Sum32()
	}
	var others sync.WaitGroup
	for part := int64(1); part < parts; part++ {
		others.Go(func() { sumPart(part) })
	}
	sumPart(0)
	others.Wait()

	sum := sums[0]
	for part := int64(1); part < parts; part++ {
		sum = shift(sum, 8*(start(part+1)-start(part))) ^ sums[part]
	}
	return sum, errors.Join(errs...)
}

// shift multiplies a remainder by x to a power. Bit 31 stands for 1, and bit 30 for x.
func shift(remainder uint32, power int64) uint32 {
	for square := uint32(1 << 30); power > 0; power, square = power/2, multiply(square, square) {
		if power%2 == 1 {
			remainder = multiply(remainder, square)
		}
	}
	return remainder
}

func multiply(a, b uint32) (product uint32) {
	for ; a != 0; a, b = a<<1, b>>1^b&1*crc32.Castagnoli {
		product ^= a >> 31 * b
	}
	return product
}
