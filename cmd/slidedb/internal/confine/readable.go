package confine

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// systemFolders are where a system keeps its programs, libraries and settings.
var systemFolders = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/proc", "/sys", "/nix/store", "/gnu/store", "/snap",
}

// Holds reports whether a path is a folder or lies below it. It looks at no file.
func Holds(folder, path string) bool {
	rest, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rest)
}

// HoldsAny reports whether a folder holds any of some paths.
func HoldsAny(folder string, paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return Holds(folder, path) })
}

// AnyHolds reports whether any of some folders holds a path.
func AnyHolds(folders []string, path string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return Holds(folder, path) })
}

// Readable returns paths for Rules.Read: the system's folders, the installations on the PATH
// and some more, without the secrets among them. The secrets' paths must lead through no link.
func Readable(more, secrets []string) (paths []string) {
	if os.Geteuid() == 0 {
		secrets = slices.Concat(secrets, forRootOnly("/etc"))
	}
	for _, path := range outermost(slices.Concat(systemFolders, installations(), more)) {
		paths = append(paths, without(path, secrets)...)
	}
	return paths
}

// outermost returns the real paths of those that exist and lie in no other.
func outermost(paths []string) (kept []string) {
	var resolved []string
	for _, path := range paths {
		if path, err := filepath.EvalSymlinks(path); err == nil {
			resolved = append(resolved, path)
		}
	}
	slices.Sort(resolved) // a folder comes before what it holds
	for _, path := range resolved {
		if !AnyHolds(kept, path) {
			kept = append(kept, path)
		}
	}
	return kept
}

// without returns paths that cover all of one but its secrets. Landlock's rules can only allow,
// so a folder with a secret in it is replaced by its other entries.
func without(path string, secrets []string) (paths []string) {
	if slices.Contains(secrets, path) {
		return nil
	}
	if !HoldsAny(path, secrets) {
		return []string{path}
	}
	entries, _ := os.ReadDir(path) // what we cannot list stays closed
	for _, entry := range entries {
		if entry.Type() != fs.ModeSymlink { // a rule for a link would open what it leads to
			paths = append(paths, without(filepath.Join(path, entry.Name()), secrets)...)
		}
	}
	return paths
}

// forRootOnly returns what other users cannot read in a folder, such as /etc/shadow. Root owns
// those files, and so needs no capability to read them.
func forRootOnly(folder string) (paths []string) {
	const readableByAll = 0o004
	_ = filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		if err != nil || info.Mode()&readableByAll != 0 {
			return nil
		}
		paths = append(paths, path)
		if info.IsDir() {
			return filepath.SkipDir
		}
		return nil
	})
	return paths
}
