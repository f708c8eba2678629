package confine

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/family"
)

// The names under which this executable does the work of this file, and nothing else.
const (
	wardenName = "submission-warden"
	probeName  = "submission-warden-probe"
)

// The files that a warden is given, after the program's three streams.
const (
	ordersFD  = 3 + iota // an order; and its end means that all must be killed
	reportsFD            // a line when the program has started, and one when it has ended
	rulesetFD
)

// A warden begins here and not in main, so that it skips most of the executable's set-up.
func init() {
	var err error
	switch os.Args[0] {
	case wardenName:
		err = guard()
	case probeName:
		err = mountReadOnlyBut("/proc")
	default:
		return
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "slidedb:", err)
		os.Exit(2)
	}
	os.Exit(0)
}

// guard starts the program that is ordered, and returns when it and its descendants have ended.
func guard() error {
	orders, reports := os.NewFile(ordersFD, "orders"), os.NewFile(reportsFD, "reports")
	o, err := readOrder(orders)
	if err != nil {
		return err
	}
	if o.desk != "" {
		if err := mountDesk(o.desk, o.temp); err != nil {
			return err
		}
	}
	err = errors.Join(
		unix.CloseRange(ordersFD, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC), // also files that slidedb inherited
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),                 // orphans become our children
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0),                        // the program cannot trace us
	)
	if err != nil {
		return err
	}

	pid, err := startRestricted(o)
	if errno, cannotRun := err.(syscall.Errno); cannotRun { //nolint:errorlint // a wrapped one is a fault of ours
		fmt.Fprintln(reports, 0, int(errno))
		return nil
	} else if err != nil {
		return err
	}
	signal.Ignore(syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP) // only now, or the program would inherit that
	for _, stream := range []*os.File{os.Stdin, os.Stdout, os.Stderr} {
		stream.Close()
	}
	fmt.Fprintln(reports, pid, 0)

	go func() {
		_, _ = io.Copy(io.Discard, orders)
		killDescendants()
	}()
	reapAll(pid, reports)
	return nil
}

// startRestricted starts the program from a thread that it restricts, and that then ends. The
// program has a session of its own, and so no terminal.
func startRestricted(o order) (pid int, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread() // and never unlocked
		err = restrictThread(rulesetFD)
		if err != nil {
			err = fmt.Errorf("cannot confine the program: %w", err)
			return
		}
		pid, err = syscall.ForkExec(o.path, o.arguments, &syscall.ProcAttr{
			Dir: o.dir, Env: o.environment, Files: []uintptr{0, 1, 2}, Sys: &syscall.SysProcAttr{Setsid: true},
		})
	}()
	<-done
	return pid, err
}

// reapAll waits until we have no children left, and reports the end of the program.
func reapAll(program int, reports io.Writer) {
	for {
		var status syscall.WaitStatus
		var usage syscall.Rusage
		pid, err := syscall.Wait4(-1, &status, syscall.WALL, &usage)
		if errors.Is(err, syscall.ECHILD) {
			return
		}
		if pid == program {
			fmt.Fprintln(reports, uint32(status), int64(usage.Maxrss)<<10) //nolint:unconvert // it has 32 bits on some machines
		}
	}
}

// killDescendants never returns: the children of those that it kills become ours in turn.
// It kills whole groups, which a process cannot outrun by forking.
func killDescendants() {
	for {
		for _, pid := range family.Children(os.Getpid()) {
			if group, err := syscall.Getpgid(pid); err == nil {
				_ = syscall.Kill(-group, syscall.SIGKILL)
			}
		}
		time.Sleep(time.Millisecond)
	}
}
