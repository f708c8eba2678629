//go:build !wasm

package blockfile

import (
	"bytes"
	"context"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	bolt "go.etcd.io/bbolt"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func noise(seed, length int) []byte {
	block := make([]byte, length)
	must(rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}).Read(block))
	return block
}

func content(blocks, length int, raw bool) Content {
	block := func(n int) ([]byte, error) { return noise(n, length), nil }
	return Content{Header: map[string]string{"kind": "noise", "seed": "n"}, Blocks: blocks, Block: block, Raw: raw}
}

func written(t testing.TB, c Content) string {
	path := filepath.Join(t.TempDir(), "blocks.db")
	if err := Write(t.Context(), path, c, nil); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestRoundTrip(t *testing.T) {
	for _, c := range []struct {
		blocks, length int
		raw            bool
	}{{1, 3, false}, {600, 2000, false}, {3, 5, true}, {12, 1 << 20, true}} {
		path := written(t, content(c.blocks, c.length, c.raw))
		f := must(Open(path))
		read := func(n int) ([]byte, error) { return f.Decode(n, c.length) }
		if c.raw {
			read = f.Raw
		}
		for n := range c.blocks {
			if !bytes.Equal(must(read(n)), noise(n, c.length)) {
				t.Errorf("%+v: block %d reads back differently", c, n)
			}
		}
		if _, err := read(c.blocks); !errors.Is(err, ErrCorrupt) || f.Header("kind") != "noise" || f.Header("absent") != "" {
			t.Errorf("%+v: header %q; past the last block: %v", c, f.header, err)
		}
		if err := errors.Join(f.Close(), f.Close()); err != nil {
			t.Error(err)
		}
		if _, err := read(0); !errors.Is(err, os.ErrClosed) {
			t.Errorf("%+v: after closing: %v", c, err)
		}
		file := must(os.ReadFile(path))
		if c.raw && len(file) > c.blocks*(c.length+pageSize)+16*pageSize {
			t.Errorf("%+v: the file has %d bytes", c, len(file))
		}
		if !bytes.Equal(file, must(os.ReadFile(written(t, content(c.blocks, c.length, c.raw))))) {
			t.Errorf("%+v: written again, the bytes differ", c)
		}
	}
}

func TestChecksumInPartsIsThePlainOne(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	all := noise(0, 3*minPart+11)
	for _, n := range []int{0, 1, minPart - 1, minPart, 2*minPart + 1, len(all)} {
		got, want := must(checksum(bytes.NewReader(all), int64(n))), crc32.Checksum(all[:n], crc32.MakeTable(crc32.Castagnoli))
		if got != want {
			t.Errorf("%d bytes: %08x, want %08x", n, got, want)
		}
	}
}

// rewrite changes a file through bbolt and gives it a valid checksum again.
func rewrite(t testing.TB, path string, change func(*bolt.Tx) error) {
	db := must(bolt.Open(path, 0, &bolt.Options{NoSync: true}))
	f := must(os.OpenFile(path, os.O_RDWR, 0))
	var size int64
	err := errors.Join(db.Update(change), db.View(func(tx *bolt.Tx) error { size = tx.Size(); return nil }), db.Close())
	if err := errors.Join(err, seal(f, size), f.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestWrongContentUnderAValidChecksum(t *testing.T) {
	put := func(bucket string, key, value []byte) func(*bolt.Tx) error {
		return func(tx *bolt.Tx) error { return tx.Bucket([]byte(bucket)).Put(key, value) }
	}
	frame := func(n int) []byte { return must(zstd.NewWriter(nil)).EncodeAll(make([]byte, n), nil) }
	for name, c := range map[string]struct {
		change func(*bolt.Tx) error
		want   error
	}{
		"newer version": {put("header", []byte("version"), []byte("2")), ErrNewer},
		"no version":    {put("header", []byte("version"), nil), ErrCorrupt},
		"no header":     {func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("header")) }, ErrCorrupt},
		"no blocks":     {func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("blocks")) }, ErrCorrupt},
		"empty block":   {put("blocks", blockKey(2), nil), ErrCorrupt},
		"short block":   {put("blocks", blockKey(2), frame(59)), ErrCorrupt},
		"long block":    {put("blocks", blockKey(2), frame(61)), ErrCorrupt},
		"huge block":    {put("blocks", blockKey(2), frame(1<<24)), ErrCorrupt},
	} {
		path := written(t, content(6, 60, false))
		rewrite(t, path, c.change)
		for _, open := range []func() (*File, error){
			func() (*File, error) { return Open(path) },
			func() (*File, error) { return Load(path, must(os.ReadFile(path))) },
		} {
			f, err := open()
			if err == nil {
				_, err = f.Decode(2, 60)
				f.Close()
			}
			if !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestOpenCreatesNothingAndWaitsForNothing(t *testing.T) {
	dir := t.TempDir()
	if _, err := Open(filepath.Join(dir, "absent.db")); !errors.Is(err, os.ErrNotExist) || len(must(os.ReadDir(dir))) > 0 {
		t.Errorf("a missing file: %v", err)
	}
	if _, err := Open(dir); err == nil || errors.Is(err, ErrCorrupt) {
		t.Errorf("a directory: %v", err)
	}
	path := written(t, content(1, 1, false))
	writer := must(bolt.Open(path, 0, nil))
	defer writer.Close()
	if _, err := Open(path); err == nil || errors.Is(err, ErrCorrupt) || !strings.Contains(err.Error(), "locked") {
		t.Errorf("a locked file: %v", err)
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	for _, raw := range []bool{false, true} {
		dir, c := t.TempDir(), content(3, 10, raw)
		ctx, cancel := context.WithCancel(t.Context())
		cancelled := Write(ctx, filepath.Join(dir, "a.db"), c, func(_, _ uint64) { cancel() })
		cancel()
		c.Block = func(n int) ([]byte, error) { return []byte{1}, []error{nil, nil, os.ErrInvalid}[n] }
		failed := Write(t.Context(), filepath.Join(dir, "b.db"), c, nil)
		if left := must(os.ReadDir(dir)); !errors.Is(cancelled, context.Canceled) || !errors.Is(failed, os.ErrInvalid) || len(left) > 0 {
			t.Errorf("raw %v: %v and %v, leaving %v", raw, cancelled, failed, left)
		}
	}
}

func TestGuardCatchesOnlyFaults(t *testing.T) {
	path := written(t, content(2, 1<<16, true))
	f := must(Open(path))
	defer f.Close()
	block := must(f.Raw(1))
	if os.Truncate(path, 0) == nil { // Windows does not allow it
		if err := f.Guard(func() error { return errors.New(string(block[9000:9002])) }); !errors.Is(err, ErrCorrupt) {
			t.Errorf("after truncating: %v", err)
		}
	}
	defer func() {
		if recover() != "a bug" {
			t.Error("Guard hid a panic")
		}
	}()
	_ = f.Guard(func() error { panic("a bug") })
}

func TestCloseWaitsForGuard(t *testing.T) {
	f, closed := must(Open(written(t, content(1, 1<<16, true)))), make(chan error)
	block := must(f.Raw(0))
	err := f.Guard(func() error {
		go func() { closed <- f.Close() }()
		for f.Guard(func() error { return nil }) == nil { // until Close has begun
			time.Sleep(time.Millisecond)
		}
		if !bytes.Equal(block, noise(0, 1<<16)) {
			t.Error("the block changed")
		}
		return nil
	})
	if err := errors.Join(err, <-closed); err != nil {
		t.Error(err)
	}
}
