//go:build !wasm

package blockfile

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime"
	"strconv"

	"github.com/destel/rill"
	"github.com/klauspost/compress/zstd"
	bolt "go.etcd.io/bbolt"

	"github.com/slidedb/slidedb/store/atomicfile"
)

// batchLen is the number of compressed blocks in a transaction. It bounds the memory
// that writing takes. It must not depend on the machine, since the bytes depend on it.
const batchLen = 256

// maxWorkers is as many as can compress before the one writer falls behind.
const maxWorkers = 16

// Write writes a file of at least one block, which appears whole or not at all. The
// same content gives the same bytes. Progress, if not nil, is told of the blocks written.
func Write(ctx context.Context, path string, content Content, progress func(done, total uint64)) error {
	if progress == nil {
		progress = func(_, _ uint64) {}
	}
	return atomicfile.Write(path, func(f *os.File) error {
		size, err := content.writeDatabase(ctx, f.Name(), progress)
		if err != nil {
			return err
		}
		return seal(f, size)
	})
}

// writeDatabase returns the length of the part of the file that bbolt uses.
func (c Content) writeDatabase(ctx context.Context, path string, progress func(done, total uint64)) (size int64, err error) {
	first, err := c.Block(0)
	if err != nil {
		return 0, err
	}
	db, err := bolt.Open(path, 0, &bolt.Options{
		PageSize: pageSize, NoSync: true, NoGrowSync: true, NoStatistics: true,
		InitialMmapSize: len(first) * c.Blocks, // growing the map would copy every pending block
	})
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	write := c.writeCompressed
	if c.Raw {
		write = c.writeRaw
	}
	if err := write(ctx, db, progress); err != nil {
		return 0, err
	}
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	err = db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	})
	return size, err
}

// writeRaw gives each block a transaction and a bucket of its own. In one bucket,
// adding a block would copy those that share its page, and leave a hole as large.
func (c Content) writeRaw(ctx context.Context, db *bolt.DB, progress func(done, total uint64)) error {
	for n := 0; n < c.Blocks && ctx.Err() == nil; n++ {
		block, err := c.Block(n)
		if err != nil {
			return err
		}
		err = c.update(db, func(blocks *bolt.Bucket) error {
			own, err := blocks.CreateBucket(blockKey(n))
			if err != nil {
				return err
			}
			return own.Put([]byte(rawKey), block)
		})
		if err != nil {
			return err
		}
		progress(uint64(n+1), uint64(c.Blocks))
	}
	return nil
}

// writeCompressed compresses batches of blocks on all cores, and stores them in order.
func (c Content) writeCompressed(ctx context.Context, db *bolt.DB, progress func(done, total uint64)) error {
	// Entries have hardly any repeats to find, but code well on their own.
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true),
		zstd.WithEncoderCRC(true), zstd.WithEncoderConcurrency(min(runtime.GOMAXPROCS(0), c.Blocks/batchLen+1)))
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	firsts := rill.Generate(func(send func(int), _ func(error)) {
		for first := 0; first < c.Blocks && ctx.Err() == nil; first += batchLen {
			send(first)
		}
	})
	compress := func(first int) ([][]byte, error) { return c.compress(encoder, first) }
	written := 0
	for batch := range rill.OrderedMap(firsts, min(runtime.GOMAXPROCS(0), maxWorkers), compress) {
		err := cmp.Or(batch.Error, context.Cause(ctx))
		if err == nil {
			err = c.update(db, func(blocks *bolt.Bucket) error { return putFrames(blocks, written, batch.Value) })
		}
		if err != nil {
			fail(err)
			continue // until the workers have stopped
		}
		written += len(batch.Value)
		progress(uint64(written), uint64(c.Blocks))
	}
	return context.Cause(ctx)
}

// compress returns the frames of the batch that begins at block first.
func (c Content) compress(encoder *zstd.Encoder, first int) (frames [][]byte, err error) {
	for n := first; n < min(first+batchLen, c.Blocks); n++ {
		block, err := c.Block(n)
		if err != nil {
			return nil, err
		}
		frames = append(frames, encoder.EncodeAll(block, make([]byte, 0, len(block)*5/8)))
	}
	return frames, nil
}

func putFrames(blocks *bolt.Bucket, first int, frames [][]byte) error {
	for i, frame := range frames {
		if err := blocks.Put(blockKey(first+i), frame); err != nil {
			return err
		}
	}
	return nil
}

// update calls put in a transaction. The first one writes the header too.
func (c Content) update(db *bolt.DB, put func(blocks *bolt.Bucket) error) error {
	return db.Update(func(tx *bolt.Tx) error {
		if tx.Bucket([]byte(headerBucket)) == nil {
			if err := c.putHeader(tx); err != nil {
				return err
			}
		}
		blocks, err := tx.CreateBucketIfNotExists([]byte(blocksBucket))
		if err != nil {
			return err
		}
		blocks.FillPercent = 1
		return put(blocks)
	})
}

func (c Content) putHeader(tx *bolt.Tx) error {
	header, err := tx.CreateBucket([]byte(headerBucket))
	if err != nil {
		return err
	}
	for key, value := range c.Header {
		if err := header.Put([]byte(key), []byte(value)); err != nil {
			return err
		}
	}
	return header.Put([]byte(versionKey), []byte(strconv.Itoa(version)))
}
