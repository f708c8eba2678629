package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An answerer appends the answer for one board in the chosen format, less the last
// newline. It is used by one goroutine at a time.
type answerer func(dst []byte, table *lookup.Table, b board.Board) ([]byte, error)

// A batch answers boards on all cores, and prints the answers in order.
type batch struct {
	newAnswerer func(ctx context.Context, w io.Writer) answerer
	header      string // of a CSV file
	chunkLen    int    // how many boards are worth a task of their own
	inline      bool   // one board at a time, so that an answerer may also write to w
}

// answer runs a batch on the board of the arguments, or on those of files or stdin.
func (a *app) answer(ctx context.Context, arguments []string, b batch) error {
	switch {
	case len(arguments) == 1 && arguments[0] == "-" && len(a.inputs) == 0:
		arguments = nil
	case len(arguments) > 0 && len(a.inputs) > 0:
		return errors.New("give either a board or -i, not both; each file needs an -i of its own")
	case len(arguments)+len(a.inputs) == 0 && isTerminal(os.Stdin):
		return errors.New("give a board, such as 867254301, or a file of boards with -i FILE")
	}
	in, err := a.source(ctx)
	if err != nil {
		return err
	}
	if len(arguments) == 0 {
		return a.answerAll(ctx, b, func(ctx context.Context, p *pipeline) error {
			in.beforeWait = p.flush
			return in.each(ctx, func(it item) error { return p.add(in.file, it) })
		})
	}

	it, err := in.argument(arguments)
	if err != nil {
		return err
	}
	return a.write(func(w io.Writer) error {
		var text []byte
		if a.format == csvFormat {
			text = []byte(b.header + "\n")
		}
		if text, err = b.newAnswerer(ctx, w)(text, it.table, it.board); err == nil {
			_, err = w.Write(append(text, '\n'))
		}
		return err
	})
}

// answerAll runs a batch on what feed adds to the pipeline.
func (a *app) answerAll(ctx context.Context, b batch, feed func(context.Context, *pipeline) error) error {
	p := &pipeline{app: a, batch: b, frame: frames(b.header)[a.format], spare: newSpares[*chunk]()}
	err := a.write(func(w io.Writer) error {
		p.out, p.jobs = w, newInOrder(ctx, fileWorkers())
		feedErr := feed(p.jobs.ctx, p)
		p.flush()
		err := p.jobs.wait()
		if err == nil && (feedErr == nil || p.printed > 0) {
			err = p.finish()
		}
		if err = cmp.Or(err, feedErr); err == nil && p.bad > 0 && p.bad == p.printed {
			return failed // with not one answer, an older file is better kept
		}
		return err
	})
	if err == nil && p.bad > 0 {
		return failed
	}
	return err
}

// A frame is what a format puts around its records.
type frame struct{ first, before, after, last string }

func frames(header string) map[format]frame {
	return map[format]frame{
		textFormat:  {before: "\n", after: "\n"},
		jsonFormat:  {first: "[\n", before: ",\n", last: "\n]\n"},
		jsonlFormat: {after: "\n"},
		csvFormat:   {first: header + "\n", after: "\n"},
		movesFormat: {after: "\n"},
	}
}

// A pipeline gathers items into chunks, which are answered side by side and printed in turn.
type pipeline struct {
	*app
	batch
	frame
	jobs inOrder
	out  io.Writer

	filling      *chunk
	spare        spares[*chunk]
	printed, bad int // records
}

type chunk struct {
	file   string
	items  []item
	answer answerer
	text   []byte
	bad    []item
}

func (p *pipeline) add(file string, it item) error {
	if p.filling == nil {
		if p.filling = p.spare.take(); p.filling == nil {
			p.filling = &chunk{answer: p.newAnswerer(p.jobs.ctx, p.out)}
		}
		p.filling.file = file
	}
	p.filling.items = append(p.filling.items, it)
	// One board of 12 cells is as much work as thousands of smaller ones.
	large := it.board.Size().Cells() > 10 && len(p.filling.items) >= 64
	if len(p.filling.items) < p.chunkLen && !p.inline && !large {
		return nil
	}
	p.flush()
	return context.Cause(p.jobs.ctx)
}

// flush sends off the chunk being filled, so that its answers come without more input.
func (p *pipeline) flush() {
	c := p.filling
	if p.filling = nil; c == nil {
		return
	}
	run := p.jobs.start
	if p.inline {
		run = p.jobs.do
	}
	run(func() error { return p.work(c) }, func() error { return p.emit(c) })
}

// work answers a chunk. An error ends the run.
func (p *pipeline) work(c *chunk) (err error) {
	c.text, c.bad = c.text[:0], c.bad[:0]
	for i := 0; i < len(c.items) && err == nil; i++ {
		c.text = append(c.text, p.before...)
		it, start := &c.items[i], c.text
		if it.err == nil {
			c.text, it.err = c.answer(start, it.table, it.board)
		}
		if it.err != nil {
			if !isBadRecord(it.err) {
				return it.err
			}
			c.bad = append(c.bad, *it)
			c.text, err = p.appendBad(start, *it)
		}
		if p.after != "" {
			c.text = append(c.text, '\n')
		}
	}
	return err
}

// appendBad appends what keeps the place of a bad record.
func (p *pipeline) appendBad(dst []byte, it item) ([]byte, error) {
	switch p.format {
	case jsonFormat, jsonlFormat:
		return record.AppendJSON(dst, record.Bad{Error: describe(it.err), Line: it.line})
	case csvFormat:
		before, after, _ := strings.Cut(p.header, "solvable")
		return append(dst, strings.Repeat(",", strings.Count(before, ","))+"error"+strings.Repeat(",", strings.Count(after, ","))...), nil
	}
	return append(dst, "error"...), nil
}

func (p *pipeline) emit(c *chunk) error {
	for _, it := range c.bad {
		p.warnOfRecord(c.file, it)
	}
	text := c.text
	if p.printed == 0 {
		text = append([]byte(p.first), bytes.TrimPrefix(text, []byte(p.before))...)
	}
	_, err := p.out.Write(text)
	p.printed, p.bad = p.printed+len(c.items), p.bad+len(c.bad)
	c.items = c.items[:0]
	p.spare.keep(c)
	return err
}

func (p *pipeline) finish() error {
	text := p.last
	if p.printed == 0 {
		text = p.first + text
	}
	_, err := io.WriteString(p.out, text)
	return err
}
