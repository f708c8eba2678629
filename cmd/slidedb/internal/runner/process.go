package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
)

// A process is a running program, with its streams and its limits.
type process struct {
	program *Program
	child   child

	stdin        *os.File
	unread       *os.File     // the program's end of stdin, in which we can see what it left
	written      atomic.Int64 // to stdin
	answers, log pipe         // stdout and stderr, unless the program's AnswerFrom says otherwise
	logged       ends

	exited  chan struct{}
	exit    confine.Exit  // set by then
	ran     time.Duration // likewise
	helpers sync.WaitGroup

	timer    *alarm        // stops the process when an answer has taken too long
	total    *alarm        // stops it when the TotalTime has run out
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
		pr.child, err = p.spawn(arguments, read[0], stdout, stderr)
	}
	if err != nil {
		closeAll(write[0], read[0], read[1], read[2])
		return nil, err
	}

	started := awake()
	pr.helpers.Go(func() {
		pr.exit = pr.child.wait()
		pr.ran = awake() - started
		close(pr.exited)
		pr.answers.exited()
		pr.log.exited()
	})
	pr.helpers.Go(func() { _, _ = io.Copy(&pr.logged, &pr.log) })
	if p.MaxMemory > 0 {
		pr.helpers.Go(pr.watchMemory)
	}
	pr.timer = newAlarm(p.Timeout, func() { pr.exceed(TimedOut) })
	pr.total = newAlarm(p.timeLeft(), func() { pr.exceed(pastTotalTime) })
	pr.release = context.AfterFunc(ctx, pr.stop)
	return pr, nil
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

// stop kills the process and its descendants.
func (pr *process) stop() {
	pr.child.kill()
	pr.hangUpSoon()
}

// hangUpSoon ends the wait for output that a child outside the group holds open.
func (pr *process) hangUpSoon() *alarm {
	return newAlarm(drain, func() { closeAll(pr.answers.file, pr.log.file) })
}

// finish waits for the process to end and its output to drain, kills what is left of its
// group, and returns how it ended.
func (pr *process) finish(overflowed bool) Outcome {
	if overflowed {
		pr.exceeded.CompareAndSwap(0, uint32(Overflowed))
		pr.child.kill()
	}
	<-pr.exited
	pr.timer.stop()
	pr.total.stop()
	pr.stdin.Close()
	hangUp := pr.hangUpSoon()
	pr.helpers.Wait()
	hangUp.stop()
	pr.release()
	pr.child.close()
	defer closeAll(pr.unread, pr.answers.file, pr.log.file)

	outcome := Outcome{Stderr: pr.logged.String(), Time: pr.ran}
	status, limit := pr.exit.Status, Status(pr.exceeded.Load())
	switch {
	case limit != Finished:
		outcome.exceed(pr.program, limit)
		outcome.IgnoredStdin = limit == TimedOut && pr.ignoredStdin()
	case pr.program.tooMuch(pr.exit.Peak):
		outcome.exceed(pr.program, OutOfMemory)
	case status.Signaled():
		outcome.Status, outcome.Detail = Died, "it was ended by signal: "+status.Signal().String()
	case status.ExitStatus() != 0:
		outcome.Status, outcome.Detail = Failed, fmt.Sprintf("it exited with status %d", status.ExitStatus())
	}
	return outcome
}

func (pr *process) ignoredStdin() bool {
	left, _ := io.Copy(io.Discard, pr.unread) // our end is closed, so this does not wait
	return left > 0 && left == pr.written.Load()
}
