package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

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
	shared  shared
}

// An Entry is a board to write.
type Entry struct {
	Board    board.Board // if zero, the row has only its Extra values, and keeps a place
	Solver   *lookup.Solver
	Notation board.Notation // in place of that of the Options
	Extra    []*string      // a value for each extra column, or nil for none
	Known    board.Moves    // if not nil, a solution that the row's is no longer than
}

// Rows are on their way to one Writer. The zero Rows is empty.
type Rows struct {
	text   []byte
	values [][]parquet.Value // by column; they point into text
	shared shared
	row    row
}

// shared is the goal, metric and notation of a first row, and whether other rows differ in them.
type shared struct {
	hasRows  bool
	goal     board.Board
	metric   board.Metric
	notation board.Notation

	goalsDiffer, metricsDiffer, notationsDiffer bool
}

func sharedBy(solver *lookup.Solver, notation board.Notation) shared {
	return shared{hasRows: true, goal: solver.Goal(), metric: solver.Metric(), notation: notation}
}

func (s *shared) add(other shared) {
	if !s.hasRows {
		*s = other
	} else if other.hasRows {
		s.goalsDiffer = s.goalsDiffer || other.goalsDiffer || other.goal != s.goal
		s.metricsDiffer = s.metricsDiffer || other.metricsDiffer || other.metric != s.metric
		s.notationsDiffer = s.notationsDiffer || other.notationsDiffer || other.notation != s.notation
	}
}

// NewWriter begins a file, which the caller must Close. Size is that of the boards; it
// matters only to the columns cells and rank. The Bytes format is refused.
//
// Extra names columns of the caller's own, which come first. Their names and values are written
// as they are, so for CSV, TSV and JSON Lines the caller must have quoted them.
func NewWriter(w io.Writer, size board.Size, options Options, extra ...string) (*Writer, error) {
	if options.Format == Bytes {
		return nil, errors.New("the bytes format is one distance for every rank of a complete table, so it cannot hold chosen boards")
	}
	columns, out, err := options.open(w, size, extra, true)
	if err != nil {
		return nil, err
	}
	return &Writer{options: options, size: size, columns: columns, out: out}, nil
}

// Add solves a board and, if the options keep it, adds its row to rows. It fails as the solver
// does, with lookup.ErrUnproved if the options' Distance may or may not hold the board, and if
// the columns do not fit the entry. The default columns fit only the default goal, metric and notation.
func (w *Writer) Add(ctx context.Context, rows *Rows, e Entry) error {
	if e.Board.IsZero() {
		w.out.add(rows, &row{extra: e.Extra})
		return nil
	}
	if err := w.check(e); err != nil {
		return err
	}
	r := &rows.row
	if r.solver != e.Solver {
		r.prepare(e.Solver, &w.options, w.columns)
	}
	r.notation, r.extra = e.Notation, e.Extra
	wanted, err := r.solve(ctx, e.Board, e.Known)
	if wanted && err == nil {
		w.out.add(rows, r)
		rows.shared.add(sharedBy(e.Solver, e.Notation))
	}
	return err
}

// check says why the columns do not fit an entry, or returns nil.
func (w *Writer) check(e Entry) error {
	if len(w.options.Columns) == 0 {
		if lacking := unusual(e.Solver, e.Notation); lacking != nil {
			return fmt.Errorf("the default columns would lose the row's %s: choose the columns", strings.Join(lacking, " and "))
		}
	}
	size := e.Board.Size()
	if size == w.size {
		return nil
	}
	columns, err := chooseColumns(w.options.Columns, size)
	if slices.ContainsFunc(columns, func(c column) bool { return c.name == "c0" }) {
		return fmt.Errorf("%w: the board is %v, but the columns are the cells of %v", lookup.ErrSize, size, w.size)
	}
	return err
}

// Write writes rows out, and empties them.
func (w *Writer) Write(rows *Rows) error {
	w.shared.add(rows.shared)
	rows.shared = shared{}
	return w.out.write(rows)
}

// Close ends the file. Parquet's metadata names the goal, the metric and the notation only if
// all rows share them.
func (w *Writer) Close() error { return w.out.close(w.shared) }
