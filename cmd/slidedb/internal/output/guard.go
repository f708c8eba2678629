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
// that the run uses, under whatever name. Among those, "-" is stdin.
func (t Target) Check(uses ...string) error {
	stream := t.stream()
	written, _ := os.Stat(t.Path)
	if stream != nil && len(uses) > 0 {
		written, _ = stream.Stat()
	}
	for _, path := range uses {
		if written != nil && written.Mode().IsRegular() && os.SameFile(written, stat(path)) {
			name := t.Path
			if stream != nil && path != "-" {
				name = path
			} else if stream != nil {
				name = "the file on stdin"
			}
			return fmt.Errorf("%s is also used by this command, and would be lost: write to another file", name)
		}
	}
	if stream != nil || isDevice(t.Path) {
		return nil
	}
	// A write that is called off finds every fault that the real one would, before any work is done.
	calledOff := errors.New("called off")
	if err := atomicfile.Write(t.Path, func(*os.File) error { return calledOff }); !errors.Is(err, calledOff) {
		return err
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
