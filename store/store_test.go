package store_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	bolt "go.etcd.io/bbolt"

	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// saved generates a table and returns it with the path of its file.
func saved(t testing.TB, goal string) (*store.Table, string) {
	table := must(generator.Generate(t.Context(), board.MustParse(goal), nil))
	path := filepath.Join(t.TempDir(), "table.db")
	if err := table.Save(t.Context(), path, table.Goal(), nil); err != nil {
		t.Fatal(err)
	}
	return table, path
}

// entries lists distance*4+direction for each index, as far as the table can be read.
func entries(table *store.Table) (all []int, err error) {
	for index := range table.Layout().Len() {
		distance, d, err := table.At(index)
		if err != nil {
			return all, err
		}
		all = append(all, distance*4+int(d))
	}
	return all, nil
}

// rewrite changes a file through bbolt and gives it a valid checksum again.
func rewrite(t testing.TB, path string, change func(*bolt.Tx) error) {
	db := must(bolt.Open(path, 0, &bolt.Options{NoSync: true}))
	f := must(os.OpenFile(path, os.O_RDWR, 0))
	var size int64
	err := errors.Join(db.Update(change), db.View(func(tx *bolt.Tx) error { size = tx.Size(); return nil }), db.Close())
	if err := errors.Join(err, store.Seal(f, size), f.Close()); err != nil {
		t.Fatal(err)
	}
}

func put(bucket string, key []byte, value string) func(*bolt.Tx) error {
	return func(tx *bolt.Tx) error { return tx.Bucket([]byte(bucket)).Put(key, []byte(value)) }
}

func TestRoundTrip(t *testing.T) {
	for _, goal := range []string{"1 2/3 0", "0 1 2/3 4 5", "123804765", "1 2 3 4 5/6 7 0 8 9"} {
		built, path := saved(t, goal)
		read := must(store.Open(path))
		if err := os.Remove(path); err != nil { // a small table does not need its file
			t.Fatal(err)
		}
		if read.Goal() != built.Goal() || !slices.Equal(must(entries(read)), must(entries(built))) {
			t.Errorf("%s reads back differently", goal)
		}
	}
}

func TestBytesDoNotDependOnThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	_, one := saved(t, "1 2 3 4 5/6 7 8 9 0")
	runtime.GOMAXPROCS(7)
	_, seven := saved(t, "1 2 3 4 5/6 7 8 9 0")
	if !bytes.Equal(must(os.ReadFile(one)), must(os.ReadFile(seven))) {
		t.Error("the files differ")
	}
}

// This is the worked example of docs/file-format.md, read with bbolt and zstd alone.
func TestTheFileIsAsDocumented(t *testing.T) {
	_, path := saved(t, "1 2/3 0")
	db := must(bolt.Open(path, 0, &bolt.Options{ReadOnly: true}))
	defer db.Close()
	tx := must(db.Begin(false))
	defer func() { _ = tx.Rollback() }()
	var header []string
	var blocks []byte
	err := errors.Join(<-tx.Check(), tx.Bucket([]byte("header")).ForEach(func(key, value []byte) error {
		header = append(header, string(key)+"="+string(value))
		return nil
	}), tx.Bucket([]byte("blocks")).ForEach(func(_, frame []byte) (err error) {
		blocks, err = must(zstd.NewReader(nil)).DecodeAll(frame, blocks)
		return err
	}))
	wantHeader := "block-size=3,encoding=half-distance-and-direction,goal=1 2/3 0,metric=single-tile,size=2x2,version=1"
	wantBlocks := []byte{0x07, 0x05, 0x0d, 0x01, 0x06, 0x09, 0x03, 0x0b, 0x04, 0x00, 0x08, 0x0a}
	if err != nil || strings.Join(header, ",") != wantHeader || !bytes.Equal(blocks, wantBlocks) {
		t.Errorf("header %q, entries % x, %v", header, blocks, err)
	}
}

// The fixture was written by the first release, and must never be regenerated.
func TestFormat1StillOpens(t *testing.T) {
	old := must(store.Open("testdata/format1.db"))
	fresh, _ := saved(t, "1 0 2/3 4 5")
	if old.Goal() != fresh.Goal() || !slices.Equal(must(entries(old)), must(entries(fresh))) {
		t.Error("the format-1 fixture reads differently from a new table")
	}
}

func TestDamageIsAnError(t *testing.T) {
	_, path := saved(t, "123456780")
	good := must(os.ReadFile(path))
	if len(good) > 150_000 {
		t.Errorf("the 3x3 file has %d bytes", len(good))
	}
	damaged := [][]byte{nil, []byte("slidedb\n1234"), bytes.Repeat([]byte("text\n"), 9000), good[:4096], good[:len(good)-1], append(slices.Clone(good), 0)}
	for at := 0; at < len(good); at += 257 {
		flipped := slices.Clone(good)
		flipped[len(good)-1-at] ^= 1 << (at % 8)
		damaged = append(damaged, flipped)
	}
	for i, content := range damaged {
		if _, err := store.Load("bad.db", content); !errors.Is(err, store.ErrCorrupt) || !strings.Contains(err.Error(), "bad.db") {
			t.Fatalf("damage %d: %v", i, err)
		}
	}
}

