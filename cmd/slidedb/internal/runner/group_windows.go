package runner

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// killGroup ends a process and its descendants. Once it has exited they can no longer
// be found from it, and its number may be another's.
func killGroup(leader *os.Process) {
	if err := leader.Signal(syscall.Signal(0)); errors.Is(err, syscall.EWINDOWS) {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
		_ = leader.Kill()
	}
}
