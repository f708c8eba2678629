package illustrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/picture"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
)

// Search is batch.Search, with a picture of the tree unless f is nil.
func (f *File) Search(format output.Format, o batch.SearchOptions) batch.Question {
	if f == nil {
		return batch.Search(format, o)
	}
	return illustrated{
		Question: batch.Search(format, o),
		admit:    admitOne,
		draw:     func(ctx context.Context, items []input.Item) error { return f.drawTree(ctx, &items[0], o) },
	}
}

// drawTree runs the search for itself, which takes the same course as the one that is printed.
func (f *File) drawTree(ctx context.Context, it *input.Item, o batch.SearchOptions) error {
	searcher := search.New(it.Solver.Goal(), it.Solver.Metric(), o.Method)
	searcher.Limits = o.Limits
	searcher.Trace = search.Trace{Tree: true, Expansions: cmp.Or(o.Expansions, picture.MostReadable)}
	result, searchErr := searcher.Search(ctx, it.Board)
	// The first steps of a search that is too hard to finish are still worth drawing.
	gaveUp := errors.Is(searchErr, search.ErrLimit) || errors.Is(searchErr, search.ErrTimeLimit)
	gaveUpLater := gaveUp && o.Expansions > 0 && result.Expanded > o.Expansions
	switch {
	case errors.Is(searchErr, search.ErrTreeSize):
		return fmt.Errorf("%w; lower --expansions", searchErr)
	case searchErr != nil && !gaveUpLater:
		return searchErr
	}

	drawn := picture.Search{
		Goal: it.Solver.Goal(), Metric: it.Solver.Metric(), Notation: it.Notation,
		Method: o.Method, Tree: result.Tree, Partial: result.Tree.Expansions() < result.Expanded,
	}
	if o.Expansions == 0 {
		drawn = drawn.Readable()
	}
	p, err := picture.Tree(drawn)
	if err != nil {
		return fmt.Errorf("--picture, with --expansions %d: %w", drawn.Tree.Expansions(), err)
	}
	if err := f.save(p); err != nil {
		return err
	}
	if o.Expansions == 0 && drawn.Partial {
		f.Screen.Warn("The whole tree is too large to read, so the picture shows the first %d of %s expansions. "+
			"Choose how many with --expansions.",
			drawn.Tree.Expansions(), report.Number(result.Expanded))
	}
	if gaveUpLater {
		f.Screen.Warn("The picture is drawn, but with no solution marked, since the search gives up later.")
	}
	return nil
}
