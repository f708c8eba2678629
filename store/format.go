package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A table file is a bbolt database and then a trailer:
//
//	bucket "header"   text values: version, size, goal, metric, encoding, block-size
//	bucket "blocks"   block number (4 bytes, big-endian) -> one zstd frame of entries
//	trailer           "slidedb\n", then the CRC-32C of all before it (4 bytes, little-endian)
//
// bbolt checksums only its meta pages and can crash on other damage, so the
// trailer is checked before bbolt sees the file. The trailer and the version key
// stay the same in every format version.
const (
	formatVersion = 1
	metric        = "single-tile"
	encoding      = "half-distance-and-direction"
	pageSize      = 4096
	magic         = "slidedb\n"
	trailerLen    = int64(len(magic) + crc32.Size)
)

var headerBucket, blocksBucket = []byte("header"), []byte("blocks")

func blockKey(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }

// header returns the header's keys and values.
func header(goal board.Board) [][2]string {
	return [][2]string{
		{"version", strconv.Itoa(formatVersion)},
		{"metric", metric},
		{"encoding", encoding},
		{"goal", goal.String()},
		{"size", goal.Size().String()},
		{"block-size", strconv.Itoa(BlockLen(dense.NewFrame(goal).Layout()))},
	}
}

// readHeader returns the goal, if the header is what this release would write.
func readHeader(bucket *bolt.Bucket) (board.Board, error) {
	if bucket == nil {
		return board.Board{}, corrupt("it has no header")
	}
	get := func(key string) string { return string(bucket.Get([]byte(key))) }
	if version, _ := strconv.Atoi(get("version")); version > formatVersion {
		return board.Board{}, newer(fmt.Sprintf("format version %d", version))
	}
	if m, e := get("metric"), get("encoding"); m != "" && e != "" && (m != metric || e != encoding) {
		return board.Board{}, newer(fmt.Sprintf("metric %.40q, encoding %.40q", m, e))
	}
	goal, err := board.Parse(get("goal"))
	if err != nil {
		return board.Board{}, corrupt("its header has no goal")
	}
	for _, field := range header(goal) {
		if get(field[0]) != field[1] {
			return board.Board{}, corrupt("its header has the wrong " + field[0])
		}
	}
	return goal, nil
}

// checksum returns the CRC-32C of the first n bytes.
func checksum(r io.ReaderAt, n int64) (uint32, error) {
	crc := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, err := io.CopyBuffer(crc, io.NewSectionReader(r, 0, n), make([]byte, min(n/8+1, 128<<10)))
	return crc.Sum32(), err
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

func newer(what string) error { return fmt.Errorf("%w (%s): upgrade to read it", ErrNewer, what) }
