// Package batch answers boards on all cores, and prints the answers in order.
package batch

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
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

// A Batch is a Question whose answers are text. Around each it puts the fields that the feed
// keeps and, in CSV, whichever columns of its record.Meaning the Header lacks.
type Batch struct {
	NewAnswerer func(w io.Writer) Answerer
	Header      string   // of a CSV file
	Fields      []string // those that an answer may have, whose names a kept field cannot take
	Weight      int      // of the question on a 3x3 board, for the pipeline
	Inline      bool     // one board at a time, so that an Answerer may also write to w
}

// One prints the answer for a board that was given alone.
func (b Batch) One(ctx context.Context, to output.Target, it input.Item) error {
	return to.Write(func(w io.Writer) error {
		r := &run{Batch: b, format: to.Format}
		var text []byte
		if to.Format == output.CSV {
			r.chooseColumns(record.MeaningOf(it.Solver, it.Notation))
			text = []byte(r.first)
		}
		text, err := r.appendAnswer(ctx, text, b.NewAnswerer(w), []input.Item{it})
		if err == nil {
			_, err = w.Write(append(text, '\n'))
		}
		return err
	})
}

// All prints the answer for each board of a feed. A bad record keeps its place.
func (b Batch) All(ctx context.Context, to output.Target, feed input.Feed) error {
	if len(feed.Keep) > 0 && (to.Format == output.Moves || to.Format == output.Length) {
		return fmt.Errorf("the format %s has no place for kept fields", to.Format)
	}
	r := &run{Batch: b, frame: frameOf(to.Format), format: to.Format, tally: tally{feed: feed}}
	r.kept = record.KeptNames(feed.Keep, b.Fields)
	if to.Format == output.CSV {
		r.chooseColumns(record.Meaning{}) // for a feed with no records
		feed = feed.Previewed(record.MeaningAmong(strings.Split(b.Header, ",")), func(m record.Meaning) error {
			r.chooseColumns(m)
			return nil
		})
	}
	workers := pipeline.Cores()
	if b.Inline {
		workers = pipeline.Inline
	}
	return r.write(to, func(w io.Writer) error {
		r.out = w
		p := pipeline.New(ctx, workers, func() pipeline.Job[input.Item] { return &job{run: r, answer: b.NewAnswerer(w)} })
		feedErr := feed.Each(p.Context(), p.Flush, func(it *input.Item) error {
			return p.Add(it, max(b.Weight, pipeline.Weight(it.Solver)))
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

func frameOf(format output.Format) frame {
	switch format {
	case output.Text:
		return frame{before: "\n", after: "\n"}
	case output.JSON:
		return frame{first: "[\n", before: ",\n", last: "\n]\n"}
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

	kept    []string       // the names of the kept fields
	meaning record.Meaning // the last columns of CSV
	badRow  string         // what stands for a bad record in CSV, after its kept fields
}

// chooseColumns settles the header of a CSV file whose rows must state m.
func (r *run) chooseColumns(m record.Meaning) {
	columns := strings.Split(r.Header, ",")
	r.meaning = m.Without(record.MeaningAmong(columns))
	columns = append(columns, r.meaning.Columns()...)
	r.first = string(record.AppendKeptHeader(nil, r.kept)) + strings.Join(columns, ",") + "\n"

	bad := make([]string, len(columns))
	bad[slices.Index(columns, "solvable")] = "error"
	r.badRow = strings.Join(bad, ",")
}

// appendAnswer appends the record of the first item.
func (r *run) appendAnswer(ctx context.Context, dst []byte, answer Answerer, items []input.Item) ([]byte, error) {
	it := &items[0]
	if it.Kept == nil && r.meaning == (record.Meaning{}) {
		return answer(ctx, dst, items)
	}
	start := len(dst)
	dst, err := answer(ctx, r.appendKept(dst, it), items)
	switch {
	case err != nil:
	case r.format == output.CSV:
		dst = r.meaning.AppendCSV(dst, it.Solver, it.Notation)
	case r.format == output.JSON || r.format == output.JSONL:
		dst = it.Kept.InsertJSON(dst, start, r.kept)
	}
	return dst, err
}

// appendKept appends the kept fields, in the formats that have them before the answer.
func (r *run) appendKept(dst []byte, it *input.Item) []byte {
	switch r.format {
	case output.CSV:
		dst = it.Kept.AppendCSV(dst)
	case output.Text:
		for i, value := range it.Kept {
			dst = fmt.Appendf(dst, "# %s: %s\n", record.Printable(r.feed.Keep[i]), record.Printable(value.Text))
		}
	}
	return dst
}

// appendBad appends what keeps the place of a bad record.
func (r *run) appendBad(dst []byte, it *input.Item) ([]byte, error) {
	switch r.format {
	case output.JSON, output.JSONL:
		longer, err := record.AppendJSON(dst, record.Bad{Error: r.feed.Describe(it.Err), Line: it.Line})
		return it.Kept.InsertJSON(longer, len(dst), r.kept), err
	case output.CSV:
		return append(r.appendKept(dst, it), r.badRow...), nil
	}
	return append(r.appendKept(dst, it), "error"...), nil
}

func (r *run) finish() error {
	text := r.last
	if r.done == 0 {
		text = r.first + text
	}
	_, err := io.WriteString(r.out, text)
	return err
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
			text, it.Err = j.appendAnswer(ctx, start, j.answer, items[i:])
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

// mostSpareText keeps a spare job from holding on to the millions of moves of a large board.
const mostSpareText = 4 << 20

func (j *job) HandIn(items []input.Item) error {
	text := j.text
	if j.done == 0 {
		text = append([]byte(j.first), bytes.TrimPrefix(text, []byte(j.before))...)
	}
	j.count(items, j.faults)
	_, err := j.out.Write(text)
	if cap(j.text) > mostSpareText {
		j.text, j.answer = nil, j.NewAnswerer(j.out)
	}
	return err
}
