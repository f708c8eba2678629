package records

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// layouts are ways to write a 3x3 board, with a @ for each cell.
var layouts = map[string]string{
	"digits": "@@@@@@@@@\n", "printed": "@ @ @/@ @ @/@ @ @\n", "spaces": "@ @ @ @ @ @ @ @ @\n", "list": "[@, @, @, @, @, @, @, @, @]\n",
	"lists": "[[@, @, @], [@, @, @], [@, @, @]]\n", "grid": "@ @ @\n@ @ @\n@ @ @\n\n", "runs": "@@@\n@@@\n@@@\n", "numpy": "[[@ @ @]\n [@ @ @]\n [@ @ @]]\n",
	"elements": "(@, @, @, @, @, @, @, @, @), ", "sized": "3\n@ @ @\n@ @ @\n@ @ @\n",
}

func fill(layout, cells string) string {
	for _, c := range cells {
		layout = strings.Replace(layout, "@", string(c), 1)
	}
	return layout
}

// withLines is a transcript in which each record has its line.
func withLines(text string, o Options, stencil bool) (said []string, fitted int) {
	r := newReader(strings.NewReader(text), o)
	r.stencil.off = !stencil
	r.Notice = func(line int, doubt error) { said = append(said, fmt.Sprint(line, doubt)) }
	for {
		rec, err := r.Read()
		said = append(said, fmt.Sprint(*rec, err))
		if err != nil {
			return said, fitted
		}
		if r.stencil.ready {
			fitted++
		}
	}
}

func TestAStencilReadsAsTheFullReadingDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for name, layout := range layouts {
		fitted := 0
		for range 30 {
			text := []string{"", "", "Goal: spiral\n", "40\n", "["}[random.IntN(5)]
			if name == "elements" {
				text = "["
			}
			for range 40 {
				cells := []byte([]string{"0", "0", "0", "_", "x", "X", "*"}[random.IntN(7)] + "12345678")
				random.Shuffle(9, func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
				switch random.IntN(25) {
				case 0:
					cells[random.IntN(9)] = "019_ o#"[random.IntN(7)]
				case 1:
					text += strings.ReplaceAll(pieces[random.IntN(len(pieces))], "@", A) + "\n"
				case 2:
					text += []string{"9 10 11\n", "9 10 11 12 13 14 15 16 17\n"}[random.IntN(2)]
				}
				text += fill(layout, string(cells))
			}
			o := Options{Size: []spelling.Size{{}, {}, {Rows: 3, Columns: 3}, {Rows: 2, Columns: 3}}[random.IntN(4)]}
			fast, n := withLines(text, o, true)
			if full, _ := withLines(text, o, false); !slices.Equal(fast, full) {
				t.Fatalf("%q gave\n%q, but in full\n%q", text, fast, full)
			}
			fitted += n
		}
		if fitted < 100 && name != "sized" { // which has ten digits
			t.Errorf("only %d boards as %s were read by a stencil", fitted, name)
		}
	}
}

func FuzzStencil(f *testing.F) {
	for _, layout := range layouts {
		f.Add("", layout, "9 10 11")
	}
	f.Fuzz(func(t *testing.T, before, layout, after string) {
		text := before + strings.Repeat(fill(layout, A)+fill(layout, "x12345678")+fill(layout, "321045678"), 8) + after
		fast, _ := withLines(text, Options{}, true)
		if full, _ := withLines(text, Options{}, false); !slices.Equal(fast, full) {
			t.Errorf("%q gave\n%q, but in full\n%q", text, fast, full)
		}
	})
}

func FuzzSplitPlain(f *testing.F) {
	for _, row := range []string{"a,b", " a, b ,,\u00a0c", `5" tall,x`, ",", "a\t b"} {
		f.Add(row, false)
		f.Add(row, true)
	}
	f.Fuzz(func(t *testing.T, row string, tabs bool) {
		delimiter := map[bool]byte{false: ',', true: '\t'}[tabs]
		row = strings.TrimRight(row, " ")
		if row == "" || strings.ContainsAny(row, "\r\n") || opensQuote([]byte(row), delimiter) {
			return
		}
		want, err := new(splitter).split([]byte(row), delimiter, true)
		if got := splitPlain(nil, row, delimiter); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %q, but encoding/csv %q, %v", row, got, want, err)
		}
	})
}

func FuzzSplitAlike(f *testing.F) {
	for _, value := range []string{`"D"`, `""`, `1`, `0`, `01`, `1.0`, `-1`, `null`, `true`, `nulls`, `"a}b"`, `"a\"b"`, "\"a\tb\"", `"é"`, `"D" `, `"D""`, `"D`, ``, `1, "c": 3`, `[1]`} {
		f.Add(`{"a": [1, 2] , "b":"x"}`, `{"a": 1 , "b":`+value+`}`)
	}
	f.Fuzz(func(t *testing.T, last, text string) {
		var fast, full fields
		if !strings.HasPrefix(last, `{"`) || !gjson.Valid(last) {
			return
		}
		fast.splitObject(last)
		if !fast.splitAlike(text) {
			return
		}
		if !json.Valid([]byte(text)) {
			t.Fatalf("%s was taken for JSON", text)
		}
		full.splitObject(text)
		if !slices.Equal(fast.keys, full.keys) || !slices.Equal(fast.values, full.values) || !slices.Equal(fast.kinds, full.kinds) {
			t.Errorf("%s gave %q, but gjson %q", text, fast.values, full.values)
		}
	})
}

// BenchmarkObject holds splitAlike against gjson, which should take twice as long or more.
func BenchmarkObject(b *testing.B) {
	const text = `{"id": 17, "board": "8 6 7/2 5 4/3 0 1", "answer": "UULDRRDLULDRRUULDLDRRUULDLDRRUU"}`
	var f fields
	f.splitObject(text)
	b.Run("alike", func(b *testing.B) {
		for b.Loop() {
			if !f.splitAlike(text) {
				b.Fatal("not alike")
			}
		}
	})
	b.Run("gjson", func(b *testing.B) {
		for b.Loop() {
			if gjson.Valid(text) {
				f.splitObject(text)
			}
		}
	})
}

// BenchmarkStencil holds the stencil against the full reading, which should take twice as long or more.
func BenchmarkStencil(b *testing.B) {
	for _, name := range []string{"digits", "printed", "list", "grid"} {
		text := strings.Repeat(fill(layouts[name], B), 100_000)
		for _, way := range []string{"stencil", "full"} {
			b.Run(name+"/"+way, func(b *testing.B) {
				var r *Reader
				for b.Loop() {
					if r == nil {
						r = newReader(strings.NewReader(text), Options{})
						r.stencil.off = way == "full"
					}
					if _, err := r.Read(); err != nil {
						r = nil
					}
				}
			})
		}
	}
}

// BenchmarkSplit holds splitPlain against encoding/csv, which should take twice as long or more.
func BenchmarkSplit(b *testing.B) {
	row := []byte("17,8 6 7/2 5 4/3 0 1,UULDRRDLULDRRUULDLDRRUULDLDRRUU")
	b.Run("plain", func(b *testing.B) {
		var fields []string
		for b.Loop() {
			fields = splitPlain(fields[:0], string(row), ',')
		}
	})
	b.Run("csv", func(b *testing.B) {
		var s splitter
		for b.Loop() {
			if _, err := s.split(row, ',', false); err != nil {
				b.Fatal(err)
			}
		}
	})
}
