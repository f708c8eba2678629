// Package confine starts programs that can use only the files that they are given, have no
// network, and do not outlive us. It works on Linux.
//
// Landlock restricts a thread and all that it starts, for good. So each program is started by
// a warden: a copy of this executable, which restricts one of its threads, starts the program
// from it, and stays behind to kill every descendant once we hang up or die.
//
// Three more measures close what Landlock leaves open. The program has no capabilities, even
// as root. A seccomp filter refuses every socket but a local one. And where the system allows
// a mount namespace, all other files are mounted read-only, which protects their modes and
// times, and /dev/shm is the program's own.
package confine

import (
	"errors"
	"syscall"
)

// ErrUnsupported says that this system cannot confine a program.
var ErrUnsupported = errors.New("this system cannot confine programs")

// Rules say which files a program may use. Every path is absolute and leads through no link.
type Rules struct {
	Read []string // files and folders that it may read and run

	// Desk holds the folders of Write. The program cannot change Desk itself, and so cannot put
	// a link in the place of one of them.
	Desk  string
	Write []string
	Temp  string // the one of Write that also serves as /dev/shm
}

// An Exit is how a program ended.
type Exit struct {
	Status syscall.WaitStatus
	Peak   int64 // the most bytes that it or any one of its children held
}
