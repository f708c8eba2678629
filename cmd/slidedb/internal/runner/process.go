package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxStderr is how much of stderr is kept. The rest is read and dropped.
	maxStderr = 4 << 10
	// grace is how long a dead program's pipe may stay silent before we stop waiting
	// for it to close: a child that left the process group can hold it open.
	grace = 200 * time.Millisecond
)

// A process is a running program, in a process group of its own.
type process struct {
	program        *Program
	cmd            *exec.Cmd
	stdout, stderr pipe
	ours           []*os.File // our ends of its three pipes
	exited         chan struct{}
	helpers        sync.WaitGroup
	stderrStart    []byte

	timer    *time.Timer // stops the process when it has run too long
	timedOut atomic.Bool
	release  func() bool
}

// A pipe reads a process's output, until it closes or the process is long gone.
type pipe struct {
	file   *os.File
	exited <-chan struct{}
}

func (p pipe) Read(buffer []byte) (int, error) {
	select {
	case <-p.exited:
		p.hurry()
	default:
	}
	n, err := p.file.Read(buffer)
	if err != nil {
		err = io.EOF
	}
	return n, err
}

func (p pipe) hurry() {
	_ = p.file.SetReadDeadline(time.Now().Add(grace)) // where there are no deadlines, the time-out remains
}

// start runs a command with its time-out ticking, and lets feed write its stdin.
// The caller must call finish.
func (p *Program) start(ctx context.Context, arguments []string, feed func(io.Writer)) (*process, error) {
	var read, write [3]*os.File
	var err error
	for i := range 3 {
		if err == nil {
			read[i], write[i], err = os.Pipe()
		}
	}
	pr := &process{program: p, cmd: exec.Command(arguments[0], arguments[1:]...), ours: []*os.File{write[0], read[1], read[2]}, exited: make(chan struct{})}
	pr.stdout, pr.stderr = pipe{read[1], pr.exited}, pipe{read[2], pr.exited}
	pr.cmd.Stdin, pr.cmd.Stdout, pr.cmd.Stderr, pr.cmd.SysProcAttr = read[0], write[1], write[2], ownGroup()
	if err == nil {
		err = pr.cmd.Start()
	}
	closeAll(read[0], write[1], write[2])
	if err != nil {
		closeAll(pr.ours...)
		return nil, p.cannotStart(err)
	}

	pr.helpers.Go(func() {
		_ = pr.cmd.Wait() // ProcessState says how it ended
		killGroup(pr.cmd.Process)
		close(pr.exited)
		pr.stdout.hurry()
		pr.stderr.hurry()
		write[0].Close()
	})
	pr.helpers.Go(func() {
		feed(write[0])
		write[0].Close()
	})
	pr.helpers.Go(func() {
		pr.stderrStart, _ = io.ReadAll(io.LimitReader(pr.stderr, maxStderr))
		_, _ = io.Copy(io.Discard, pr.stderr)
	})
	pr.timer = time.AfterFunc(p.Timeout, func() {
		pr.timedOut.Store(true)
		pr.stop()
	})
	pr.release = context.AfterFunc(ctx, pr.stop)
	return pr, nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		f.Close()
	}
}

// stop kills the process group, and gives what it has written a moment to be read.
func (pr *process) stop() {
	select {
	case <-pr.exited:
	default:
		killGroup(pr.cmd.Process)
	}
	time.AfterFunc(2*grace, func() { closeAll(pr.ours...) })
}

// finish waits for the process to end, and returns how it did.
func (pr *process) finish(overflowed bool) Outcome {
	if overflowed {
		pr.stop()
	}
	<-pr.exited
	pr.timer.Stop()
	pr.release()
	cutOff := time.AfterFunc(2*grace, func() { closeAll(pr.ours...) })
	pr.helpers.Wait()
	cutOff.Stop()
	closeAll(pr.ours...)

	outcome := Outcome{Stderr: string(pr.stderrStart)}
	switch state := pr.cmd.ProcessState; {
	case overflowed:
		outcome.Status, outcome.Detail = Died, pr.program.overflow()
	case pr.timedOut.Load():
		outcome.Status, outcome.Detail = TimedOut, fmt.Sprintf("it gave no answer in %v", pr.program.Timeout)
	case !state.Exited():
		outcome.Status, outcome.Detail = Died, "it was ended by "+state.String()
	case !state.Success():
		outcome.Status, outcome.Detail = Failed, fmt.Sprintf("it exited with status %d", state.ExitCode())
	}
	return outcome
}

func (p *Program) overflow() string {
	return fmt.Sprintf("it printed past the output limit of %d bytes", p.MaxOutput)
}
