// Package atomicfile writes files that appear whole or not at all, on every
// platform that slidedb runs on.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write calls fill with a new, empty file beside path. If fill succeeds the file
// is synced and takes the place of path; otherwise it is removed, and whatever was
// at path stays. Fill must not close the file.
//
// A symbolic link is followed, even to a file that does not exist yet, and a replaced
// file's permissions are kept. A path that exists and is write-protected, or is not a
// regular file, is an error.
func Write(path string, fill func(*os.File) error) (err error) {
	old, err := replaceable(path)
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	target := follow(path)
	dir, _ := filepath.Split(target)

	// Unlike os.CreateTemp, this leaves the permissions to the umask.
	temporary := fmt.Sprintf("%s.slidedb-%016x.tmp", dir, rand.Uint64())
	defer func() {
		if failed := (*fs.PathError)(nil); errors.As(err, &failed) && failed.Path == temporary {
			err = &fs.PathError{Op: "write", Path: path, Err: failed.Err}
		}
	}()
	f, err := os.OpenFile(temporary, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer f.Close()

	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err := fill(f); err != nil {
		return err
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, target)
}

// replaceable returns what is at a path, or nil if nothing is, or why it must stay.
func replaceable(path string) (fs.FileInfo, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, errors.Unwrap(err)
	case !old.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case old.Mode().Perm()&0o222 == 0: // which would not stop the superuser
		return nil, fmt.Errorf("the file is write-protected: %w", fs.ErrPermission)
	}
	// Renaming asks only the directory, so ask the file too. That also spares a running program.
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	return old, f.Close()
}

// follow returns where a chain of symbolic links ends. It cleans no path, since after
// a link to a directory, ".." is not the way back.
func follow(path string) string {
	for {
		next, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = dir + next
		}
		path = next
	}
}

// Leftovers lists the temporary files of Write in a directory. One outlives Write
// only if the process is killed outright.
func Leftovers(dir string) []string {
	names, _ := fs.Glob(os.DirFS(dir), ".slidedb-*.tmp") // the pattern is valid
	for i, name := range names {
		names[i] = filepath.Join(dir, name)
	}
	return names
}
