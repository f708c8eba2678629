package class

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
)

// copySubmission copies a submission into a folder. If it is one file it returns the copy's
// path, which has nothing in it that a shell would obey.
func copySubmission(ctx context.Context, s Submission, folder string) (file string, err error) {
	names := []string{gradebook.SafeName(filepath.Base(s.Paths[0]))}
	if s.student != "" {
		names = s.handedInAs()
	}
	for i, path := range s.Paths {
		original, err := realPath(path)
		if err != nil {
			return "", err
		}
		info, err := os.Stat(original)
		switch {
		case err != nil:
			return "", err
		case info.IsDir():
			return "", copyFolder(ctx, original, folder)
		case !info.Mode().IsRegular():
			return "", errors.New("it is neither a file nor a folder")
		}
		file = filepath.Join(folder, names[i])
		if err := copyFile(original, file, info); err != nil {
			return "", err
		}
	}
	return file, nil
}

// copyFolder is os.CopyFS, but that times are kept for make, and what is not a file is left out.
// A link to another part of the original leads into the copy. One that leads out stays a link:
// to copy its file would be to read it with our rights, which the submission may lack.
func copyFolder(ctx context.Context, original, folder string) error {
	scratch := filepath.Dir(filepath.Dir(folder))
	inCopy := func(path string) string { return filepath.Join(folder, strings.TrimPrefix(path, original)) }
	return filepath.WalkDir(original, func(from string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || ctx.Err() != nil:
			return errors.Join(err, context.Cause(ctx))
		case from == scratch: // the temporary folder may be inside a submission
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(inCopy(from), 0o700)
		case entry.Type() == fs.ModeSymlink:
			target, err := filepath.EvalSymlinks(from)
			if err != nil {
				return nil // it leads nowhere
			}
			if confine.Holds(original, target) {
				target, _ = filepath.Rel(filepath.Dir(from), target) // both are full paths in one folder
			}
			return os.Symlink(target, inCopy(from))
		case !entry.Type().IsRegular():
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		return copyFile(from, inCopy(from), info)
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
	return pathErr == nil && dirErr == nil && confine.Holds(dir, path)
}
