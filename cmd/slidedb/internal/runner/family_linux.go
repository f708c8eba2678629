package runner

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// MeasuresMemory says whether MaxMemory is enforced on this system.
const MeasuresMemory = true

func children(pid int) (pids []int) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list) // the thread may have ended
		for word := range strings.FieldsSeq(string(text)) {
			if child, err := strconv.Atoi(word); err == nil {
				pids = append(pids, child)
			}
		}
	}
	return pids
}

// statusBytes returns a figure from a process's status, or 0 if the process has ended.
func statusBytes(pid int, name string) (bytes int64) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, figure, _ := strings.Cut(string(text), "\n"+name+":")
	_, _ = fmt.Sscan(figure, &bytes)
	return bytes << 10
}

// resident returns the memory that a process and its descendants hold now.
func resident(pid int) int64 {
	bytes := statusBytes(pid, "VmRSS")
	for _, child := range children(pid) {
		bytes += resident(child)
	}
	return bytes
}

// peak returns the most memory that a running process has held.
func peak(pid int) int64 { return statusBytes(pid, "VmHWM") }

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

// Strays are the descendants of programs that have left their process groups.
type Strays struct {
	inherited []int // children that are not ours, such as the tee of a shell's > >(tee log)
}

// AdoptStrays makes us the parent of every descendant whose own parent ends, so that strays
// can be found. No Program may be running.
func AdoptStrays() Strays {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it there are none to find
	return Strays{children(os.Getpid())}
}

// Kill kills those that work in or below a directory, or all of them if that is empty. No
// Program may be running there.
func (s Strays) Kill(dir string) {
	for found := true; found; { // the children of those killed become ours
		found = false
		for _, pid := range children(os.Getpid()) {
			at, _ := os.Readlink(fmt.Sprintf("/proc/%d/cwd", pid))
			if strings.HasPrefix(at+"/", dir+"/") && !slices.Contains(s.inherited, pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(pid, nil, 0, nil)
				found = true
			}
		}
	}
}
