package runner

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// interpreter is the name that Python's installer gives it here.
const interpreter = "python"

func shell(line string) []string { return []string{"cmd", "/C", line} }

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

func reapGroup(*os.Process) {}

// readWaiting is never reached, since pipes have no deadlines here.
func readWaiting(*os.File) []byte { return nil }
