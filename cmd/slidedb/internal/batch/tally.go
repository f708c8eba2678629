package batch

import (
	"context"
	"errors"
	"io"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
)

// ErrBadRecords ends a run in which some records could not be answered. Each has been reported.
var ErrBadRecords = errors.New("some records are bad")

// A tally follows the records of a run as they are handed in.
type tally struct {
	feed      input.Feed
	done, bad int
}

// count takes a chunk, and reports the faults in it.
func (t *tally) count(items, faults []input.Item) {
	for _, it := range faults {
		t.feed.Report(it)
	}
	t.done, t.bad = t.done+len(items), t.bad+len(faults)
	// Such boards are read long before they are answered, so the file's progress says little.
	if pipeline.Weight(items[len(items)-1].Solver) == pipeline.Full {
		t.feed.Screen.Status("Answered: " + report.Number(t.done))
	}
}

// write lets a run write its results, and fails with ErrBadRecords if it counts any.
func (t *tally) write(to output.Target, run func(io.Writer) error) error {
	err := to.Write(func(w io.Writer) error {
		err := run(w)
		if err == nil && t.bad > 0 && t.bad == t.done {
			return ErrBadRecords // with not one answer, an older file is better kept
		}
		return err
	})
	if err == nil && t.bad > 0 {
		return ErrBadRecords
	}
	return err
}

func endsRun(ctx context.Context, err error) bool { return ctx.Err() != nil || tables.EndsRun(err) }
