// Package batch answers boards on all cores, and prints the answers in order.
package batch

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
)

// A Question is put to a board that was given alone, or to each of a feed.
type Question interface {
	One(ctx context.Context, to output.Target, it input.Item) error
	All(ctx context.Context, to output.Target, feed input.Feed) error
}

// An Answerer appends the answer for the first of some items in the chosen format, less the
// last newline. It will be asked next about those of the rest that are no bad records. It is
// used by one goroutine at a time.
type Answerer func(ctx context.Context, dst []byte, items []input.Item) ([]byte, error)

// A Batch is a Question whose answers are text.
type Batch struct {
	NewAnswerer func(w io.Writer) Answerer
	Header      string // of a CSV file
	Weight      int    // of the question on a 3x3 board, for the pipeline
	Inline      bool   // one board at a time, so that an Answerer may also write to w
}

// One prints the answer for a board that was given alone.
func (b Batch) One(ctx context.Context, to output.Target, it input.Item) error {
	return to.Write(func(w io.Writer) (err error) {
		var text []byte
		if to.Format == output.CSV {
			text = []byte(b.Header + "\n")
		}
		if text, err = b.NewAnswerer(w)(ctx, text, []input.Item{it}); err == nil {
			_, err = w.Write(append(text, '\n'))
		}
		return err
	})
}

// All prints the answer for each board of a feed. A bad record keeps its place.
func (b Batch) All(ctx context.Context, to output.Target, feed input.Feed) error {
	r := &run{Batch: b, frame: frameOf(to.Format, b.Header), format: to.Format, tally: tally{feed: feed}}
	return r.write(to, func(w io.Writer) error {
		workers := pipeline.Cores()
		if r.out = w; b.Inline {
			workers = pipeline.Inline
		}
		p := pipeline.New(ctx, workers, func() pipeline.Job[input.Item] { return &job{run: r, answer: b.NewAnswerer(w)} })
		feedErr := feed.Each(p.Context(), p.Flush, func(it *input.Item) error {
			return p.Add(*it, max(b.Weight, pipeline.Weight(it.Board.Size())))
		})
		err := p.Wait()
		if err == nil && (feedErr == nil || r.done > 0) {
			err = r.finish()
		}
		return cmp.Or(err, feedErr)
	})
}

// A frame is what a format puts around its records.
type frame struct{ first, before, after, last string }

func frameOf(format output.Format, header string) frame {
	switch format {
	case output.Text:
		return frame{before: "\n", after: "\n"}
	case output.JSON:
		return frame{first: "[\n", before: ",\n", last: "\n]\n"}
	case output.CSV:
		return frame{first: header + "\n", after: "\n"}
	}
	return frame{after: "\n"}
}

// A run is what the jobs of one batch share.
type run struct {
	Batch
	frame
	tally
	format output.Format
	out    io.Writer
}

// A job turns a chunk of boards into text.
type job struct {
	*run
	answer Answerer
	text   []byte
	faults []input.Item
}

func (j *job) Work(ctx context.Context, items []input.Item) (err error) {
	text := j.text[:0]
	j.faults = j.faults[:0]
	for i := 0; i < len(items) && err == nil; i++ {
		if j.before != "" {
			text = append(text, j.before...)
		}
		it, start := &items[i], text
		if it.Err == nil {
			text, it.Err = j.answer(ctx, start, items[i:])
		}
		if it.Err != nil {
			if endsRun(ctx, it.Err) {
				return it.Err
			}
			j.faults = append(j.faults, *it)
			text, err = j.appendBad(start, it)
		}
		if j.after != "" {
			text = append(text, '\n')
		}
	}
	j.text = text
	return err
}

// appendBad appends what keeps the place of a bad record.
func (r *run) appendBad(dst []byte, it *input.Item) ([]byte, error) {
	switch r.format {
	case output.JSON, output.JSONL:
		return record.AppendJSON(dst, record.Bad{Error: r.feed.Describe(it.Err), Line: it.Line})
	case output.CSV:
		before, after, _ := strings.Cut(r.Header, "solvable")
		return append(dst, strings.Repeat(",", strings.Count(before, ","))+"error"+strings.Repeat(",", strings.Count(after, ","))...), nil
	}
	return append(dst, "error"...), nil
}

func (j *job) HandIn(items []input.Item) error {
	text := j.text
	if j.done == 0 {
		text = append([]byte(j.first), bytes.TrimPrefix(text, []byte(j.before))...)
	}
	j.count(items, j.faults)
	_, err := j.out.Write(text)
	if cap(j.text) > 4<<20 { // a spare job must not keep the millions of moves of a large board
		j.text, j.answer = nil, j.NewAnswerer(j.out)
	}
	return err
}

func (r *run) finish() error {
	text := r.last
	if r.done == 0 {
		text = r.first + text
	}
	_, err := io.WriteString(r.out, text)
	return err
}