func TestWrongContentUnderAValidChecksum(t *testing.T) {
	frame := func(n int) string { return string(must(zstd.NewWriter(nil)).EncodeAll(make([]byte, n), nil)) }
	for name, c := range map[string]struct {
		change func(*bolt.Tx) error
		want   error
	}{
		"newer version": {put("header", []byte("version"), "2"), store.ErrNewer},
		"other metric":  {put("header", []byte("metric"), "multi-tile"), store.ErrNewer},
		"no version":    {put("header", []byte("version"), ""), store.ErrCorrupt},
		"other size":    {put("header", []byte("size"), "3x2"), store.ErrCorrupt},
		"bad goal":      {put("header", []byte("goal"), "1 1/2 2"), store.ErrCorrupt},
		"block size":    {put("header", []byte("block-size"), "0"), store.ErrCorrupt},
		"no header":     {func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("header")) }, store.ErrCorrupt},
		"no blocks":     {func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("blocks")) }, store.ErrCorrupt},
		"empty block":   {put("blocks", store.BlockKey(2), ""), store.ErrCorrupt},
		"short block":   {put("blocks", store.BlockKey(2), frame(59)), store.ErrCorrupt},
		"long block":    {put("blocks", store.BlockKey(2), frame(61)), store.ErrCorrupt},
		"huge block":    {put("blocks", store.BlockKey(2), frame(1<<24)), store.ErrCorrupt},
	} {
		_, path := saved(t, "1 2 3/4 5 0")
		rewrite(t, path, c.change)
		table, err := store.Open(path)
		if err == nil {
			_, err = entries(table)
		}
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOpenCreatesNothingAndWaitsForNothing(t *testing.T) {
	dir := t.TempDir()
	if _, err := store.Open(filepath.Join(dir, "absent.db")); !errors.Is(err, os.ErrNotExist) || len(must(os.ReadDir(dir))) > 0 {
		t.Errorf("a missing file: %v", err)
	}
	if _, err := store.Open(dir); err == nil || errors.Is(err, store.ErrCorrupt) {
		t.Errorf("a directory: %v", err)
	}
	_, path := saved(t, "1 2/3 0")
	writer := must(bolt.Open(path, 0, nil))
	defer writer.Close()
	if _, err := store.Open(path); err == nil || !strings.Contains(err.Error(), "locked") {
		t.Errorf("a locked file: %v", err)
	}
}

func TestACancelledSaveKeepsTheOldFile(t *testing.T) {
	table, path := saved(t, "123456780")
	before := must(os.ReadFile(path))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := table.Save(ctx, path, board.MustParse("012345678"), func(_, _ uint64) { cancel() })
	if !errors.Is(err, context.Canceled) || !bytes.Equal(must(os.ReadFile(path)), before) || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
		t.Errorf("%v, leaving %v", err, must(os.ReadDir(filepath.Dir(path))))
	}
}

// An unfilled table has the shape of a large one, and is quick to make and to store.
func TestALargeTableIsReadThroughABoundedCache(t *testing.T) {
	goal, path := board.MustParse("1 2 3 4/5 6 7 8/9 10 11 0"), filepath.Join(t.TempDir(), "large.db")
	if err := store.NewBuilder(goal).Table().Save(t.Context(), path, goal, nil); err != nil {
		t.Fatal(err)
	}
	table := must(store.Open(path))
	for n := range 1500 {
		must(table.Block(n))
	}
	if table.Cached() != 1024 {
		t.Errorf("%d blocks are cached", table.Cached())
	}
	if os.Truncate(path, 0) == nil { // Windows does not allow it
		if _, err := table.Block(5000); !errors.Is(err, store.ErrCorrupt) {
			t.Errorf("after truncating: %v", err)
		}
	}
	if err := table.Close(); err != nil {
		t.Error(err)
	}
	if _, err := table.Block(6000); !errors.Is(err, os.ErrClosed) {
		t.Errorf("after closing: %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	good := must(os.ReadFile("testdata/format1.db"))
	want := must(entries(must(store.Load("good", good))))
	f.Add(good)
	f.Add(good[:8192])
	f.Fuzz(func(t *testing.T, content []byte) {
		if table, err := store.Load("fuzzed", content); err == nil && !slices.Equal(must(entries(table)), want) {
			t.Error("a changed file gave other entries")
		}
	})
}

// FuzzSealed gets past the checksum, to the header and the blocks.
func FuzzSealed(f *testing.F) {
	good := must(os.ReadFile("testdata/format1.db"))
	f.Add("goal", "5 0 4/3 2 1", string(must(zstd.NewWriter(nil)).EncodeAll(make([]byte, 60), nil)))
	f.Add("version", "-1", "")
	f.Fuzz(func(t *testing.T, key, value, frame string) {
		path := filepath.Join(t.TempDir(), "fuzzed.db")
		if err := os.WriteFile(path, good, 0o600); err != nil || key == "" || len(key) > 100 {
			t.Skip()
		}
		rewrite(t, path, func(tx *bolt.Tx) error {
			return errors.Join(put("header", []byte(key), value)(tx), put("blocks", store.BlockKey(1), frame)(tx))
		})
		table, err := store.Open(path)
		if err == nil {
			_, err = entries(table)
		}
		if err != nil && !errors.Is(err, store.ErrCorrupt) && !errors.Is(err, store.ErrNewer) {
			t.Errorf("an error of no known kind: %v", err)
		}
	})
}
