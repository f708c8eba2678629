package class

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
)

// copySubmission makes home a copy of a folder, or a folder with the copy of a file, and
// returns the copy's path. That has nothing in it that a shell would obey.
func copySubmission(ctx context.Context, path, home string) (copied string, err error) {
	original, err := realPath(path)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(original)
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return home, copyFolder(ctx, original, home)
	case !info.Mode().IsRegular():
		return "", errors.New("it is neither a file nor a folder")
	}
	copied = filepath.Join(home, gradebook.SafeName(filepath.Base(path)))
	if err := os.Mkdir(home, 0o700); err != nil {
		return "", err
	}
	return copied, copyFile(original, copied, info)
}

// copyFolder is os.CopyFS, but that no link of the copy leads back to the original, times are
// kept for make, and what is not a file is left out.
func copyFolder(ctx context.Context, original, home string) error {
	scratch := filepath.Dir(filepath.Dir(home))
	return filepath.WalkDir(original, func(from string, entry fs.DirEntry, err error) error {
		if err = errors.Join(err, context.Cause(ctx)); err != nil {
			return err
		}
		to := filepath.Join(home, strings.TrimPrefix(from, original))
		if from == scratch { // the temporary folder may be inside a submission
			return fs.SkipDir
		} else if entry.IsDir() {
			return os.Mkdir(to, 0o700)
		}
		if entry.Type() == fs.ModeSymlink {
			if from, err = filepath.EvalSymlinks(from); err != nil {
				return nil // it leads nowhere
			} else if isUnder(from, original) {
				return os.Symlink(filepath.Join(home, strings.TrimPrefix(from, original)), to)
			}
		}
		switch info, err := os.Stat(from); {
		case err != nil:
			return err
		case info.IsDir(): // elsewhere, such as the course's data, and of any size
			return os.Symlink(from, to)
		case info.Mode().IsRegular():
			return copyFile(from, to, info)
		}
		return nil
	})
}

func copyFile(from, to string, info fs.FileInfo) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm()|0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close(), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

// removeAll removes a folder even if a program has write-protected parts of it.
func removeAll(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(dir) // there is nothing more to try
}

// realPath returns the full path of a file, by way of no link. The file need not exist.
func realPath(path string) (string, error) {
	full, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(full)
	if dir := filepath.Dir(full); errors.Is(err, fs.ErrNotExist) && dir != full {
		resolved, err = realPath(dir)
		return filepath.Join(resolved, filepath.Base(full)), err
	}
	return resolved, err
}

// within reports whether a path is, or leads, into a folder.
func within(path, dir string) bool {
	path, pathErr := realPath(path)
	dir, dirErr := realPath(dir)
	return pathErr == nil && dirErr == nil && isUnder(path, dir)
}

func isUnder(path, dir string) bool {
	rest, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rest)
}
