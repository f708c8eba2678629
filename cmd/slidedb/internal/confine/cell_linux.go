package confine

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

const sharedMemory = "/dev/shm" // where Python's multiprocessing keeps its locks

// A Cell starts programs under one set of Rules.
type Cell struct {
	rules   Rules
	system  system
	ruleset *os.File // Landlock's, which is built once for all the programs
}

// NewCell returns a Cell, which the caller must Close.
func NewCell(rules Rules) (*Cell, error) { return thisSystem().newCell(rules) }

func (s system) newCell(rules Rules) (*Cell, error) {
	if _, err := s.gaps(); err != nil {
		return nil, err
	}
	if Holds(sharedMemory, rules.Desk) {
		return nil, fmt.Errorf("programs cannot be confined to %s, which they all use: set TMPDIR to another folder", sharedMemory)
	}
	own := landlock.RWDirs(rules.Write...).WithResolveUnix()
	if s.landlock >= controlsRenames {
		own = own.WithRefer()
	}
	var files, folders []string
	for _, path := range rules.Read {
		info, err := os.Stat(path)
		switch {
		case err != nil: // there is nothing that we could read either
		case info.IsDir():
			folders = append(folders, path)
		default:
			files = append(files, path)
		}
	}
	all := []landlock.Rule{
		own,
		landlock.RODirs(folders...).IgnoreIfMissing(),
		landlock.ROFiles(files...).IgnoreIfMissing(),
		landlock.RWFiles("/dev/null", "/dev/zero", "/dev/full").WithIoctlDev().IgnoreIfMissing(),
		landlock.ROFiles("/dev/random", "/dev/urandom").IgnoreIfMissing(),
	}
	if s.namespaces == 0 { // then it is the machine's own, and at least cannot be listed
		const use = ll.AccessFSMakeReg | ll.AccessFSRemoveFile | ll.AccessFSReadFile | ll.AccessFSWriteFile | ll.AccessFSTruncate
		all = append(all, landlock.PathAccess(use, sharedMemory).IgnoreIfMissing())
	}
	fd, _, err := landlock.V11.BestEffort().NewRulesetFD(all...)
	if err != nil {
		return nil, err
	}
	if fd < 0 {
		return nil, ErrUnsupported
	}
	return &Cell{rules: rules, system: s, ruleset: os.NewFile(uintptr(fd), "ruleset")}, nil
}

// Close frees the Cell. Its running programs stay confined.
func (c *Cell) Close() { c.ruleset.Close() }

// A Process is a confined program.
type Process struct {
	Pid       int
	WardenPid int // every process that the program starts stays a descendant of this one

	warden          *exec.Cmd
	orders, reports *os.File
}

// Start runs a command's Path with its Args, Env and Dir, and its three streams, which must be
// files. If the program cannot be run, the error is a syscall.Errno. The caller must call Wait
// and then Close.
func (c *Cell) Start(cmd *exec.Cmd) (*Process, error) {
	theirOrders, orders, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	reports, theirReports, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, theirOrders.Close(), orders.Close())
	}
	p := &Process{warden: c.system.warden(wardenName), orders: orders, reports: reports}
	p.warden.Stdin, p.warden.Stdout, p.warden.Stderr = cmd.Stdin, cmd.Stdout, cmd.Stderr
	p.warden.ExtraFiles = []*os.File{theirOrders, theirReports, c.ruleset}
	err = p.warden.Start()
	theirOrders.Close()
	theirReports.Close()
	if err != nil {
		return nil, errors.Join(err, orders.Close(), reports.Close())
	}
	p.WardenPid = p.warden.Process.Pid

	o := order{path: cmd.Path, dir: cmd.Dir, arguments: cmd.Args, environment: cmd.Env}
	if c.system.namespaces != 0 {
		o.desk, o.temp = c.rules.Desk, c.rules.Temp
	}
	if err := p.begin(o); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// begin tells the warden what to start, and learns whether it could.
func (p *Process) begin(o order) error {
	var errno int
	err := o.write(p.orders)
	if err == nil {
		_, err = fmt.Fscanln(p.reports, &p.Pid, &errno)
	}
	switch {
	case err != nil:
		return errors.New("it could not be confined")
	case errno != 0:
		return syscall.Errno(errno)
	}
	return nil
}

// Wait waits for the program itself to end. Its descendants live on until Kill.
func (p *Process) Wait() Exit {
	var exit Exit
	if _, err := fmt.Fscanln(p.reports, &exit.Status, &exit.Peak); err != nil {
		return Exit{Status: syscall.WaitStatus(syscall.SIGKILL)} // the warden has been killed
	}
	return exit
}

// Kill has the program and all its descendants killed. It may be called at any time.
func (p *Process) Kill() { p.orders.Close() }

// Close is Kill, and waits until they have ended.
func (p *Process) Close() {
	p.Kill()
	_, _ = io.Copy(io.Discard, p.reports) // which end when the warden has nobody left to guard
	p.reports.Close()
	go func() { _ = p.warden.Wait() }() // the kernel is slow to take down its mounts
}
