package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// A process is a running program, in a process group of its own.
type process struct {
	program *Program
	cmd     *exec.Cmd
	started time.Time

	stdin        *os.File
	unread       *os.File     // the program's end of stdin, in which we can see what it left
	written      atomic.Int64 // to stdin
	answers, log pipe         // stdout and stderr, unless the program's AnswerFrom says otherwise
	logged       ends

	exited  chan struct{}
	ran     time.Duration // set by then
	helpers sync.WaitGroup

	timer    *time.Timer   // stops the process when it has run too long
	exceeded atomic.Uint32 // the Status of the limit that it was stopped for
	release  func() bool
}

// start runs a command with its time-out ticking. The caller must call finish.
func (p *Program) start(ctx context.Context, arguments []string) (*process, error) {
	var read, write [3]*os.File
	var err error
	for i := range 3 {
		if err == nil {
			read[i], write[i], err = os.Pipe()
		}
	}
	defer closeAll(write[1], write[2])
	pr := &process{
		program: p, stdin: write[0], unread: read[0], answers: pipe{file: read[1]}, log: pipe{file: read[2]}, exited: make(chan struct{}),
	}
	stdout, stderr := write[1], write[2]
	switch p.AnswerFrom {
	case Stderr:
		stdout, stderr = stderr, stdout
	case Both:
		stderr = stdout
	}
	if err == nil {
		pr.cmd, err = p.spawn(arguments, read[0], stdout, stderr)
	}
	if err != nil {
		closeAll(write[0], read[0], read[1], read[2])
		return nil, err
	}

	pr.started = time.Now()
	pr.helpers.Go(func() {
		_ = pr.cmd.Wait() // ProcessState says how it ended
		pr.ran = time.Since(pr.started)
		close(pr.exited)
		pr.answers.exited()
		pr.log.exited()
	})
	pr.helpers.Go(func() { _, _ = io.Copy(&pr.logged, &pr.log) })
	if p.MaxMemory > 0 {
		pr.helpers.Go(pr.watchMemory)
	}
	pr.timer = time.AfterFunc(p.Timeout, func() { pr.exceed(TimedOut) })
	pr.release = context.AfterFunc(ctx, pr.stop)
	return pr, nil
}

func (p *Program) spawn(arguments []string, stdin, stdout, stderr *os.File) (*exec.Cmd, error) {
	path, err := p.executable(arguments[0])
	if err != nil {
		return nil, err
	}
	for pause := time.Millisecond; ; pause *= 2 {
		cmd := &exec.Cmd{Path: path, Args: arguments, Dir: p.Dir, Stdin: stdin, Stdout: stdout, Stderr: stderr, SysProcAttr: ownGroup()}
		if p.TempDir != "" {
			cmd.Env = append(cmd.Environ(), "TMPDIR="+p.TempDir, "TMP="+p.TempDir, "TEMP="+p.TempDir)
		}
		if err = cmd.Start(); err == nil {
			return cmd, nil
		}
		// A file that we have just copied is busy while another of our children, between
		// its fork and its exec, still holds it open.
		if !errors.Is(err, syscall.ETXTBSY) || pause > time.Second {
			return nil, p.cannotStart(arguments[0], err)
		}
		time.Sleep(pause)
	}
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		f.Close()
	}
}

// Write writes to the program's stdin.
func (pr *process) Write(text []byte) (int, error) {
	n, err := pr.stdin.Write(text)
	pr.written.Add(int64(n))
	return n, err
}

// feed lets write supply the whole of stdin, in the background. The program need not read it.
func (pr *process) feed(write func(stdin io.Writer)) {
	pr.helpers.Go(func() {
		write(pr)
		pr.stdin.Close()
	})
}

// exceed stops the process for going past a limit. One that has exited is past caring:
// its children cannot make it late.
func (pr *process) exceed(limit Status) {
	select {
	case <-pr.exited:
		pr.hangUpSoon()
	default:
		pr.exceeded.CompareAndSwap(0, uint32(limit))
		pr.stop()
	}
}

// stop kills the process group.
func (pr *process) stop() {
	killGroup(pr.cmd.Process)
	pr.hangUpSoon()
}

// hangUpSoon ends the wait for output that a child outside the group holds open.
func (pr *process) hangUpSoon() *time.Timer {
	return time.AfterFunc(drain, func() { closeAll(pr.answers.file, pr.log.file) })
}

// finish waits for the process to end and its output to drain, kills what is left of its
// group, and returns how it ended.
func (pr *process) finish(overflowed bool) Outcome {
	if overflowed {
		pr.exceeded.CompareAndSwap(0, uint32(Overflowed))
		killGroup(pr.cmd.Process)
	}
	<-pr.exited
	pr.timer.Stop()
	pr.stdin.Close()
	hangUp := pr.hangUpSoon()
	pr.helpers.Wait()
	hangUp.Stop()
	pr.release()
	killGroup(pr.cmd.Process)
	reapGroup(pr.cmd.Process)
	defer closeAll(pr.unread, pr.answers.file, pr.log.file)

	outcome := Outcome{Stderr: pr.logged.String(), Time: pr.ran}
	switch state, limit := pr.cmd.ProcessState, Status(pr.exceeded.Load()); {
	case limit != Finished:
		outcome.exceed(pr.program, limit)
		outcome.IgnoredStdin = limit == TimedOut && pr.ignoredStdin()
	case pr.program.tooMuch(peakAtExit(state)):
		outcome.exceed(pr.program, OutOfMemory)
	case !state.Exited():
		outcome.Status, outcome.Detail = Died, "it was ended by "+state.String()
	case !state.Success():
		outcome.Status, outcome.Detail = Failed, fmt.Sprintf("it exited with status %d", state.ExitCode())
	}
	return outcome
}

func (pr *process) ignoredStdin() bool {
	left, _ := io.Copy(io.Discard, pr.unread) // our end is closed, so this does not wait
	return left > 0 && left == pr.written.Load()
}
