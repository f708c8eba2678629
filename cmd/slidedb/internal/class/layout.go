package class

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// This file finds the program in a copy of what a student handed in. It follows no link, which
// might lead out of the copy.

// listing returns what a student meant to put in a folder.
func listing(folder string) []fs.DirEntry {
	entries, _ := os.ReadDir(folder) // it is our own copy
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		litter := []string{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
		return strings.HasPrefix(entry.Name(), ".") || slices.Contains(litter, entry.Name())
	})
}

// unwrap unpacks zips and enters lone folders, and returns the folder that is the submission.
func (c Class) unwrap(ctx context.Context, folder string) (string, error) {
	const mostZips = 3 // one inside another; a zip can even hold itself
	var u unpacker
	for zips := 0; ; {
		entries := listing(folder)
		if len(entries) == 1 && entries[0].IsDir() && !c.namesFolder(entries[0].Name()) {
			folder = filepath.Join(folder, entries[0].Name())
			continue
		}
		name := c.zipToUnpack(folder, entries)
		if name == "" || zips == mostZips {
			return folder, nil
		}
		zips++
		if err := u.unpack(ctx, filepath.Join(folder, name)); err != nil {
			return "", err
		}
	}
}

// zipToUnpack returns the name of a folder's one zip, if the program must be in it: all else is
// documents, or none of it is a file that the command needs.
func (c Class) zipToUnpack(folder string, entries []fs.DirEntry) string {
	var zips []string
	onlyDocuments := true
	for _, entry := range entries {
		if entry.Type().IsRegular() && isZip(entry.Name()) {
			zips = append(zips, entry.Name())
		} else if documents[extension(entry.Name())] == "" {
			onlyDocuments = false
		}
	}
	if len(zips) != 1 || c.mentions("unzip") {
		return ""
	}
	wanted := slices.Concat(c.buildFiles(), c.runFiles())
	if onlyDocuments || len(wanted) > 0 && len(foldersWith(folder, wanted)) == 0 {
		return zips[0]
	}
	return ""
}

// matches returns the files of a folder that a name or pattern stands for, in any letter case.
func matches(folder, pattern string) (paths []string) {
	first, rest, isDeeper := strings.Cut(filepath.ToSlash(filepath.Clean(pattern)), "/")
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		fits, _ := filepath.Match(strings.ToLower(first), strings.ToLower(entry.Name()))
		switch {
		case !fits && entry.Name() != first:
		case isDeeper && entry.IsDir():
			paths = append(paths, matches(path, rest)...)
		case !isDeeper && !entry.IsDir():
			paths = append(paths, path)
		}
	}
	return paths
}

// foldersWith returns a folder if it has any of some files, or else those of its folders that have.
func foldersWith(folder string, names []string) (folders []string) {
	has := func(folder string) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			return exists(filepath.Join(folder, name)) || len(matches(folder, name)) > 0
		})
	}
	if has(folder) {
		return []string{folder}
	}
	for _, entry := range listing(folder) {
		if inner := filepath.Join(folder, entry.Name()); entry.IsDir() && has(inner) {
			folders = append(folders, inner)
		}
	}
	return folders
}

// locate returns the folder in which some files are: the one given, or one just below it. There
// it gives each of them the letter case that is asked for.
func locate(folder string, names []string) (string, error) {
	found := foldersWith(folder, names)
	switch len(found) {
	case 0:
		return folder, nil
	case 1:
		folder = found[0]
	default:
		return "", fmt.Errorf("%s is in both %s and %s, and only one can be graded", names[0], filepath.Base(found[0]), filepath.Base(found[1]))
	}
	for _, name := range names {
		wanted, others := filepath.Join(folder, name), matches(folder, name)
		if len(others) != 1 || exists(wanted) || strings.ContainsAny(name, "*?[") {
			continue
		}
		// It keeps its own name too, by which the student's other files may import it.
		if err := linkInside(folder, others[0], name); err != nil {
			return "", err
		}
	}
	return folder, nil
}

// linkInside gives a file of a folder another name there, and each folder on its way as well.
func linkInside(folder, path, name string) error {
	old, err := filepath.Rel(folder, path)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	if wantedDir := filepath.Dir(name); wantedDir != filepath.Dir(old) {
		if err := root.Rename(filepath.Dir(old), wantedDir); err != nil {
			return err
		}
		old = filepath.Join(wantedDir, filepath.Base(old))
	}
	if old == filepath.Clean(name) {
		return nil
	}
	return root.Link(old, name)
}

// findModule returns the Python file that a path stands for: itself, or the one in a folder.
func (d desk) findModule(path string) (string, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("it has no %s: %s", filepath.Base(path), d.describeFolder(filepath.Dir(path)))
	}
	if err != nil || !info.IsDir() || !within(path, d.copy()) {
		return path, nil
	}
	modules := slices.DeleteFunc(listing(path), func(entry fs.DirEntry) bool { return extension(entry.Name()) != ".py" })
	if len(modules) != 1 {
		return "", fmt.Errorf("it must have just one Python file, unless --python names the file: %s", d.describeFolder(path))
	}
	return filepath.Join(path, modules[0].Name()), nil
}

func (d desk) describeFolder(folder string) string {
	if !within(folder, d.copy()) {
		return "its folder is outside the submission"
	}
	var names []string
	for _, entry := range listing(folder) {
		names = append(names, entry.Name())
	}
	if len(names) == 0 {
		return "it is empty"
	}
	return "it holds " + someOf(names)
}

func someOf(items []string) string {
	const mostListed = 5
	if len(items) > mostListed {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:mostListed], ", "), len(items)-mostListed)
	}
	return strings.Join(items, ", ")
}
