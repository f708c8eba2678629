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
// A symbolic link is followed, and a replaced file's permissions are kept. A path
// that exists and is not a regular file is an error.
func Write(path string, fill func(*os.File) error) (err error) {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, statErr := os.Stat(target)
	if statErr == nil && !old.Mode().IsRegular() {
		return &fs.PathError{Op: "write", Path: path, Err: errors.New("not a regular file")}
	}

	// Unlike os.CreateTemp, this leaves the permissions to the umask.
	temporary := filepath.Join(filepath.Dir(target), fmt.Sprintf(".slidedb-%016x.tmp", rand.Uint64()))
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

	if statErr == nil {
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

// Leftovers lists the temporary files of Write in a directory. One outlives Write
// only if the process is killed outright.
func Leftovers(dir string) []string {
	names, _ := fs.Glob(os.DirFS(dir), ".slidedb-*.tmp") // the pattern is valid
	for i, name := range names {
		names[i] = filepath.Join(dir, name)
	}
	return names
}
