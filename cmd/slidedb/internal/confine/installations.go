package confine

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	// binNames are the names of the folder of programs in an installation.
	binNames = []string{"bin", "sbin", "shims", "condabin"}
	// markers show that a folder is an installation and nothing else: that of conda, of a version
	// manager such as pyenv, of Go or of Java.
	markers = []string{"conda-meta", "shims", "pkg/tool", "lib/modules"}
	// parts are what programs need beside their own folder. Its other neighbours may be anything,
	// such as the credentials in ~/.cargo, or a project that is its own virtual environment.
	parts = []string{"lib", "lib32", "lib64", "libexec", "include", "share", "pyvenv.cfg"}
)

// installations returns the files and folders that the programs on the PATH consist of.
func installations() (paths []string) {
	for _, folder := range realFolders(filepath.SplitList(os.Getenv("PATH"))) {
		entries, _ := os.ReadDir(folder)
		whole := !isPersonal(folder) // or else just the programs in it
		if whole {
			paths = append(paths, folder)
		}
		bins := []string{folder}
		for _, entry := range entries {
			if entry.Type() != fs.ModeSymlink && whole {
				continue
			}
			program, isProgram := realProgram(filepath.Join(folder, entry.Name()))
			if isProgram && !AnyHolds(systemFolders, program) {
				paths = append(paths, program)
				bins = append(bins, filepath.Dir(program))
			}
		}
		slices.Sort(bins)
		for _, bin := range slices.Compact(bins) {
			paths = append(paths, installationOf(bin)...)
		}
	}
	return paths
}

// realFolders returns the real paths of the absolute folders of a PATH, each once.
func realFolders(folders []string) (resolved []string) {
	for _, folder := range folders {
		folder, err := filepath.EvalSymlinks(folder)
		if err == nil && filepath.IsAbs(folder) && !slices.Contains(resolved, folder) {
			resolved = append(resolved, folder)
		}
	}
	return resolved
}

// realProgram returns where a path leads, and whether that is a file that can be run.
func realProgram(path string) (string, bool) {
	const executable = 0o111
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Mode()&executable == 0 {
		return "", false
	}
	path, err = filepath.EvalSymlinks(path)
	return path, err == nil
}

// Installation returns the files and folders that a program consists of. In a virtual
// environment those are both beside the link and beside what it leads to.
func Installation(program string) []string {
	target, isProgram := realProgram(program)
	if !isProgram {
		return nil
	}
	return slices.Concat([]string{target}, installationOf(filepath.Dir(program)), installationOf(filepath.Dir(target)))
}

// installationOf returns what belongs to a folder of programs, if it is named like one.
func installationOf(bin string) []string {
	if !slices.Contains(binNames, filepath.Base(bin)) {
		return nil
	}
	prefix := filepath.Dir(bin)
	for _, marker := range markers {
		if _, err := os.Stat(filepath.Join(prefix, marker)); err == nil && !isPersonal(prefix) {
			return []string{prefix}
		}
	}
	paths := []string{bin}
	settings, _ := os.ReadFile(filepath.Join(prefix, "pyvenv.cfg"))
	for line := range strings.Lines(string(settings)) {
		if base, found := strings.CutPrefix(strings.TrimSpace(line), "home = "); found { // whose library it uses
			paths = append(paths, filepath.Join(filepath.Dir(base), "lib"))
		}
	}
	for _, part := range parts {
		// In a home, "share" holds the user's own data.
		if part != "share" || !isHome(prefix) && filepath.Base(prefix) != ".local" {
			paths = append(paths, filepath.Join(prefix, part))
		}
	}
	return paths
}

// isPersonal reports whether a folder holds the user's home or working folder. It is then no
// installation, even if it is on the PATH.
func isPersonal(folder string) bool { return HoldsAny(folder, PersonalFolders()) }

func isHome(folder string) bool {
	home, _ := os.UserHomeDir()
	home, _ = filepath.EvalSymlinks(home)
	return folder == home
}

// PersonalFolders returns the real paths of the user's home and working folder.
func PersonalFolders() (paths []string) {
	home, _ := os.UserHomeDir()
	here, _ := os.Getwd()
	for _, folder := range []string{home, here} {
		if folder, err := filepath.EvalSymlinks(folder); err == nil {
			paths = append(paths, folder)
		}
	}
	return paths
}
