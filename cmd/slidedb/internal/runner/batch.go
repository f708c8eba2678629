package runner

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"iter"

	"github.com/slidedb/slidedb/perm/board"
)

// A Batch is one run of a program on many boards: a board a line in, an answer a line out.
type Batch struct {
	ctx     context.Context
	process *process
	lines   *bufio.Scanner
	waiting bool     // whether the time-out is ticking
	atEOF   bool     // whether stdout has closed
	end     *Outcome // what every board gets once the answers have run out
}

// Start runs the program. It writes all the boards without waiting for answers, and then
// closes stdin. The caller must Close the Batch.
func (p *Program) Start(ctx context.Context, boards iter.Seq[board.Board]) (*Batch, error) {
	pr, err := p.start(ctx, p.Command, func(stdin io.Writer) {
		w := bufio.NewWriterSize(stdin, 64<<10)
		for b := range boards {
			if _, err := w.Write(append(p.appendBoard(w.AvailableBuffer(), b), '\n')); err != nil {
				return // it has stopped reading
			}
		}
		_ = w.Flush()
	})
	if err != nil {
		return nil, err
	}
	b := &Batch{ctx: ctx, process: pr, waiting: true}
	b.lines = bufio.NewScanner(timedOutput{b})
	b.lines.Buffer(make([]byte, min(64<<10, p.MaxOutput+1)), p.MaxOutput+1)
	return b, nil
}

// timedOutput starts the time-out only when we have to wait, so that answers which have
// arrived cost nothing, and our own delays never count against the program.
type timedOutput struct{ *Batch }

func (b timedOutput) Read(buffer []byte) (int, error) {
	if !b.waiting {
		b.waiting = true
		b.process.timer.Reset(b.process.program.Timeout)
	}
	n, err := b.process.stdout.Read(buffer)
	b.atEOF = err != nil
	return n, err
}

// Next returns the outcome for the next board. An error means that ctx ended.
func (b *Batch) Next() (Outcome, error) {
	if b.end != nil {
		return *b.end, nil
	}
	scanned := b.lines.Scan()
	if scanned && !b.atEOF {
		if b.waiting {
			b.waiting = false
			b.process.timer.Stop()
		}
		return Outcome{Output: b.lines.Text()}, nil
	}

	last := b.process.finish(errors.Is(b.lines.Err(), bufio.ErrTooLong))
	end := last
	if end.Status == Finished {
		end.Detail = "it exited"
	}
	if end.Status <= Failed {
		end.Status, end.Detail = Died, end.Detail+" before answering this board"
	}
	b.end = &end
	if scanned { // a last line with no newline, which is whole only if the program was not cut short
		last.Output = b.lines.Text()
		return last, context.Cause(b.ctx)
	}
	return end, context.Cause(b.ctx)
}

// HasMore reports whether the program prints a further line, without waiting long for one.
func (b *Batch) HasMore() bool {
	if b.end != nil {
		return false
	}
	b.waiting = true
	b.process.timer.Reset(grace)
	return b.lines.Scan() && len(bytes.TrimSpace(b.lines.Bytes())) > 0
}

// Close kills the program if it is still running.
func (b *Batch) Close() {
	if b.end == nil {
		b.process.stop()
		b.end = new(b.process.finish(false))
	}
}
