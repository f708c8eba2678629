package batch

import (
	"cmp"
	"context"
	"io"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/export"
	"github.com/slidedb/slidedb/perm/board"
)

// An Export is the Question whose answers are the rows of package export.
type Export struct {
	export.Options
	KeepPlaces bool                   // whether a bad record gets an empty row
	NewGoal    func(goal board.Board) // if set, is told each goal that is not the one before
}

// solveExport returns the Export whose rows have the fields of solve's records.
func solveExport(notation board.Notation) Export {
	return Export{KeepPlaces: true, Options: export.Options{
		Columns: []string{"board", "goal", "solvable", "distance", "solution", "length", "lower_bound"},
		Format:  export.Parquet, Notation: notation, IncludeUnsolvable: true,
	}}
}

// One writes the row of a board that was given alone.
func (e Export) One(ctx context.Context, to output.Target, it input.Item) error {
	return e.All(ctx, to, Listed(it.Solver, []board.Board{it.Board}, to.Screen))
}

// All writes the rows of a feed.
func (e Export) All(ctx context.Context, to output.Target, feed input.Feed) error {
	r := &exportRun{Export: e, tally: tally{feed: feed}}
	return r.write(to, func(w io.Writer) error {
		p := pipeline.New(ctx, pipeline.Cores(), func() pipeline.Job[input.Item] { return &exportJob{exportRun: r} })
		var solver *lookup.Solver
		err := feed.Each(p.Context(), p.Flush, func(it *input.Item) (err error) {
			if r.out == nil && (it.Err == nil || e.KeepPlaces) { // the columns may depend on the size
				if r.out, err = export.NewWriter(w, it.Board.Size(), e.Options); err != nil {
					return err
				}
			}
			if it.Err == nil && it.Solver != solver && e.NewGoal != nil {
				solver = it.Solver
				e.NewGoal(solver.Goal())
			}
			return p.Add(*it, max(light, pipeline.Weight(it.Board.Size())))
		})
		if err = cmp.Or(p.Wait(), err); err != nil {
			return err
		}
		if r.out == nil && r.done == 0 {
			r.out, err = export.NewWriter(w, board.Size{}, e.Options)
		}
		if r.out == nil {
			return err
		}
		return r.out.Close()
	})
}

// light is the weight of a row, whose values take more memory than their text.
const light = 4

type exportRun struct {
	Export
	tally
	out *export.Writer // from the first item that needs it on
}

type exportJob struct {
	*exportRun
	rows   export.Rows
	added  bool
	faults []input.Item
}

func (j *exportJob) Work(ctx context.Context, items []input.Item) error {
	j.added, j.faults = j.KeepPlaces, j.faults[:0]
	for _, it := range items {
		if it.Err == nil {
			j.added, it.Err = true, j.out.Add(ctx, &j.rows, it.Solver, it.Board)
		}
		if it.Err == nil {
			continue
		} else if endsRun(ctx, it.Err) {
			return it.Err
		}
		if j.faults = append(j.faults, it); j.KeepPlaces {
			_ = j.out.Add(ctx, &j.rows, nil, board.Board{}) // which cannot fail
		}
	}
	return nil
}

func (j *exportJob) HandIn(items []input.Item) error {
	if j.count(items, j.faults); !j.added {
		return nil
	}
	return j.out.Write(&j.rows)
}
