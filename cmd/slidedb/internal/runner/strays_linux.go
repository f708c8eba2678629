package runner

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/family"
)

// peakAtExit returns the most memory that a process or any one of its children held. Linux
// starts that figure from our own, so a lower one says nothing, and is returned as 0.
func peakAtExit(state *os.ProcessState) int64 {
	var ours syscall.Rusage
	theirs := state.SysUsage().(*syscall.Rusage)
	if syscall.Getrusage(syscall.RUSAGE_SELF, &ours) != nil || theirs.Maxrss <= ours.Maxrss {
		return 0
	}
	return int64(theirs.Maxrss) << 10 //nolint:unconvert // it has 32 bits on some machines
}

// dieWithUs has the kernel kill a child if we are killed.
func dieWithUs(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// Strays are the descendants of programs that have left their process groups.
type Strays struct {
	inherited []int // children that are not ours, such as the tee of a shell's > >(tee log)
}

// AdoptStrays makes us the parent of every descendant whose own parent ends, so that strays
// can be found. No Program may be running.
func AdoptStrays() Strays {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it there are none to find
	return Strays{family.Children(os.Getpid())}
}

// Kill kills those that work in or below a directory, or all of them if that is empty. No
// Program may be running there.
func (s Strays) Kill(dir string) {
	for found := true; found; { // the children of those killed become ours
		found = false
		for _, pid := range family.Children(os.Getpid()) {
			at, _ := os.Readlink(fmt.Sprintf("/proc/%d/cwd", pid))
			isStray := strings.HasPrefix(at+"/", dir+"/") && !slices.Contains(s.inherited, pid)
			if isStray && syscall.Kill(pid, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(pid, nil, 0, nil)
				found = true
			}
		}
	}
}
