//go:build unix

package atomicfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/slidedb/slidedb/store/atomicfile"
)

func writing(text string, then error) func(*os.File) error {
	return func(f *os.File) error {
		_, err := f.WriteString(text)
		return errors.Join(err, then)
	}
}

func TestAFailureLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := atomicfile.Write(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	err := atomicfile.Write(path, writing("new", syscall.ENOSPC))
	content, _ := os.ReadFile(path)
	if !errors.Is(err, syscall.ENOSPC) || string(content) != "old" || len(atomicfile.Leftovers(filepath.Dir(path))) > 0 {
		t.Errorf("%v, leaving %q", err, content)
	}
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	err := errors.Join(os.WriteFile(file, nil, 0o600), os.Symlink(file, link), atomicfile.Write(link, func(f *os.File) error {
		if got := atomicfile.Leftovers(dir); len(got) != 1 {
			t.Errorf("temporary files: %v", got)
		}
		return writing("new", nil)(f)
	}))
	content, _ := os.ReadFile(file)
	if info, _ := os.Stat(file); err != nil || string(content) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("%v, content %q, mode %v", err, content, info.Mode())
	}
}

func TestErrorsNameTheCallersPath(t *testing.T) {
	dir := t.TempDir()
	fifo := filepath.Join(dir, "fifo")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{fifo, dir, filepath.Join(dir, "absent", "file")} {
		if err := atomicfile.Write(path, writing("", nil)); err == nil || !strings.Contains(err.Error(), path+":") {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestADanglingLinkIsFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.MkdirAll("a/b", 0o700), os.Symlink("a/b", "short"), os.Symlink("../file", "a/b/link"), os.Symlink("short/link", "first"),
		atomicfile.Write("first", writing("new", nil)))
	if content, _ := os.ReadFile("a/file"); err != nil || string(content) != "new" {
		t.Errorf("%v, content %q", err, content)
	}
	if err := errors.Join(os.Symlink("loop", "loop"), atomicfile.Write("loop", writing("", nil))); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("a loop of links: %v", err)
	}
}

func TestAWriteProtectedFileStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	err := errors.Join(os.WriteFile(path, []byte("old"), 0o400), atomicfile.Write(path, writing("new", nil)))
	if content, _ := os.ReadFile(path); !errors.Is(err, os.ErrPermission) || string(content) != "old" {
		t.Errorf("%v, leaving %q", err, content)
	}
}
