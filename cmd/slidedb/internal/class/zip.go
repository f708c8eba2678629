package class

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The most that the zips of one submission may unpack to, between them.
const (
	mostUnpackedBytes = 256_000_000
	mostUnpackedFiles = 50_000
)

var errZipTooLarge = fmt.Errorf("it unpacks past the limit of %d MB or %d files", mostUnpackedBytes/1_000_000, mostUnpackedFiles)

// An unpacker unpacks the zips of one submission.
type unpacker struct {
	bytes uint64 // so far
	files int
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// unpack replaces a zip by its contents, which go into the folder that it is in.
func (u *unpacker) unpack(ctx context.Context, path string) error {
	packed := filepath.Join(filepath.Dir(path), ".slidedb-packed") // it may hold a zip of its own name
	if err := os.Rename(path, packed); err != nil {
		return err
	}
	defer os.Remove(packed)
	if err := u.extract(ctx, packed, filepath.Dir(path)); err != nil {
		return fmt.Errorf("%s could not be unpacked: %w", filepath.Base(path), err)
	}
	return nil
}

func (u *unpacker) extract(ctx context.Context, path, folder string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	if err := u.admit(archive.File); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder) // which no link of an earlier entry can lead out of
	if err != nil {
		return err
	}
	defer root.Close()
	for _, entry := range archive.File {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := extractEntry(root, entry); err != nil {
			return err
		}
	}
	return nil
}

// entryName returns the path of an entry. Some programs for Windows write it with backslashes.
func entryName(entry *zip.File) string {
	return filepath.FromSlash(strings.ReplaceAll(entry.Name, `\`, "/"))
}

// admit checks the entries before any is written. It can trust their sizes, since package zip
// reads none past the size that it states.
func (u *unpacker) admit(entries []*zip.File) error {
	const encrypted = 1 // a flag of an entry
	for _, entry := range entries {
		u.files++
		u.bytes += min(entry.UncompressedSize64, mostUnpackedBytes+1)
		name := entryName(entry)
		switch {
		case u.bytes > mostUnpackedBytes || u.files > mostUnpackedFiles:
			return errZipTooLarge
		case !filepath.IsLocal(name) && entry.Name != "/": // Dropbox writes an entry for the top
			return fmt.Errorf("its entry %s leaves its folder", entry.Name)
		case entry.Flags&encrypted != 0:
			return errors.New("it needs a password")
		}
	}
	return nil
}

func extractEntry(root *os.Root, entry *zip.File) error {
	name := entryName(entry)
	parts := strings.Split(name, string(filepath.Separator))
	switch {
	case entry.Name == "/" || slices.Contains(parts, "__MACOSX"):
		return nil
	case entry.Mode().IsDir() || parts[len(parts)-1] == "":
		return root.MkdirAll(filepath.Clean(name), 0o700)
	}
	if err := root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	in, err := entry.Open()
	if err != nil {
		return err
	}
	defer in.Close()

	if entry.Mode().Type() == fs.ModeSymlink {
		const longestPath = 4096
		target, err := io.ReadAll(io.LimitReader(in, longestPath))
		if err != nil {
			return err
		}
		_ = root.Symlink(string(target), name) // Windows may allow none, and the program may need none
		return nil
	}
	out, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, entry.Mode().Perm()|0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}
