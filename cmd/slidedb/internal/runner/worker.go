package runner

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/family"
	"github.com/slidedb/slidedb/perm/board"
)

// driver is the other end of a worker. Its main.py describes what passes between them.
//
//go:embed driver/*.py
var driver embed.FS

// driverWords returns the arguments of Python that start the driver. Each module imports only those before it.
func driverWords() []string {
	source := func(module string) string {
		text, _ := driver.ReadFile("driver/" + module + ".py") // it is embedded
		return string(text)
	}
	words := []string{"-c", source("__init__")}
	for _, module := range []string{"wording", "solver", "advice", "main"} {
		words = append(words, module, source(module))
	}
	return append(words, "--")
}

// importTime is what an interpreter gets, beyond one Timeout, to start and import a module.
const importTime = 5 * time.Second

// A worker is a Python interpreter that has loaded a function.
type worker struct {
	*process
	mark    []byte // begins a reply, and is nothing that a function would print
	replies *bufio.Reader
	kind    string      // of the last reply
	goal    board.Board // the last that was sent
	ended   bool
}

func (p *Program) startWorker(ctx context.Context) (*worker, error) {
	file, expression := p.Function()
	file = cmp.Or(p.Module, file)
	if _, err := os.Stat(p.Path(file)); err != nil {
		return nil, &StartError{Name: p.Path(file), Err: errors.Unwrap(err)}
	}
	mark := "slidedb-" + strconv.FormatUint(rand.Uint64(), 36)
	python := *p
	python.AnswerFrom, python.Timeout = Both, max(p.Timeout, p.Timeout+importTime) // the sum may overflow
	// With -u, what a function has printed is not lost in a buffer when it is killed.
	command := slices.Concat(
		[]string{p.Name(), "-B", "-u", "-X", "utf8"},
		driverWords(),
		[]string{mark, file, expression, p.shape(), cmp.Or(p.Blank, "0")},
	)
	pr, err := python.start(ctx, command)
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
	if loaded.OutOfTime {
		return nil, cmp.Or(context.Cause(ctx), errOutOfTime)
	}
	if loaded.Status == TimedOut {
		loaded.Detail = fmt.Sprintf("it was still being imported after %v", python.Timeout)
	}
	failure := &StartError{Name: p.Python, Err: errors.New(loaded.Detail), Stderr: loaded.Stderr, Advice: loaded.Advice}
	if w.kind == "ran" || loaded.Status == TimedOut {
		failure.Obstacle = RunsOnImport
	}
	return nil, cmp.Or(context.Cause(ctx), error(failure))
}

// send writes boards in the background, so that neither side waits for the other.
func (w *worker) send(tasks []Task) {
	goal := w.goal
	w.goal = tasks[len(tasks)-1].Goal
	w.helpers.Go(func() {
		out := bufio.NewWriter(w.process)
		for _, t := range tasks {
			lines := out.AvailableBuffer()
			if t.Goal != goal {
				goal = t.Goal
				lines = w.program.appendArgument(fmt.Appendf(lines, "G%d ", goal.Size().Columns()), goal)
			}
			lines = w.program.appendArgument(append(lines, 'B'), t.Board)
			if _, err := out.Write(lines); err != nil {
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

// appendArgument appends the rest of a line from which the driver makes a board.
func (p *Program) appendArgument(dst []byte, b board.Board) []byte {
	if p.shape() == "text" {
		dst = append(dst, bytes.ReplaceAll(p.appendBoard(nil, b), []byte{'\n'}, []byte{0})...)
		return append(dst, '\n')
	}
	for cell := range b.Size().Cells() {
		dst = strconv.AppendInt(append(dst, ' '), int64(b.At(cell)), 10)
	}
	return append(dst, '\n')
}

// receive returns the outcome of the next board that was sent.
func (w *worker) receive() (outcome Outcome) {
	const mostDetail = 300 // bytes of an exception's message

	start := awake()
	w.timer.reset(w.program.Timeout)
	var printed ends
	var advice string
	text, err := w.readReply(&printed)
	for err == nil && strings.HasPrefix(w.kind, "advice") {
		if w.kind != "advice-if-printed" || len(bytes.TrimSpace(printed.text)) > 0 {
			advice = w.program.adviseExpression(text)
		}
		text, err = w.readReply(&printed)
	}
	if err == nil && w.program.MaxMemory > 0 && w.program.tooMuch(family.Peak(w.child.pid())) {
		w.exceed(OutOfMemory)
	}
	switch {
	case err != nil || !w.timer.stop() || w.exceeded.Load() != 0:
		w.ended = true
		outcome = w.finish(errors.Is(err, bufio.ErrTooLong))
		if outcome.Answered() {
			outcome.Status, outcome.Detail = Died, cmp.Or(outcome.Detail, "it exited")+" before the function returned"
		}
		outcome.IgnoredStdin = false
	case w.kind == "returned":
		outcome.Output, outcome.Advice = text, advice
	default:
		outcome.Status, outcome.Advice = Raised, advice
		outcome.Detail = strings.ToValidUTF8(text[:min(len(text), mostDetail)], "")
	}
	outcome.Stderr, outcome.Time = strings.TrimRight(printed.String(), "\n"), awake()-start
	return outcome
}

// readReply returns the text of the next reply, and copies all that comes before it.
func (w *worker) readReply(printed io.Writer) (string, error) {
	const mostOtherReply = 1 << 20 // bytes of advice or of an exception that are kept
	for {
		line, err := w.replies.ReadSlice('\n')
		if header, isReply := bytes.CutPrefix(line, w.mark); isReply {
			kind, count, _ := strings.Cut(strings.TrimSpace(string(header)), " ")
			length, _ := strconv.Atoi(count)
			w.kind = kind
			kept := min(length, mostOtherReply)
			if kind == "returned" {
				if length > w.program.MaxOutput {
					return "", bufio.ErrTooLong
				}
				kept = length
			}
			var text strings.Builder
			_, err := io.CopyN(&text, w.replies, int64(kept))
			if err == nil {
				_, err = w.replies.Discard(length - kept)
			}
			return text.String(), err
		}
		_, _ = printed.Write(line)
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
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
