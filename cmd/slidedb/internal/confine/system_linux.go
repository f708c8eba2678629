package confine

import (
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock that first control something.
const (
	controlsRenames     = 2 // Linux 5.19; before it no file can move to another folder
	controlsTruncation  = 3 // Linux 6.2
	controlsSignals     = 6 // Linux 6.12
	controlsUnixSockets = 9
)

// A system is what this machine has to confine with.
type system struct {
	landlock   int     // its version, or 0
	namespaces uintptr // the flags of clone that give a warden its own mounts, or 0
}

var thisSystem = sync.OnceValue(func() system {
	version, err := ll.LandlockGetABIVersion()
	if err != nil {
		return system{}
	}
	// Root needs no user namespace. Containers and some distributions allow neither kind.
	for _, flags := range []uintptr{unix.CLONE_NEWNS, unix.CLONE_NEWNS | unix.CLONE_NEWUSER} {
		s := system{landlock: version, namespaces: flags}
		if s.warden(probeName).Run() == nil {
			return s
		}
	}
	return system{landlock: version}
})

// Gaps returns what a confined program can still do here, but could not on a system with more
// to offer. Each item follows "it can still". The error is ErrUnsupported, with the reason.
func Gaps() ([]string, error) { return thisSystem().gaps() }

func (s system) gaps() (gaps []string, err error) {
	switch {
	case s.landlock == 0:
		return nil, fmt.Errorf("%w: Landlock is missing or turned off", ErrUnsupported)
	case s.landlock < controlsTruncation && s.namespaces == 0:
		return nil, fmt.Errorf("%w: that takes Linux 6.2, or else user namespaces", ErrUnsupported)
	}
	if s.namespaces == 0 {
		gaps = append(gaps, "change the modes and times of your files", "share files in /dev/shm")
	}
	if s.landlock < controlsSignals {
		gaps = append(gaps, "signal your processes")
	}
	if s.landlock < controlsUnixSockets {
		gaps = append(gaps, "connect to local services through Unix sockets")
	}
	if auditArch() == 0 {
		gaps = append(gaps, "use the network")
	}
	return gaps, nil
}

// warden returns the command that starts a copy of this executable under a name. The copy has
// a process group of its own, so that it survives a signal to ours.
func (s system) warden(name string) *exec.Cmd {
	attributes := &syscall.SysProcAttr{Setpgid: true, Cloneflags: s.namespaces}
	if s.namespaces&unix.CLONE_NEWUSER != 0 {
		user, group := os.Geteuid(), os.Getegid()
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: user, HostID: user, Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: group, HostID: group, Size: 1}}
		attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN}
	}
	return &exec.Cmd{
		Path: "/proc/self/exe", Args: []string{name}, Dir: "/", SysProcAttr: attributes,
		Env: []string{"GOMAXPROCS=1", "GORACE=atexit_sleep_ms=0"}, // a quick start, and a quick exit in tests
	}
}
