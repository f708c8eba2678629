package output

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
)

// streams holds the descriptors that have been written to, because a File that is dropped closes its own.
var streams sync.Map

// stream returns the open file that the target stands for, or nil if it names a file of its own.
// Whoever opened it chose whether to append, so it is written to as it is and never replaced.
func (t Target) stream() *os.File {
	switch t.Path {
	case "", "-", "/dev/stdout":
		return os.Stdout
	case "/dev/stderr":
		return os.Stderr
	}
	switch n := descriptor(t.Path); n {
	case -1:
		return nil
	case 0, 1, 2:
		return []*os.File{os.Stdin, os.Stdout, os.Stderr}[n]
	default:
		f, ok := streams.Load(n)
		if !ok {
			f = os.NewFile(uintptr(n), t.Path)
			streams.Store(n, f)
		}
		return f.(*os.File)
	}
}

// descriptor returns n if a path leads, by whatever links, to an open /dev/fd/n, and otherwise -1.
func descriptor(path string) int {
	descriptors, err := os.Stat("/dev/fd")
	if _, missing := os.Stat(path); missing != nil { // which a loop of links is too
		return -1
	}
	for err == nil {
		dir, name := filepath.Split(path)
		if info, _ := os.Stat(dir + "."); os.SameFile(info, descriptors) {
			if n, err := strconv.Atoi(name); err == nil {
				return n
			}
		}
		path, err = os.Readlink(path)
		if !filepath.IsAbs(path) {
			path = dir + path
		}
	}
	return -1
}
