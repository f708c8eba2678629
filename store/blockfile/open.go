//go:build !wasm

package blockfile

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Open checks the whole of a file against its checksum, and opens it. The header
// then tells what kind of file it is.
func Open(path string) (*File, error) {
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

// Load is Open for a file's content, which it calls name in errors. bbolt reads only files,
// so it needs a writable temporary directory.
func Load(name string, content []byte) (*File, error) {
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

// open takes over osFile, whose trailer has been checked.
func open(name string, osFile *os.File) (*File, error) {
	f := &File{name: name, header: map[string]string{}}
	if err := guardPages(func() error { return f.begin(osFile) }); err != nil {
		_ = f.Close() // nothing was written
		osFile.Close()
		return nil, f.named(err)
	}
	return f, nil
}

func (f *File) begin(osFile *os.File) (err error) {
	f.db, err = bolt.Open(f.name, 0, &bolt.Options{
		ReadOnly: true, Timeout: time.Second, NoStatistics: true,
		OpenFile: func(string, int, os.FileMode) (*os.File, error) { return osFile, nil },
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return errors.New("another program has it locked for writing")
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum), errors.Is(err, bolterrors.ErrVersionMismatch):
		return corrupt("bbolt says: " + err.Error())
	case err != nil:
		return err
	}
	if f.tx, err = f.db.Begin(false); err != nil {
		return err
	}
	if header := f.tx.Bucket([]byte(headerBucket)); header != nil {
		fields := header.Cursor()
		for key, value := fields.First(); key != nil; key, value = fields.Next() {
			f.header[string(key)] = string(value)
		}
	}
	f.blocks = f.tx.Bucket([]byte(blocksBucket))
	return f.checkHeader()
}

func (f *File) checkHeader() error {
	switch v, _ := strconv.Atoi(f.header[versionKey]); {
	case v > version:
		return fmt.Errorf("%w (format version %d): upgrade to read it", ErrNewer, v)
	case len(f.header) == 0:
		return corrupt("it has no header")
	case f.header[versionKey] != strconv.Itoa(version):
		return corrupt("its header has the wrong version")
	case f.blocks == nil:
		return corrupt("it has no blocks")
	}
	return nil
}
