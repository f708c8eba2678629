package confine

import (
	"errors"
	"fmt"
	"runtime"
	"unsafe"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// mountDesk leaves only the desk writable, and puts its temporary folder in the place of
// /dev/shm. The process must have a mount namespace of its own.
func mountDesk(desk, temp string) error {
	if err := mountReadOnlyBut(desk); err != nil {
		return err
	}
	err := unix.Mount(temp, sharedMemory, "", unix.MS_BIND, "")
	if err != nil && !errors.Is(err, unix.ENOENT) {
		return fmt.Errorf("cannot mount %s: %w", sharedMemory, err)
	}
	return nil
}

func mountReadOnlyBut(folder string) error {
	// Being private, the mounts that follow are seen in no other namespace.
	readOnly := &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY, Propagation: unix.MS_PRIVATE}
	err := unix.MountSetattr(unix.AT_FDCWD, "/", unix.AT_RECURSIVE, readOnly)
	if err == nil {
		err = unix.Mount(folder, folder, "", unix.MS_BIND|unix.MS_REC, "")
	}
	if err == nil {
		err = unix.MountSetattr(unix.AT_FDCWD, folder, 0, &unix.MountAttr{Attr_clr: unix.MOUNT_ATTR_RDONLY})
	}
	if err != nil {
		return fmt.Errorf("cannot mount all but %s read-only: %w", folder, err)
	}
	return nil
}

// restrictThread confines the calling thread, and all that it starts, for good.
func restrictThread(ruleset int) error {
	// With no new privileges, not even root gets its capabilities back by running a program.
	var noCapabilities [2]unix.CapUserData
	return errors.Join(
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		ll.LandlockRestrictSelf(ruleset, 0),
		filterSystemCalls(),
	)
}

// auditArch returns how seccomp names this kind of processor, or 0 if we have no filter for it.
func auditArch() uint32 {
	switch runtime.GOARCH {
	case "amd64":
		return unix.AUDIT_ARCH_X86_64
	case "arm64":
		return unix.AUDIT_ARCH_AARCH64
	}
	return 0
}

// filterSystemCalls refuses sockets other than Unix ones, since Landlock knows only TCP and, of
// late, UDP. It also refuses io_uring, which can open sockets itself, the user's keyrings, and
// setting another process's limits, which could end it.
func filterSystemCalls() error {
	if auditArch() == 0 {
		return nil
	}
	const (
		// Offsets in the kernel's struct seccomp_data.
		callNumber, architecture, firstArgument = 0, 4, 16
		// On amd64, the numbers from here on are the same calls again, for 32-bit pointers.
		firstX32Call = 0x40000000
	)
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	nextIf := func(test uint16, value uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test, K: value, Jf: 1}
	}
	nextUnless := func(value uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: value, Jt: 1}
	}
	allow := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}
	refuse := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)}
	absent := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)}

	onlyWith := func(call, argument uint32) []unix.SockFilter {
		check := []unix.SockFilter{load(firstArgument), nextIf(unix.BPF_JEQ, argument), allow, refuse}
		return append([]unix.SockFilter{{Code: unix.BPF_JMP | unix.BPF_JEQ, K: call, Jf: uint8(len(check))}}, check...)
	}

	filter := []unix.SockFilter{
		load(architecture),
		nextUnless(auditArch()), absent,
		load(callNumber),
		nextIf(unix.BPF_JGE, firstX32Call), absent,
	}
	for _, call := range []uint32{unix.SYS_IO_URING_SETUP, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY} {
		filter = append(filter, nextIf(unix.BPF_JEQ, call), absent)
	}
	const thisProcess = 0
	filter = append(filter, onlyWith(unix.SYS_SOCKET, unix.AF_UNIX)...)
	filter = append(filter, onlyWith(unix.SYS_PRLIMIT64, thisProcess)...)
	filter = append(filter, allow)

	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	// Without the flag, older kernels slow the program down against speculative execution.
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, uintptr(unsafe.Pointer(program)))
	if errno != 0 {
		return errno
	}
	return nil
}
