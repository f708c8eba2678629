//go:build !wasm

package blockfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
)

const (
	version  = 1
	pageSize = 4096

	headerBucket = "header"
	blocksBucket = "blocks"
	versionKey   = "version"
	rawKey       = "data"

	magic      = "slidedb\n"
	trailerLen = int64(len(magic) + crc32.Size)
)

func blockKey(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }

// seal cuts a database to its used size and appends the trailer.
func seal(f *os.File, size int64) error {
	if err := f.Truncate(size); err != nil {
		return err
	}
	if _, err := f.WriteAt([]byte(magic), size); err != nil {
		return err
	}
	size += int64(len(magic))
	sum, err := checksum(f, size)
	if err != nil {
		return err
	}
	_, err = f.WriteAt(binary.LittleEndian.AppendUint32(nil, sum), size)
	return err
}

func checkTrailer(r io.ReaderAt, size int64) error {
	if size == 0 {
		return corrupt("it is empty")
	}
	var trailer [trailerLen]byte
	if _, err := r.ReadAt(trailer[:], max(size-trailerLen, 0)); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if string(trailer[:len(magic)]) != magic || size < 4*pageSize {
		return corrupt("it is cut short, or is some other kind of file")
	}
	sum, err := checksum(r, size-crc32.Size)
	if err == nil && sum != binary.LittleEndian.Uint32(trailer[len(magic):]) {
		return corrupt("its checksum does not match")
	}
	return err
}

func corrupt(cause string) error { return fmt.Errorf("%w: %s", ErrCorrupt, cause) }
