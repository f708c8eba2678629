//go:build !wasm

package blockfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"sync"

	"github.com/klauspost/compress/zstd"
	bolt "go.etcd.io/bbolt"
)

// A File is an open file, mapped into memory. It is safe for concurrent use. Its
// errors name it; after Close they wrap fs.ErrClosed.
type File struct {
	name   string
	header map[string]string

	mu       sync.Mutex // a bbolt transaction is for one goroutine at a time
	db       *bolt.DB
	tx       *bolt.Tx // kept open: a fault inside Begin would leave bbolt locked
	blocks   *bolt.Bucket
	detached map[string][]byte // the frames by their keys, after Detach
	guards   sync.WaitGroup    // the calls of Guard that Close must wait for
}

// Name returns the path or name that the file was opened by.
func (f *File) Name() string { return f.name }

// Header returns the value of a key in the header, or "" if it has none.
func (f *File) Header(key string) string { return f.header[key] }

// decoders gives a lone caller the same buffers again and again. One zstd.Decoder for all
// would go round a set for each core, and touching them all slows a short run.
var decoders = sync.Pool{New: func() any {
	d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(1<<20))
	return d // the options are valid, and it starts no goroutine
}}

// Decode returns a new copy of compressed block n, which must have that length.
func (f *File) Decode(n, length int) ([]byte, error) {
	frame, err := f.frame(n)
	if err != nil {
		return nil, err
	}
	decoder := decoders.Get().(*zstd.Decoder)
	defer decoders.Put(decoder)
	// A little room past the end lets the decoder use its faster copies.
	block, err := decoder.DecodeAll(frame, make([]byte, 0, length+32))
	if err != nil || len(block) != length {
		return nil, f.badBlock(n)
	}
	return block, nil
}

func (f *File) frame(n int) (frame []byte, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.detached != nil {
		return f.detached[string(blockKey(n))], nil
	}
	err = f.view(func() { frame = bytes.Clone(f.blocks.Get(blockKey(n))) })
	return frame, err
}

// Raw returns raw block n as a slice of the mapping, which is read-only and valid
// until Close. Read it inside Guard.
func (f *File) Raw(n int) (block []byte, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	err = f.view(func() {
		if bucket := f.blocks.Bucket(blockKey(n)); bucket != nil {
			block = bucket.Get([]byte(rawKey))
		}
	})
	if err == nil && block == nil {
		err = f.badBlock(n)
	}
	return block, err
}

// Guard calls read, which may read what Raw returned, and returns its error. Close
// waits for it. If someone has truncated the file, the fault that would end the
// process becomes an ErrCorrupt. That holds only for the calling goroutine, so each
// needs a Guard of its own.
func (f *File) Guard(read func() error) (err error) {
	f.mu.Lock()
	if f.blocks == nil {
		f.mu.Unlock()
		return f.named(fs.ErrClosed)
	}
	f.guards.Add(1)
	f.mu.Unlock()
	defer f.guards.Done()

	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case interface{ Addr() uintptr }:
			err = f.named(corrupt("it was overwritten while open"))
		default:
			panic(cause)
		}
	}()
	return read()
}

// Detach copies the compressed blocks into memory and closes the file, which Decode
// then no longer needs.
func (f *File) Detach() error {
	f.mu.Lock()
	var err error
	if f.detached == nil {
		err = f.view(func() {
			frames, blocks := map[string][]byte{}, f.blocks.Cursor()
			for key, frame := blocks.First(); key != nil; key, frame = blocks.Next() {
				frames[string(key)] = bytes.Clone(frame)
			}
			f.detached = frames
		})
	}
	f.mu.Unlock()
	return errors.Join(err, f.Close())
}

// Close releases the file, if that has not been done.
func (f *File) Close() error {
	f.mu.Lock()
	db, tx := f.db, f.tx
	f.db, f.tx, f.blocks = nil, nil, nil
	f.mu.Unlock()
	if tx == nil {
		return nil // closed already, or Begin failed and closing could hang
	}
	f.guards.Wait()
	return errors.Join(tx.Rollback(), db.Close())
}

// view calls read, which uses f.blocks. The caller holds f.mu.
func (f *File) view(read func()) error {
	if f.blocks == nil {
		return f.named(fs.ErrClosed)
	}
	if err := guardPages(func() error { read(); return nil }); err != nil {
		return f.named(err)
	}
	return nil
}

// guardPages turns into an error what would otherwise end the process: a panic on
// damaged pages, and the fault from touching a mapped file that has since been truncated.
func guardPages(read func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = corrupt("its pages are damaged, or it was overwritten while open")
		}
	}()
	return read()
}

func (f *File) named(err error) error { return fmt.Errorf("%s: %w", f.name, err) }

func (f *File) badBlock(n int) error {
	return f.named(corrupt(fmt.Sprintf("block %d is missing or damaged", n)))
}
