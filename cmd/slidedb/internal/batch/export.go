package batch

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/lookup/export"
	"github.com/slidedb/slidedb/perm/board"
)

// An Export is the Question whose answers are the rows of package export.
type Export struct {
	export.Options
	AddMeaning bool // whether the Columns get goal, metric and notation where a row needs them
	KeepPlaces bool // whether a bad record gets an empty row

	// Known, unless nil, is a solution of the one board to be exported. The row's is no longer.
	Known board.Moves

	// NewPuzzle, if set, is shown each item whose Solver or notation is not that of the one before.
	NewPuzzle func(*input.Item)

	searching context.Context // if not nil, that of the searches in place of the run's
}

// solveExport returns the Export whose rows have the fields of solve's records.
func solveExport(known board.Moves) Export {
	return Export{AddMeaning: true, KeepPlaces: true, Known: known, Options: export.Options{
		Columns: []string{"board", "goal", "solvable", "distance", "solution", "length", "lower_bound"},
		Format:  export.Parquet, IncludeUnsolvable: true,
	}}
}

// One writes the row of a board that was given alone. The context ends only its search, which
// may still leave a row to write.
func (e Export) One(ctx context.Context, to output.Target, it input.Item) error {
	e.searching = ctx
	return e.All(context.WithoutCancel(ctx), to, ListedIn(it.Notation, it.Solver, []board.Board{it.Board}, to.Screen))
}

// All writes the rows of a feed.
func (e Export) All(ctx context.Context, to output.Target, feed input.Feed) error {
	r := &exportRun{Export: e, tally: tally{feed: feed}}
	present := record.MeaningAmong(e.Columns)
	addColumns := func(m record.Meaning) error {
		r.Columns = slices.Concat(e.Columns, m.Without(present).Columns())
		return nil
	}
	_ = addColumns(feed.Forced)
	if e.AddMeaning {
		feed = feed.Previewed(present, addColumns)
	}
	return r.write(to, func(w io.Writer) error {
		p := pipeline.New(ctx, pipeline.Cores(), func() pipeline.Job[input.Item] { return &exportJob{exportRun: r} })
		var last input.Item
		err := feed.Each(p.Context(), p.Flush, func(it *input.Item) error {
			if r.out == nil && (it.Err == nil || e.KeepPlaces) { // the columns may depend on the size
				if err := r.open(w, it.Board.Size()); err != nil {
					return err
				}
			}
			if e.NewPuzzle != nil && it.Err == nil && (it.Solver != last.Solver || it.Notation != last.Notation) {
				last = *it
				e.NewPuzzle(it)
			}
			return p.Add(it, max(rowWeight, pipeline.Weight(it.Solver)))
		})
		if err = cmp.Or(p.Wait(), err); err != nil {
			return err
		}
		if r.out == nil && r.done == 0 {
			err = r.open(w, board.Size{})
		}
		if r.out == nil {
			return err
		}
		return r.out.Close()
	})
}

// rowWeight is the least weight of a row, whose values take more memory than their text.
const rowWeight = 4

type exportRun struct {
	Export
	tally
	out *export.Writer // from the first item that needs it on
}

// open begins the file, with the kept fields as its first columns.
func (r *exportRun) open(w io.Writer, size board.Size) (err error) {
	own := slices.Clone(r.Columns)
	if slices.Contains(own, "cells") {
		for cell := range size.Cells() {
			own = append(own, "c"+strconv.Itoa(cell))
		}
	}
	var names []string
	for _, name := range record.KeptNames(r.feed.Keep, own) {
		names = append(names, *r.encode(record.Value{Text: name}))
	}
	r.out, err = export.NewWriter(w, size, r.Options, names...)
	return err
}

// encode returns users' text as the format needs it, or nil for a null.
func (r *exportRun) encode(value record.Value) *string {
	switch {
	case value.Null:
		return nil
	case r.Format == export.Parquet:
		return &value.Text
	case r.Format == export.JSONL:
		return new(string(value.AppendJSON(nil)))
	}
	return new(value.CSV())
}

type exportJob struct {
	*exportRun
	rows   export.Rows
	added  bool
	faults []input.Item
}

func (j *exportJob) Work(ctx context.Context, items []input.Item) error {
	if j.searching != nil {
		ctx = j.searching
	}
	j.added, j.faults = j.KeepPlaces, j.faults[:0]
	for _, it := range items {
		var kept []*string
		for _, value := range it.Kept {
			kept = append(kept, j.encode(value))
		}
		if it.Err == nil {
			j.added = true
			entry := export.Entry{Board: it.Board, Solver: it.Solver, Notation: it.Notation, Extra: kept, Known: j.Known}
			it.Err = j.out.Add(ctx, &j.rows, entry)
		}
		if it.Err == nil {
			continue
		}
		if endsRun(ctx, it.Err) {
			return it.Err
		}
		j.faults = append(j.faults, it)
		if j.KeepPlaces {
			_ = j.out.Add(ctx, &j.rows, export.Entry{Extra: kept}) // which cannot fail
		}
	}
	return nil
}

func (j *exportJob) HandIn(items []input.Item) error {
	j.count(items, j.faults)
	if !j.added {
		return nil
	}
	return j.out.Write(&j.rows)
}
