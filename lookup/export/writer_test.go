package export_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/export"
	"github.com/slidedb/slidedb/perm/board"
)

func ExampleWriter() {
	b := board.MustParse("5 2 6 4/13 1 3 8/0 11 7 12/10 9 14 15")
	solver, err := lookup.NewSolver(b.Size().Standard(), nil)
	if err != nil {
		log.Fatal(err)
	}
	w, err := export.NewWriter(os.Stdout, b.Size(), export.Options{Columns: []string{"board", "distance"}})
	if err != nil {
		log.Fatal(err)
	}
	var rows export.Rows
	err = errors.Join(w.Add(context.Background(), &rows, export.Entry{Board: b, Solver: solver}), w.Write(&rows), w.Close())
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// board,distance
	// 5 2 6 4/13 1 3 8/0 11 7 12/10 9 14 15,20
}

// chosen exports boards one by one, each for the standard goal of its size.
func chosen(t *testing.T, metric board.Metric, options export.Options, boards ...board.Board) []byte {
	t.Helper()
	var out bytes.Buffer
	var rows export.Rows
	w := must(export.NewWriter(&out, boards[0].Size(), options))
	for _, b := range boards {
		solver := must(must(must(lookup.NewSolver(cmp.Or(b, boards[0]).Size().Standard(), nil)).WithMetric(metric)).WithEffort(0))
		entry := export.Entry{Board: b, Solver: solver, Notation: options.Notation}
		if err := errors.Join(w.Add(t.Context(), &rows, entry), w.Write(&rows)); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestChosenBoardsGetTheRowsOfTheTable(t *testing.T) {
	goal := board.MustParse("1 2 3/4 5 0")
	var boards []board.Board
	for _, b := range goal.Size().Boards(0) {
		boards = append(boards, b)
	}
	for metric := range board.MultiTile + 1 {
		for _, options := range []export.Options{
			{Columns: export.DefaultColumns(), Distance: &lookup.Range{Min: 3, Max: 5}},
			{Columns: export.DefaultColumns(), Distance: &lookup.Range{Min: 18}},
			{Columns: export.Columns(), Notation: board.CellNotation},
			{Format: export.JSONL, Columns: export.Columns(), IncludeUnsolvable: true, Notation: board.NumberNotation},
		} {
			var want bytes.Buffer
			err := export.Write(t.Context(), &want, must(must(lookup.NewSolver(goal, nil)).WithMetric(metric)), options)
			if got := chosen(t, metric, options, boards...); err != nil || !bytes.Equal(got, want.Bytes()) {
				t.Errorf("%v, %+v: %v\n%.500s\nbut the table has\n%.500s", metric, options, err, got, want.Bytes())
			}
		}
	}
}

func TestParquetLeavesOutWhatIsNotKnown(t *testing.T) {
	near, size := board.MustParse("123456708"), must(board.NewSize(6, 6))
	far := board.NewPuzzle(size.Standard()).Shuffle(rand.New(rand.NewPCG(1, 1)))
	options := export.Options{Format: export.Parquet, Columns: []string{"board", "distance", "length", "lower_bound"}}
	content := chosen(t, board.SingleTile, options, near, board.Board{}, far)
	type row struct {
		Board      *string `parquet:"board"`
		Distance   *int32  `parquet:"distance"`
		Length     *int32  `parquet:"length"`
		LowerBound *int32  `parquet:"lower_bound"`
	}
	rows := must(parquet.Read[row](bytes.NewReader(content), int64(len(content))))
	if len(rows) != 3 || *rows[0].Distance != 1 || rows[1] != (row{}) ||
		*rows[2].Board != far.String() || rows[2].Distance != nil || *rows[2].LowerBound >= *rows[2].Length {
		t.Errorf("%s", must(json.Marshal(rows)))
	}

	metadata := func(content []byte) string {
		file := must(parquet.OpenFile(bytes.NewReader(content), int64(len(content))))
		goal, _ := file.Lookup("slidedb.goal")
		metric, _ := file.Lookup("slidedb.metric")
		return goal + "," + metric
	}
	mixed, alike := metadata(content), metadata(chosen(t, board.MultiTile, options, near, near))
	if mixed != ",single-tile" || alike != "1 2 3/4 5 6/7 8 0,multi-tile" {
		t.Errorf("the metadata is %q for two goals and %q for one", mixed, alike)
	}
}

func TestTheDefaultColumnsNeverLoseAGoal(t *testing.T) {
	b := board.MustParse("120345678")
	solver := must(lookup.NewSolver(b.Size().BlankFirst(), nil))
	w := must(export.NewWriter(new(bytes.Buffer), b.Size(), export.Options{}))
	if err := w.Add(t.Context(), new(export.Rows), export.Entry{Board: b, Solver: solver}); err == nil {
		t.Error("a row for another goal was added")
	}
}
