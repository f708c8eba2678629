// Package illustrate adds a picture to what a command prints. The picture comes first, so that
// one which cannot be drawn is refused before any output.
package illustrate

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/picture"
)

// The extensions, each of which names a way to write a picture.
const (
	SVG  = ".svg"
	TikZ = ".tex"
	DOT  = ".dot" // for trees only
)

// A File is where a picture goes.
type File struct{ output.Target }

// save writes a picture whole or not at all, in the way that the file's extension names.
func (f *File) save(p *picture.Picture) (err error) {
	var text string
	switch output.Extension(f.Path) {
	case TikZ:
		text, err = p.TikZ()
	case DOT:
		text = p.DOT()
	default:
		text = p.SVG()
	}
	if err != nil {
		return fmt.Errorf("%w; draw less, or give --picture a name that ends in %s", err, SVG)
	}
	return f.Write(func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// An illustrated is a Question that sees all its boards before it answers any.
type illustrated struct {
	batch.Question
	admit func(items []input.Item) error // is asked as each is read, so that it can end a long file early
	draw  func(ctx context.Context, items []input.Item) error
}

func (q illustrated) One(ctx context.Context, to output.Target, it input.Item) error {
	if err := q.draw(ctx, []input.Item{it}); err != nil {
		return err
	}
	return q.Question.One(ctx, to, it)
}

func (q illustrated) All(ctx context.Context, to output.Target, feed input.Feed) error {
	var items []input.Item
	err := feed.Each(ctx, nil, func(it *input.Item) error {
		if it.Err != nil {
			feed.Report(*it)
			return batch.ErrBadRecords
		}
		items = append(items, *it)
		return q.admit(items)
	})
	if err != nil {
		return err
	}
	if err := q.draw(ctx, items); err != nil {
		return err
	}
	feed.Each = func(_ context.Context, _ func(), visit func(*input.Item) error) error {
		for i := range items {
			if err := visit(&items[i]); err != nil {
				return err
			}
		}
		return nil
	}
	return q.Question.All(ctx, to, feed)
}

func admitOne(items []input.Item) error {
	if len(items) > 1 {
		return errors.New("--picture draws the steps or the search of one board, but there are more")
	}
	return nil
}
