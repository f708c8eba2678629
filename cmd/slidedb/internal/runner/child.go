package runner

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/family"
)

// A child is a program as the system sees it, with the processes that it starts.
type child interface {
	pid() int
	family() []int // all of its processes
	wait() confine.Exit
	kill()  // all of them; it may be called at any time
	close() // kills those that are left after wait, and waits for them
}

// spawn starts a command, confined if the program has a Cell.
func (p *Program) spawn(arguments []string, stdin, stdout, stderr *os.File) (child, error) {
	path, err := p.executable(arguments[0])
	if err != nil {
		return nil, err
	}
	for pause := time.Millisecond; ; pause *= 2 {
		cmd := &exec.Cmd{Path: path, Args: arguments, Dir: p.Dir, Env: p.Env, Stdin: stdin, Stdout: stdout, Stderr: stderr}
		cmd.Env = p.environment(cmd.Environ())
		started, err := p.startChild(cmd)
		if err == nil {
			return started, nil
		}
		// A file that we have just copied is busy while another of our children, between
		// its fork and its exec, still holds it open.
		if !errors.Is(err, syscall.ETXTBSY) || pause > time.Second {
			return nil, p.cannotStart(arguments[0], err)
		}
		time.Sleep(pause)
	}
}

// environment adds our own variables to some. Of two with one name, the later counts.
func (p *Program) environment(given []string) []string {
	// With a random seed, the order of a Python set of strings would change from run to run.
	variables := slices.Concat([]string{"PYTHONHASHSEED=0"}, given)
	if p.TempDir != "" {
		variables = append(variables, "TMPDIR="+p.TempDir, "TMP="+p.TempDir, "TEMP="+p.TempDir)
	}
	if p.Env != nil && filepath.IsAbs(p.Dir) { // as package exec does only for our own environment
		variables = append(variables, "PWD="+p.Dir)
	}
	return (&exec.Cmd{Env: variables}).Environ()
}

func (p *Program) startChild(cmd *exec.Cmd) (child, error) {
	if p.Cell != nil {
		process, err := p.Cell.Start(cmd)
		return confined{process}, err
	}
	cmd.SysProcAttr = ownGroup(cmd.Args)
	return unconfined{cmd}, cmd.Start()
}

// An unconfined child is a process group.
type unconfined struct{ cmd *exec.Cmd }

func (c unconfined) pid() int      { return c.cmd.Process.Pid }
func (c unconfined) family() []int { return append(family.Descendants(c.pid()), c.pid()) }
func (c unconfined) kill()         { killGroup(c.cmd.Process) }

func (c unconfined) wait() confine.Exit {
	_ = c.cmd.Wait() // ProcessState says how it ended
	state := c.cmd.ProcessState
	return confine.Exit{Status: state.Sys().(syscall.WaitStatus), Peak: peakAtExit(state)}
}

func (c unconfined) close() {
	killGroup(c.cmd.Process)
	reapGroup(c.cmd.Process)
}

type confined struct{ process *confine.Process }

func (c confined) pid() int           { return c.process.Pid }
func (c confined) family() []int      { return family.Descendants(c.process.WardenPid) }
func (c confined) wait() confine.Exit { return c.process.Wait() }
func (c confined) kill()              { c.process.Kill() }
func (c confined) close()             { c.process.Close() }
