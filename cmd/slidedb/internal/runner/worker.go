package runner

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"time"
)

// driver is the other end of a worker, and describes what passes between them.
//
//go:embed driver.py
var driver string

// importTime is what an interpreter gets, beyond one Timeout, to start and import a module.
const importTime = 5 * time.Second

// A worker is a Python interpreter that has loaded a function.
type worker struct {
	*process
	mark    []byte // begins a reply, and is nothing that a function would print
	replies *bufio.Reader
	kind    string // of the last reply
	ended   bool
}

func (p *Program) startWorker(ctx context.Context) (*worker, error) {
	file, name := p.Function()
	if _, err := os.Stat(p.Path(file)); err != nil {
		return nil, &StartError{Name: p.Path(file), Err: errors.Unwrap(err)}
	}
	mark := "slidedb-" + strconv.FormatUint(rand.Uint64(), 36)
	python := *p
	python.AnswerFrom, python.Timeout = Both, max(p.Timeout, p.Timeout+importTime) // the sum may overflow
	pr, err := python.start(ctx, []string{interpreter, "-B", "-X", "utf8", "-c", driver, mark, file, name, p.shape(), cmp.Or(p.Blank, "0")})
	if err != nil {
		return nil, err
	}
	w := &worker{process: pr, mark: []byte(mark), replies: bufio.NewReader(&pr.answers)}
	loaded := w.receive()
	if loaded.Status == Finished {
		python.Timeout = p.Timeout
		return w, nil
	}
	w.close()
	if loaded.Status == TimedOut {
		loaded.Detail = fmt.Sprintf("it was still being imported after %v", python.Timeout)
	}
	failure := &StartError{Name: p.Python, Err: errors.New(loaded.Detail), Stderr: loaded.Stderr}
	if w.kind == "ran" || loaded.Status == TimedOut {
		failure.Obstacle = RunsOnImport
	}
	return nil, cmp.Or(context.Cause(ctx), error(failure))
}

// send writes boards in the background, so that neither side waits for the other.
func (w *worker) send(tasks []Task) {
	w.helpers.Go(func() {
		out := bufio.NewWriter(w.process)
		for _, t := range tasks {
			if _, err := out.Write(w.program.appendRequest(out.AvailableBuffer(), t)); err != nil {
				return // it has ended
			}
		}
		_ = out.Flush()
	})
}

// shape says what a function is given for a board.
func (p *Program) shape() string {
	switch p.Style {
	case "":
		return "tuple"
	case Grid:
		return "grid"
	}
	return "text"
}

func (p *Program) appendRequest(dst []byte, t Task) []byte {
	if p.shape() == "text" {
		return append(append(dst, bytes.ReplaceAll(p.appendBoard(nil, t.Board), []byte{'\n'}, []byte{0})...), '\n')
	}
	size := t.Board.Size()
	dst = strconv.AppendInt(dst, int64(size.Columns()), 10)
	for cell := range size.Cells() {
		dst = strconv.AppendInt(append(dst, ' '), int64(t.Board.At(cell)), 10)
	}
	return append(dst, '\n')
}

// receive returns the outcome of the next board that was sent.
func (w *worker) receive() (outcome Outcome) {
	start := time.Now()
	w.timer.Reset(w.program.Timeout)
	var printed ends
	text, err := w.readReply(&printed)
	if err == nil && w.program.MaxMemory > 0 && w.program.tooMuch(peak(w.cmd.Process.Pid)) {
		w.exceed(OutOfMemory)
	}
	switch {
	case err != nil || !w.timer.Stop() || w.exceeded.Load() != 0:
		w.ended = true
		if outcome = w.finish(errors.Is(err, bufio.ErrTooLong)); outcome.Answered() {
			outcome.Status, outcome.Detail = Died, cmp.Or(outcome.Detail, "it exited")+" before the function returned"
		}
		outcome.IgnoredStdin = false
	case w.kind == "returned":
		outcome.Output = text
	default:
		outcome.Status, outcome.Detail = Raised, strings.ToValidUTF8(text[:min(len(text), 300)], "")
	}
	outcome.Stderr, outcome.Time = strings.TrimRight(printed.String(), "\n"), time.Since(start)
	return outcome
}

// readReply returns the text of the next reply, and copies all that comes before it.
func (w *worker) readReply(printed io.Writer) (string, error) {
	for {
		line, err := w.replies.ReadSlice('\n')
		if header, isReply := bytes.CutPrefix(line, w.mark); isReply {
			kind, count, _ := strings.Cut(strings.TrimSpace(string(header)), " ")
			length, _ := strconv.Atoi(count)
			if w.kind = kind; kind == "returned" && length > w.program.MaxOutput {
				return "", bufio.ErrTooLong
			}
			var text strings.Builder
			_, err := io.CopyN(&text, w.replies, int64(length))
			return text.String(), err
		}
		if _, _ = printed.Write(line); err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return "", err
		}
	}
}

// close ends a worker, if there is one and it has not ended.
func (w *worker) close() {
	if w != nil && !w.ended {
		w.ended = true
		w.stop()
		w.finish(false)
	}
}
