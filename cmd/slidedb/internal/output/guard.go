package output

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/slidedb/slidedb/store/atomicfile"
)

// Check fails, with nothing changed, if the target cannot be written or is one of the files
// that the run uses, under whatever name. Among those, "-" is stdin and "" is nothing.
func (t Target) Check(uses ...string) error {
	if used := t.among(uses); used != "" {
		return fmt.Errorf("%s is also used by this command, and would be lost: write to another file", used)
	}
	if !t.IsFile() {
		return nil
	}
	// A write that is called off finds every fault that the real one would, before any work is done.
	calledOff := errors.New("called off")
	if err := atomicfile.Write(t.Path, func(*os.File) error { return calledOff }); !errors.Is(err, calledOff) {
		return err
	}
	return nil
}

// among returns the name of the path that is the target, or "".
func (t Target) among(paths []string) string {
	for _, path := range paths {
		if path == "" {
			continue
		}
		written, _ := os.Stat(t.Path)
		if stream := t.stream(); stream != nil {
			written, _ = stream.Stat()
		}
		same := written != nil && written.Mode().IsRegular() && os.SameFile(written, stat(path))
		switch {
		case same && path == "-":
			return "the file on stdin"
		case same, written == nil && path != "-" && samePlace(path, t.Path):
			return path
		}
	}
	return ""
}

// samePlace reports whether two paths would name one file, once it is made.
func samePlace(a, b string) bool {
	dirA, nameA := filepath.Split(a)
	dirB, nameB := filepath.Split(b)
	return nameA == nameB && os.SameFile(stat(dirA+"."), stat(dirB+"."))
}

// CheckStderr fails if notices go to one of the files that the run reads. It would read its
// complaints of them, and complain again, until the disk is full.
func CheckStderr(reads ...string) error {
	if used := (Target{Path: "/dev/stderr"}).among(reads); used != "" {
		return fmt.Errorf("%s is read by this command, so errors cannot go there too", used)
	}
	return nil
}

// stat returns nil if there is no such file.
func stat(path string) (info os.FileInfo) {
	if path == "-" {
		info, _ = os.Stdin.Stat()
	} else {
		info, _ = os.Stat(path)
	}
	return info
}

// ProgramFiles returns, for Check, the paths that a command which runs in dir may use: its
// program, and whatever in its arguments could name a file, as in --model=x.pt or sh -c './x <in'.
func ProgramFiles(dir string, command []string) (paths []string) {
	for i, argument := range command {
		if found, _ := exec.LookPath(argument); i == 0 && found != "" {
			paths = append(paths, found)
		}
		parts := strings.FieldsFunc(argument, func(c rune) bool { return strings.ContainsRune(" \t\n=,:;@<>|&()'\"", c) })
		_, value, _ := strings.Cut(argument, "=")
		for _, name := range append(parts, argument, value) {
			if !filepath.IsAbs(name) {
				name = filepath.Join(dir, name)
			}
			if name != "-" {
				paths = append(paths, name)
			}
		}
	}
	return paths
}
