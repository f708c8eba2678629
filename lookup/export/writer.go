package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Writer writes the rows of chosen boards, of any size and for any goals. What is not proved
// of a board is left out, as it is for an unsolvable one.
//
// Solving is the slow part, so it comes apart from writing: any number of goroutines may
// each Add to Rows of their own, while one writes those out in the order that it likes.
type Writer struct {
	options Options
	size    board.Size
	columns []column
	out     encoder
	goals   goals
}

// Rows are on their way to one Writer. The zero Rows is empty.
type Rows struct {
	text   []byte
	values [][]parquet.Value // by column; they point into text
	goals  goals
	row    row
}

// goals tells whether rows agree on their goal.
type goals struct {
	first  board.Board
	metric board.Metric
	differ bool
}

func (g *goals) add(other goals) {
	if g.first.IsZero() {
		*g = other
	}
	g.differ = g.differ || other.differ || !other.first.IsZero() && other.first != g.first
}

// NewWriter begins a file, which the caller must Close. Size is that of the boards; it
// matters only to the columns cells and rank. The Bytes format is refused.
func NewWriter(w io.Writer, size board.Size, options Options) (*Writer, error) {
	if options.Format == Bytes {
		return nil, errors.New("the bytes format is one distance for every rank of a complete table, to 12 cells, so it cannot hold chosen boards")
	}
	columns, out, err := options.open(w, size, true)
	if err != nil {
		return nil, err
	}
	return &Writer{options: options, size: size, columns: columns, out: out}, nil
}

// Add solves a board and, if the options keep it, adds its row to rows. The zero Board adds a row
// with no values, to keep a place. It fails as the solver does, with lookup.ErrUnproved if the
// options' Distance may or may not hold the board, and if the columns do not fit its size.
func (w *Writer) Add(ctx context.Context, rows *Rows, solver *lookup.Solver, b board.Board) error {
	if b.IsZero() {
		w.out.add(rows, &row{})
		return nil
	}
	if b.Size() != w.size {
		if columns, err := chooseColumns(w.options.Columns, b.Size()); err != nil {
			return err
		} else if slices.ContainsFunc(columns, func(c column) bool { return c.name == "c0" }) {
			return fmt.Errorf("%w: the board is %v, but the columns are the cells of %v", lookup.ErrSize, b.Size(), w.size)
		}
	}
	if rows.row.solver != solver {
		rows.row.prepare(solver, &w.options, w.columns)
	}
	wanted, err := rows.row.solve(ctx, b)
	if wanted && err == nil {
		w.out.add(rows, &rows.row)
		rows.goals.add(goals{first: solver.Goal(), metric: solver.Metric()})
	}
	return err
}

// Write writes rows out, and empties them.
func (w *Writer) Write(rows *Rows) error {
	w.goals.add(rows.goals)
	rows.goals = goals{}
	return w.out.write(rows)
}

// Close ends the file. Parquet's metadata names the size and the goal only if all rows share them.
func (w *Writer) Close() error {
	if w.goals.differ {
		return w.out.close(board.Board{}, w.goals.metric)
	}
	return w.out.close(w.goals.first, w.goals.metric)
}
