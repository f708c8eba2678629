package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"
	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Open checks the whole of a table file against its checksum, and opens it. A
// table of up to 10 cells is copied out at once; a larger one holds the file
// until Close. The error names the file. It wraps ErrCorrupt or ErrNewer, unless
// the file could not be read at all.
func Open(path string) (*Table, error) {
	// Opening a FIFO would wait for a writer, so look first.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a regular file", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := f.Stat()
	if err == nil {
		err = checkTrailer(f, info.Size())
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return open(path, f)
}

// Load opens the content of a table file of up to 10 cells, and calls it name in
// errors. bbolt reads only files, so it needs a writable temporary directory.
func Load(name string, content []byte) (*Table, error) {
	if err := checkTrailer(bytes.NewReader(content), int64(len(content))); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f, err := os.CreateTemp("", "slidedb-*.db")
	if err != nil {
		return nil, err
	}
	if os.Remove(f.Name()) != nil { // Windows cannot remove an open file
		defer os.Remove(f.Name())
	}
	if _, err := f.Write(content); err != nil {
		f.Close()
		return nil, err
	}
	return open(name, f)
}

// A file is the source of a table's compressed blocks.
type file struct {
	name   string
	copied [][]byte // all the blocks of a small table

	mu     sync.Mutex // a bbolt transaction is for one goroutine at a time
	db     *bolt.DB
	tx     *bolt.Tx // kept open: a fault inside Begin would leave bbolt locked
	blocks *bolt.Bucket
}

// open takes over osFile, whose trailer has been checked.
func open(name string, osFile *os.File) (t *Table, err error) {
	f := &file{name: name}
	err = guard(func() error {
		t, err = f.open(osFile)
		return err
	})
	if err != nil || f.copied != nil {
		_ = f.close() // nothing was written
		osFile.Close()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}

func (f *file) open(osFile *os.File) (t *Table, err error) {
	f.db, err = bolt.Open(f.name, 0, &bolt.Options{
		ReadOnly: true, Timeout: time.Second, NoStatistics: true,
		OpenFile: func(string, int, os.FileMode) (*os.File, error) { return osFile, nil },
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, errors.New("another program has it locked for writing")
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum), errors.Is(err, bolterrors.ErrVersionMismatch):
		return nil, corrupt("bbolt says: " + err.Error())
	case err != nil:
		return nil, err
	}
	if f.tx, err = f.db.Begin(false); err != nil {
		return nil, err
	}
	goal, err := readHeader(f.tx.Bucket(headerBucket))
	if err != nil {
		return nil, err
	}
	if f.blocks = f.tx.Bucket(blocksBucket); f.blocks == nil {
		return nil, corrupt("it has no blocks")
	}
	t = newTable(goal)
	t.file = f
	if t.Blocks() <= cachedBlocks {
		for n := range t.Blocks() {
			f.copied = append(f.copied, bytes.Clone(f.blocks.Get(blockKey(n))))
		}
	}
	return t, nil
}

// guard turns into an error what would otherwise end the process: bbolt's panics,
// and the fault from touching a mapped file that someone has since truncated.
func guard(read func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = corrupt("its pages are damaged, or it was overwritten while open")
		}
	}()
	return read()
}

var decoder = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(1<<20))
	return d // the options are valid
})

// block returns the entries of block n, of which there must be length.
func (f *file) block(n, length int) ([]byte, error) {
	frame, err := f.frame(n)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	// A little room past the end lets the decoder use its faster copies.
	entries, err := decoder().DecodeAll(frame, make([]byte, 0, length+32))
	if err != nil || len(entries) != length {
		return nil, fmt.Errorf("%s: %w", f.name, corrupt(fmt.Sprintf("block %d is missing or damaged", n)))
	}
	return entries, nil
}

func (f *file) frame(n int) (frame []byte, err error) {
	if f.copied != nil {
		return f.copied[n], nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.db == nil {
		return nil, fs.ErrClosed
	}
	err = guard(func() error {
		frame = bytes.Clone(f.blocks.Get(blockKey(n)))
		return nil
	})
	return frame, err
}

func (f *file) close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	db, tx := f.db, f.tx
	f.db, f.tx, f.blocks = nil, nil, nil
	if tx == nil {
		return nil // closed already, or Begin failed and closing could hang
	}
	return errors.Join(tx.Rollback(), db.Close())
}
