package store

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/klauspost/compress/zstd"
	"github.com/sourcegraph/conc/stream"
	bolt "go.etcd.io/bbolt"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store/atomicfile"
)

// batchLen is the number of blocks in a transaction. It bounds the memory that
// writing takes. It must not depend on the machine, since the bytes depend on it.
const batchLen = 256

// Save writes the table to a file that appears whole or not at all. The header
// names goal, which must have the table's layout. The same table and goal give
// the same bytes. Progress, if not nil, is told of the blocks written.
func (t *Table) Save(ctx context.Context, path string, goal board.Board, progress func(done, total uint64)) error {
	if dense.NewFrame(goal).Layout() != t.layout {
		return fmt.Errorf("%s is not a table for the goal %v", t.Name(), goal)
	}
	return atomicfile.Write(path, func(f *os.File) error {
		size, err := t.writeDatabase(ctx, f.Name(), goal, progress)
		if err != nil {
			return err
		}
		return seal(f, size)
	})
}

// writeDatabase returns the length of the part of the file that bbolt uses.
func (t *Table) writeDatabase(ctx context.Context, path string, goal board.Board, progress func(done, total uint64)) (size int64, err error) {
	db, err := bolt.Open(path, 0, &bolt.Options{
		PageSize: pageSize, NoSync: true, NoGrowSync: true, NoStatistics: true,
		InitialMmapSize: int(t.layout.Len()), // growing the map would copy every pending block
	})
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	// Entries have hardly any repeats to find, but code well on their own.
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true),
		zstd.WithEncoderCRC(true), zstd.WithEncoderConcurrency(min(runtime.GOMAXPROCS(0), t.Blocks()/batchLen+1)))
	if err != nil {
		return 0, err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	batches := stream.New().WithMaxGoroutines(min(runtime.GOMAXPROCS(0), 16))
	for first := 0; first < t.Blocks() && ctx.Err() == nil; first += batchLen {
		batches.Go(func() stream.Callback {
			frames, err := t.compress(encoder, first)
			return func() {
				if err == nil && ctx.Err() == nil {
					err = db.Update(func(tx *bolt.Tx) error { return putBatch(tx, goal, first, frames) })
				}
				if err != nil {
					fail(err)
				} else if progress != nil {
					progress(uint64(first+len(frames)), uint64(t.Blocks()))
				}
			}
		})
	}
	if batches.Wait(); ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	err = db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	})
	return size, err
}

// compress returns the frames of the batch that begins at block first.
func (t *Table) compress(encoder *zstd.Encoder, first int) (frames [][]byte, err error) {
	for n := first; n < min(first+batchLen, t.Blocks()); n++ {
		block, err := t.Block(n)
		if err != nil {
			return nil, err
		}
		frames = append(frames, encoder.EncodeAll(block.entries, make([]byte, 0, t.blockLen*5/8)))
	}
	return frames, nil
}

// putBatch stores frames as the blocks from first on, and the header with block 0.
func putBatch(tx *bolt.Tx, goal board.Board, first int, frames [][]byte) error {
	if first == 0 {
		bucket, err := tx.CreateBucket(headerBucket)
		if err != nil {
			return err
		}
		for _, field := range header(goal) {
			if err := bucket.Put([]byte(field[0]), []byte(field[1])); err != nil {
				return err
			}
		}
	}
	bucket, err := tx.CreateBucketIfNotExists(blocksBucket)
	if err != nil {
		return err
	}
	bucket.FillPercent = 1
	for i, frame := range frames {
		if err := bucket.Put(blockKey(first+i), frame); err != nil {
			return err
		}
	}
	return nil
}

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
