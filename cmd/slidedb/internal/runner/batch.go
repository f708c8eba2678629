package runner

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"time"

	"github.com/slidedb/slidedb/perm/board"
)

// A Batch is one run of a program on many boards: a board a line in, an answer a line out.
type Batch struct {
	ctx     context.Context
	process *process
	lines   *bufio.Scanner
	waiting bool          // whether the time-out is ticking
	waited  time.Duration // for the next answer
	atEOF   bool          // whether stdout has closed
	end     *Outcome      // what every board gets once the answers have run out
}

// Start runs the program. It writes all the boards without waiting for answers, and then
// closes stdin. The caller must Close the Batch.
func (p *Program) Start(ctx context.Context, tasks iter.Seq[Task]) (*Batch, error) {
	arguments, err := p.batchArguments(tasks)
	if err != nil {
		return nil, err
	}
	pr, err := p.start(ctx, arguments)
	if err != nil {
		return nil, err
	}
	pr.feed(func(stdin io.Writer) {
		w, template := bufio.NewWriterSize(stdin, 64<<10), lines(p.Stdin)
		for t := range tasks {
			if _, err := w.Write(p.appendFilled(w.AvailableBuffer(), template, t, "")); err != nil {
				return // it has ended
			}
		}
		_ = w.Flush()
	})
	b := &Batch{ctx: ctx, process: pr, waiting: true}
	b.lines = bufio.NewScanner(timedOutput{b})
	b.lines.Buffer(make([]byte, min(64<<10, oneMore(p.MaxOutput))), oneMore(p.MaxOutput))
	return b, nil
}

// batchArguments returns the command, which must be the same for every task.
func (p *Program) batchArguments(tasks iter.Seq[Task]) ([]string, error) {
	if !p.Uses("{goal}") && !p.Uses("{rows}") && !p.Uses("{columns}") {
		return p.Command, nil
	}
	arguments, goal := p.Command, board.Board{}
	for t := range tasks {
		if goal.IsZero() {
			arguments = p.arguments(t, "")
		} else if t.Goal != goal && !slices.Equal(arguments, p.arguments(t, "")) {
			return nil, ErrBatchGoals
		}
		goal = t.Goal
	}
	return arguments, nil
}

// timedOutput starts the time-out only when we have to wait, so that answers which have
// arrived cost nothing, and our own delays never count against the program.
type timedOutput struct{ *Batch }

func (b timedOutput) Read(buffer []byte) (int, error) {
	if !b.waiting {
		b.waiting = true
		b.process.timer.reset(b.process.program.Timeout)
	}
	start := awake()
	n, err := b.process.answers.Read(buffer)
	b.waited, b.atEOF = b.waited+awake()-start, err != nil
	return n, err
}

// Next returns the outcome for the next board. An error means that ctx ended.
func (b *Batch) Next() (Outcome, error) {
	if b.end != nil {
		return *b.end, nil
	}
	b.waited = 0
	scanned := b.lines.Scan()
	if scanned && !b.atEOF {
		if b.waiting {
			b.waiting = false
			b.process.timer.stop()
		}
		return Outcome{Output: b.lines.Text(), Time: b.waited}, nil
	}

	last := b.process.finish(errors.Is(b.lines.Err(), bufio.ErrTooLong))
	end := last
	if end.Status == Finished {
		end.Detail = "it exited"
	}
	if end.Answered() {
		end.Status, end.Detail = Died, end.Detail+" before answering this board"
	}
	end.Time, b.end = 0, &end
	if scanned { // a last line with no newline, which is whole only if the program was not cut short
		last.Output = b.lines.Text()
	} else {
		last = end
	}
	last.Time = b.waited
	return last, context.Cause(b.ctx)
}

// HasMore reports whether the program prints a further line, without waiting long for one.
func (b *Batch) HasMore() bool {
	if b.end != nil {
		return false
	}
	b.waiting = true
	b.process.timer.reset(200 * time.Millisecond)
	return b.lines.Scan() && len(bytes.TrimSpace(b.lines.Bytes())) > 0
}

// Close kills the program if it is still running.
func (b *Batch) Close() {
	if b.end == nil {
		b.process.stop()
		b.end = new(b.process.finish(false))
	}
}
