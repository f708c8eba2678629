//go:build !wasm

package blockfile

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// Load is Open and then Detach for a file's content, which it calls name in errors. The
// content is not copied, and must not change.
func Load(name string, content []byte) (*File, error) {
	f := &File{name: name, header: map[string]string{}, detached: map[string][]byte{}}
	if err := checkTrailer(bytes.NewReader(content), int64(len(content))); err != nil {
		return nil, f.named(err)
	}
	err := guardPages(func() error {
		db := image{content: content}
		for bucket, value := range db.bucket(db.root()) {
			switch string(bucket) {
			case headerBucket:
				for key, text := range db.bucket(value) {
					f.header[string(key)] = string(text)
				}
			case blocksBucket:
				for key, frame := range db.bucket(value) {
					f.detached[string(key)] = frame
				}
			}
		}
		return f.checkContents(len(f.detached) > 0)
	})
	if err != nil {
		return nil, f.named(err)
	}
	return f, nil
}

// An image reads a bbolt database where it lies in memory. bbolt itself opens only files,
// and a temporary one for the built-in table would be a good part of a one-board run.
// Like bbolt, an image panics on damaged pages.
type image struct {
	content []byte
	visited int // pages, to tell a cycle
}

// The layout of bbolt's format 2. A page has a head and then an array of elements, each of
// which gives the place of its key relative to itself. A bucket's value has a head, which is
// its root page's number, or 0 if that page follows inline.
const (
	headLen, elementLen = 16, 16

	pageFlagsAt, pageCountAt = 8, 10
	metaRootAt, metaSerialAt = 32, 64
	branchChildAt            = 8
	leafKeyAt, leafLengthsAt = 4, 8
	branchFlag               = 1
)

// root returns the value of the outermost bucket, from the later of the two meta pages.
func (db *image) root() []byte {
	meta, other := db.content, db.content[pageSize:]
	if binary.LittleEndian.Uint64(other[metaSerialAt:]) > binary.LittleEndian.Uint64(meta[metaSerialAt:]) {
		meta = other
	}
	return meta[metaRootAt:]
}

// bucket yields the keys and values of the bucket with that value.
func (db *image) bucket(value []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		page := value[headLen:]
		if root := binary.LittleEndian.Uint64(value); root != 0 {
			page = db.page(root)
		}
		db.walk(page, yield)
	}
}

func (db *image) page(number uint64) []byte {
	if db.visited++; db.visited > len(db.content)/pageSize {
		panic("the pages form a cycle")
	}
	return db.content[number*pageSize:]
}

func (db *image) walk(page []byte, yield func(key, value []byte) bool) (more bool) {
	le := binary.LittleEndian
	for i := range int(le.Uint16(page[pageCountAt:])) {
		element := page[headLen+i*elementLen:]
		if le.Uint16(page[pageFlagsAt:])&branchFlag != 0 {
			more = db.walk(db.page(le.Uint64(element[branchChildAt:])), yield)
		} else {
			pair, keyLen, valueLen := element[le.Uint32(element[leafKeyAt:]):], le.Uint32(element[leafLengthsAt:]), le.Uint32(element[leafLengthsAt+4:])
			more = yield(pair[:keyLen], pair[keyLen:][:valueLen])
		}
		if !more {
			return false
		}
	}
	return true
}
