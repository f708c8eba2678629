package export_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/export"
	"github.com/slidedb/slidedb/perm/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func tableOf(goal string) *lookup.Table { return must(lookup.New(board.MustParse(goal))) }

func exported(t *testing.T, goal string, options export.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := export.Write(t.Context(), &out, tableOf(goal), options); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func Example() {
	table, err := lookup.New(board.MustParse("123456780"))
	if err != nil {
		log.Fatal(err)
	}
	err = export.Write(context.Background(), os.Stdout, table, export.Options{
		Columns:  []string{"board", "manhattan", "solution_count"},
		Distance: &lookup.Range{Min: 31, Max: 31},
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// board,manhattan,solution_count
	// 6 4 7/8 5 0/3 2 1,21,40
	// 8 6 7/2 5 4/3 0 1,21,40
}

func TestEveryColumn(t *testing.T) {
	for _, c := range []struct {
		options export.Options
		want    []string
	}{
		{export.Options{Columns: export.Columns(), IncludeUnsolvable: true}, []string{
			"board,distance,move,rank,solvable,optimal_moves,solution,solution_count,inversions,misplaced,manhattan,linear_conflict,c0,c1,c2,c3,goal,length,lower_bound,metric,notation",
			"0 1/2 3,,,0,false,,,0,0,3,4,4,0,1,2,3,1 2/3 0,,,single-tile,blank",
			"0 3/2 1,6,D,5,true,DR,DRULDR,2,3,3,6,6,0,3,2,1,1 2/3 0,6,6,single-tile,blank",
			"1 2/3 0,0,,9,true,,,1,0,0,0,0,1,2,3,0,1 2/3 0,0,0,single-tile,blank",
		}},
		{export.Options{Format: export.TSV, Columns: []string{"Move", " optimal-moves", "solution"}, Notation: board.TileNotation}, []string{"U\tUL\tULDRUL"}},
		{export.Options{Columns: []string{"move", "optimal_moves"}, Notation: board.NumberNotation}, []string{"2,2 3"}},
		{export.Options{Columns: []string{"move", "optimal_moves"}, Notation: board.CellNotation}, []string{`"2,1","2,1 1,2"`}},
		{export.Options{Notation: board.TileNotation}, []string{"board,distance,move,notation", "1 2/0 3,1,L,tile"}},
		{export.Options{Columns: []string{"move"}}, []string{`""`}},
		{export.Options{Format: export.JSONL, IncludeUnsolvable: true}, []string{
			`{"board":"0 1/2 3","distance":null,"move":null}`, `{"board":"1 2/3 0","distance":0,"move":""}`,
		}},
	} {
		got := string(exported(t, "1 2/3 0", c.options))
		for _, line := range c.want {
			if !strings.Contains("\n"+got, "\n"+line+"\n") {
				t.Errorf("no line %q in\n%s", line, got)
			}
		}
	}
}

func TestRowsComeInRankOrder(t *testing.T) {
	var want bytes.Buffer
	naiveCSV(&want, tableOf("123804765"))
	got := exported(t, "123804765", export.Options{Columns: export.DefaultColumns()})
	if !bytes.Equal(got, want.Bytes()) || bytes.Count(got, []byte("\n")) != 181441 {
		t.Error("the export differs from the table's entries")
	}
}

func TestBytesAreIndexedByRank(t *testing.T) {
	got := exported(t, "123456780", export.Options{Format: export.Bytes})
	if len(got) != 362880 || bytes.Count(got, []byte{255}) != 181440 || got[board.MustParse("867254301").Rank()] != 31 {
		t.Errorf("%d bytes, %d of them 255", len(got), bytes.Count(got, []byte{255}))
	}
}

func TestParquetHoldsWhatJSONDoes(t *testing.T) {
	// 2x5 makes ten row groups, and a narrow range leaves some of them empty.
	for goal, options := range map[string]export.Options{
		"1 2 3/4 5 0":         {Columns: export.Columns(), IncludeUnsolvable: true},
		"1 2 3 4 5/6 7 8 9 0": {Distance: &lookup.Range{Min: 0, Max: 16}},
	} {
		options.Format = export.JSONL
		lines := bytes.Split(bytes.TrimSpace(exported(t, goal, options)), []byte("\n"))
		options.Format = export.Parquet
		content := exported(t, goal, options)
		file := must(parquet.OpenFile(bytes.NewReader(content), int64(len(content))))
		got, _ := file.Lookup("slidedb.goal")
		if got != goal || file.NumRows() != int64(len(lines)) || file.Schema().Fields()[2].Name() != "move" {
			t.Fatalf("goal %q, %d rows, schema %v", got, file.NumRows(), file.Schema())
		}
		reader := parquet.NewReader(file)
		for _, line := range lines {
			got, want := map[string]any{}, map[string]any{}
			if err := errors.Join(reader.Read(&got), json.Unmarshal(line, &want)); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("got %v, want %v (%v)", got, want, err)
			}
		}
	}
}

func TestWrongOptionsWriteNothing(t *testing.T) {
	for want, options := range map[string]export.Options{
		"not a format": {Format: "xlsx"},
		"not a column": {Columns: []string{"depth"}},
		"twice":        {Columns: []string{"cells", "CELLS"}},
		"no distance":  {Format: export.Bytes, Distance: &lookup.Range{}},
	} {
		var out bytes.Buffer
		err := export.Write(t.Context(), &out, tableOf("1230"), options)
		if err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 || options.Check() == nil {
			t.Errorf("%s: %v", want, err)
		}
	}
}

type fullDisk struct{ room int }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.room -= len(p)
	if d.room < 0 {
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

func TestAFailedWriteEndsTheExport(t *testing.T) {
	for _, format := range []export.Format{export.CSV, export.JSONL, export.Parquet, export.Bytes} {
		err := export.Write(t.Context(), &fullDisk{50_000}, tableOf("123456780"), export.Options{Format: format})
		if !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func naiveCSV(w io.Writer, table *lookup.Table) {
	fmt.Fprintln(w, "board,distance,move")
	for entry, err := range table.Entries() {
		if err != nil {
			panic(err)
		}
		fmt.Fprintf(w, "%v,%d,%v\n", entry.Board, entry.Distance, entry.Move)
	}
}

// BenchmarkExport has a target: at most 300 ns a row for CSV.
func BenchmarkExport(b *testing.B) {
	table, naiveCost := tableOf("123456780"), 0.0
	b.Run("naive", func(b *testing.B) {
		for b.Loop() {
			naiveCSV(io.Discard, table)
		}
		naiveCost = float64(b.Elapsed()) / float64(b.N) / 181440
		b.ReportMetric(naiveCost, "ns/row")
	})
	for _, format := range []export.Format{export.CSV, export.JSONL, export.Parquet} {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if err := export.Write(b.Context(), io.Discard, table, export.Options{Format: format}); err != nil {
					b.Fatal(err)
				}
			}
			cost := float64(b.Elapsed()) / float64(b.N) / 181440
			b.ReportMetric(cost, "ns/row")
			if format == export.CSV {
				b.ReportMetric(naiveCost/cost, "x-naive")
			}
		})
	}
}
