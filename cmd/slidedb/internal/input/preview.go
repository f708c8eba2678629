package input

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// ErrNoColumn is wrapped by the error for a record whose row could not say what it means.
var ErrNoColumn = errors.New("the rows before it were written with no column for that")

// previewBytes is about how much a Preview holds back: some 25,000 small boards.
const previewBytes = 3 << 20

// heldLen is how many records are held in one piece. One growing slice would be copied many times.
const heldLen = 512

// A Preview chooses the last columns of a table: goal, metric and notation, where some record
// has other than the default. The header has to come first, so it holds records back until the
// input ends. If the input is long, or stalls, it stops waiting, and then also chooses what the
// records so far have a field for. A later record that needs yet another column becomes a bad one.
//
// T is an Item, or something that holds one.
type Preview[T any] struct {
	item  func(*T) *Item
	begin func(record.Meaning) error
	visit func(*T) error

	held            [][]T
	size            int
	columns, stated record.Meaning
	begun           bool
	onStall         *func()
	err             error

	// Those of the last record, which the columns are known to cover.
	solver   *lookup.Solver
	notation board.Notation
}

// NewPreview returns a Preview of a feed's records, for a table that has some columns anyway. If
// there are any records it calls begin once, with all the columns, and then visit for each.
func NewPreview[T any](feed Feed, anyway record.Meaning, item func(*T) *Item, begin func(record.Meaning) error, visit func(*T) error) *Preview[T] {
	p := &Preview[T]{item: item, begin: begin, visit: visit, onStall: cmp.Or(feed.onStall, new(func()))}
	p.columns = anyway.Or(feed.Forced)
	return p
}

// Add takes the next record, which holds so many bytes of text beside its Item.
func (p *Preview[T]) Add(value *T, textBytes int) error {
	it := p.item(value)
	if it.Err == nil && (it.Solver != p.solver || it.Notation != p.notation) {
		p.cover(it)
	}
	if p.err != nil {
		return p.err
	}
	if p.begun {
		return p.visit(value)
	}
	if len(p.held) == 0 {
		*p.onStall = p.stopWaiting
	}
	const itemBytes = 100
	if len(p.held) == 0 || len(p.held[len(p.held)-1]) == heldLen {
		p.held = append(p.held, make([]T, 0, heldLen))
	}
	last := &p.held[len(p.held)-1]
	*last, p.stated = append(*last, *value), p.stated.Or(it.stated)
	p.size += itemBytes + 2*it.Board.Size().Cells() + textBytes
	for _, kept := range it.Kept {
		p.size += len(kept.Text)
	}
	if p.size > previewBytes {
		p.stopWaiting()
	}
	return p.err
}

// cover adds the columns that an item needs or, if it is too late for that, makes it a bad one.
func (p *Preview[T]) cover(it *Item) {
	lacking := record.MeaningOf(it.Solver, it.Notation).Without(p.columns)
	if p.begun && lacking != (record.Meaning{}) {
		it.Err = fmt.Errorf("this record has its own %s, and %w", strings.Join(lacking.Columns(), " and "), ErrNoColumn)
		return
	}
	p.columns, p.solver, p.notation = p.columns.Or(lacking), it.Solver, it.Notation
}

func (p *Preview[T]) stopWaiting() {
	p.columns = p.columns.Or(p.stated)
	_ = p.End() // the next call returns the error
}

// End visits what is held back. Call it after the last Add, even if the feed failed.
func (p *Preview[T]) End() error {
	if p.begun || len(p.held) == 0 {
		return p.err
	}
	p.begun, *p.onStall = true, nil
	p.err = p.begin(p.columns)
	for _, piece := range p.held {
		for i := 0; i < len(piece) && p.err == nil; i++ {
			p.err = p.visit(&piece[i])
		}
	}
	p.held = nil
	return p.err
}

// Previewed returns the feed with a Preview before whatever visits its items.
func (f Feed) Previewed(anyway record.Meaning, begin func(record.Meaning) error) Feed {
	previewed := f
	previewed.Each = func(ctx context.Context, beforeWait func(), visit func(*Item) error) error {
		p := NewPreview(f, anyway, func(it *Item) *Item { return it }, begin, visit)
		err := f.Each(ctx, beforeWait, func(it *Item) error { return p.Add(it, 0) })
		return cmp.Or(p.End(), err)
	}
	return previewed
}
