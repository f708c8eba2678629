package runner

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// interpreter is the name that Python's installer gives it here.
const interpreter = "python"

// With /S, cmd.exe drops the first and the last quote of what follows /C, and changes nothing else.
var shellWords = []string{"cmd", "/S", "/C"}

func shell(line string) []string { return append(slices.Clone(shellWords), line) }

// ownGroup also spells out the command line of a shell. Go would put a backslash before each
// quote in it, which C programs read and cmd.exe does not.
func ownGroup(arguments []string) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	if last := len(arguments) - 1; slices.Equal(arguments[:last], shellWords) {
		attributes.CmdLine = strings.Join(shellWords, " ") + ` "` + arguments[last] + `"`
	}
	return attributes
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
