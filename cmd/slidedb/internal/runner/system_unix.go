//go:build unix

package runner

import (
	"os"
	"syscall"
)

const interpreter = "python3"

func shell(line string) []string { return []string{"sh", "-c", line} }

func ownGroup([]string) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setpgid: true}
	dieWithUs(attributes)
	return attributes
}

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // the group may be gone already
	_ = leader.Kill()                              // or the leader may have left it
}

// reapGroup waits for those of a killed group that we have adopted.
func reapGroup(leader *os.Process) {
	for syscall.Kill(-leader.Pid, syscall.SIGKILL) == nil {
		if _, err := syscall.Wait4(-leader.Pid, nil, 0, nil); err != nil {
			return
		}
	}
}

// readWaiting returns what is in a pipe now.
func readWaiting(f *os.File) []byte {
	buffer, n := make([]byte, 64<<10), 0 // as much as a pipe holds
	if raw, err := f.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { n, _ = syscall.Read(int(fd), buffer) })
	}
	return buffer[:max(n, 0)]
}
