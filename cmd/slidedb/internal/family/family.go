// Package family finds the descendants of a process, and the memory that they hold. Only Linux
// shows either, in /proc; elsewhere a process seems to have no children and to hold nothing.
package family

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// Visible says whether this system shows them.
const Visible = runtime.GOOS == "linux"

// Children returns the processes whose parent is pid.
func Children(pid int) (pids []int) {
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

// Descendants returns the children of pid, theirs, and so on.
func Descendants(pid int) []int {
	pids := Children(pid)
	for i := 0; i < len(pids); i++ {
		pids = append(pids, Children(pids[i])...)
	}
	return pids
}

// Resident returns the bytes that a process holds now, with all of each page that it shares.
func Resident(pid int) int64 {
	bytes, _ := figure(pid, "status", "VmRSS")
	return bytes
}

// Share is Resident, but counts a page that n processes share as an nth of one. It takes far
// longer, since the kernel goes through every page.
func Share(pid int) int64 {
	if bytes, shown := figure(pid, "smaps_rollup", "Pss"); shown {
		return bytes
	}
	return Resident(pid)
}

// Peak returns the most bytes that a running process has held.
func Peak(pid int) int64 {
	bytes, _ := figure(pid, "status", "VmHWM")
	return bytes
}

// figure reads a line such as "Pss: 120 kB" from one of a process's files.
func figure(pid int, file, name string) (bytes int64, shown bool) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file)) // it may have ended
	_, rest, _ := strings.Cut(string(text), "\n"+name+":")
	var kibibytes int64
	_, err := fmt.Sscan(rest, &kibibytes)
	return kibibytes << 10, err == nil
}
