package board_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/slidedb/slidedb/perm/board"
)

// describe lists what a Reader returns: a board, "board>goal", or "line N: cause".
func describe(r *board.Reader) string {
	var parts []string
	for {
		record, err := r.Read()
		switch {
		case errors.Is(err, io.EOF):
			return strings.Join(parts, ", ")
		case err != nil:
			return strings.Join(append(parts, "fatal: "+err.Error()), ", ")
		case record.Err != nil:
			parts = append(parts, fmt.Sprintf("line %d: %v", record.Line, record.Err))
		case !record.Goal.IsZero():
			parts = append(parts, fmt.Sprintf("%v>%v", record.Board, record.Goal))
		default:
			parts = append(parts, record.Board.String())
		}
	}
}

func readAll(text, size string) string {
	r := board.NewReader(strings.NewReader(text))
	r.Size = sizeOf(size)
	return describe(r)
}

const first, second = "1 2 3/4 5 0/7 8 6", "8 6 7/2 5 4/3 0 1"

// files all hold the first and second boards.
var files = []string{
	"123450786\n867254301\n",
	"1 2 3\n4 5 0\n7 8 6\n8 6 7\n2 5 4\n3 0 1\n",
	"1,2,3\n4,5,\n7,8,6\n,,\n8,6,7\n2,5,4\n3,,1\n",
	"2\n123\n450\n786\n867\n254\n301\n",
	"2\n3\n1 2 3\n4 5 0\n7 8 6\n\n3\n8 6 7\n2 5 4\n3 0 1\n",
	"board\n1,2,3,4,5,0,7,8,6\n\"8,6,7,2,5,4,3,0,1\"\n",
	"id, BOARD \n#1, \"1 2 3\n4 5 0\n7 8 6\"\n# a comment\n\nid,board\n#2,867254301,,\n",
	"Homework 2;;\n2026\n;;\nName;Board;Note\nAda;123450786;5\" tall\n;;\nBo;867254301\n",
	"note\tboard\n\t123450786\n[\"R\", \"R\"]\t[[8,6,7],[2,5,4],[3,0,1]]\n",
	"| id | board |\n|---|---|\n| 1 | 123450786 |\n| 2 | 867254301 |\n",
	"c0,c1,c2,c3,c4,c5,c6,c7,c8,distance\n1,2,3,4,5,0,7,8,6,1\n8,6,7,2,5,4,3,0,1,31\n",
	`{"id": {"board": 1}, "Board": 123450786, "goal": null}` + "\n\n" + `{"note": "a \"}\" #", "board": "8 6 7\n2 5 4\n3 0 1"}` + "\n",
	"[\n  {\n    \"board\": [\n      [1, 2, 3],\n      [4, 5, 0],\n      [7, 8, 6]\n    ]\n  },\n  {\"board\": \"867254301\"}\n]\n",
	`["123450786", "8 6 7\/2 5 4\/3 0 1"]` + "\n",
	"[123450786, 867254301]\n",
	"[[1,2,3,4,5,0,7,8,6],[8,6,7,2,5,4,3,0,1]]\n",
	"[[[1 2 3]\n  [4 5 0]\n  [7 8 6]]\n\n [[8 6 7]\n  [2 5 4]\n  [3 0 1]]]\n",
	"array([[1, 2, 3, 4, 5, 0, 7, 8, 6],\n       [8, 6, 7, 2, 5, 4, 3, 0, 1]], dtype=int8)\n",
	"Easy\n123450786\nHard, from 2026-03-19 14:58\n867254301\nEND OF FILE\n",
	`{"easy": {"start": [1, 2, 3, 4, 5, 0, 7, 8, 6]}, "hard": {"start": "867254301", "loss": NaN}}` + "\n",
	`{"easy": [[1, 2, 3], [4, 5, 0], [7, 8, 6]], "hard": "867254301"}` + "\n",
	"{\n \"version\": 2,\n \"tests\": [\n  {\"board\": 123450786},\n  {\"board\": 867254301}\n ]\n}\n",
	"pos0,pos1,pos2,pos3,pos4,pos5,pos6,pos7,pos8\n1,2,3,4,5,0,7,8,6\n8,6,7,2,5,4,3,0,1\n",
	"id,board\n1,123450786\n\ufeffid,board\n2,867254301\n",
	"boards = [\n  '123450786',  # easy\n  array([[8, 6, 7],\n         [2, 5, 4],\n         [3, 0, 1]]),\n]\n",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, text := range files {
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{
			text, strings.TrimSpace(text), "\n\n" + text + "\n\n", utf16, "```text\n" + text + "```\n", "// 2 boards\n" + text,
			"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", " \n"),
		} {
			slow := describe(board.NewReader(iotest.OneByteReader(strings.NewReader(saved))))
			if got := readAll(saved, ""); got != first+", "+second || slow != got {
				t.Errorf("%q gave %s; a byte at a time, %s", saved, got, slow)
			}
		}
	}
}

func TestTheReadingThatAccountsForLaterLinesWins(t *testing.T) {
	for _, c := range []struct{ size, text, want string }{
		{"", "1 2 3\n4 5 0\n1 2 3\n4 0 5", "1 2 3/4 5 0, 1 2 3/4 0 5"},
		{"", "1 2 3 0\n1 2 0 3", "1 2/3 0, 1 2/0 3"},
		{"", "1 2 3 0\n5 6 7 4", "1 2 3 0/5 6 7 4"},
		{"", "1 2 3\n4 5 6\n7 8 0\n10 11 9", "1 2 3/4 5 6/7 8 0/10 11 9"},
		{"", "1 2 3\n4 5 0\n\n7 8 6\n1 2 3\n4 5 0", "1 2 3/4 5 0, 7 8 6/1 2 3/4 5 0"},
		{"", "[[1,2,3,0],[1,2,0,3]]", "1 2/3 0, 1 2/0 3"},
		{"", "3\n1 2 3\n4 5 0\n1 2 3\n4 0 5\n1 2 3\n0 4 5", "1 2 3/4 5 0, 1 2 3/4 0 5, 1 2 3/0 4 5"},
		{"", "10\n" + strings.Repeat("1 2\n3 0\n", 10), strings.Repeat("1 2/3 0, ", 9) + "1 2/3 0"},
		{"", "[]", ""},
		{"2x3", "123450\n[[1,2,3,4,0,5],[1,2,3,0,4,5]]", "1 2 3/4 5 0, 1 2 3/4 0 5, 1 2 3/0 4 5"},
		{"", `{"board": "123405", "goal": [[1,2],[3,4],[5,0]]}`, "1 2/3 4/0 5>1 2/3 4/5 0"},
		{"", "board,goal\n1230,spiral\n1230,", "1 2/3 0>1 2/0 3, 1 2/3 0"},
		{"", "3\n1\n2\n0\n3\n4\n5\n6\n7\n8", "1 2 0/3 4 5/6 7 8"},
		{"", "3\n1\n2\n0\n3\n1\n2\n0", "3 1/2 0, 3 1/2 0"},
		{"", "1 2 3/4 5 6/7 9 8\n1 2/4 3", "1 2 3/4 5 6/7 0 8, 1 2/0 3"},
		{"", "#123\n# 7 8\n1230 # 5678", "1 2/3 0"},
		{"", "Goal: 0 1/2 3 (blank-first)\n1 0\n2 3\nDistance: 1 move\nSolution: L", "1 0/2 3>0 1/2 3"},
	} {
		if got := readAll(c.text, c.size); got != c.want {
			t.Errorf("%q gave %s, want %s", c.text, got, c.want)
		}
	}
}

func TestAGoalHoldsForWhatFollows(t *testing.T) {
	for _, goal := range []string{
		"Goal: spiral", "goal = [1, 2, 3, 8, 0, 4, 7, 6, 5]", "GOAL_STATE = [[1,2,3],\n  [8,0,4],\n  [7,6,5]]", "goal = [\n[1,2,3],\n[8,0,4],\n[7,6,5]\n]",
		"Goal state:\n1 2 3\n8 _ 4\n7 6 5", "Goal: 1 2 3\n      8 0 4\n      7 6 5", "Goal,1 2 3/8 0 4/7 6 5,,", `"Goal";"spiral"`,
	} {
		for _, text := range []string{
			"\n123450786", "\n\n1 2 3\n4 5 0\n7 8 6", "\nid,board\n1,123450786", "\n" + `{"board": 123450786}`, "\nboards = [123450786]",
		} {
			want := first + ">1 2 3/8 0 4/7 6 5"
			if got := readAll(goal+text, ""); got != want {
				t.Errorf("%q gave %s", goal+text, got)
			}
			if got := readAll("Week 3\n"+goal+text, ""); strings.Contains(text, "id,") && got != want {
				t.Errorf("%q below a title gave %s", goal+text, got)
			}
		}
	}
	if got := readAll("goal,board\nspiral,1230", ""); got != "1 2/3 0>1 2/0 3" {
		t.Errorf("a first column of goals gave %s", got)
	}
}

func TestABadRecordKeepsItsPlace(t *testing.T) {
	for _, c := range []struct{ before, bad, after, want string }{
		{"123450786\n", "123456778", "867254301", "line 2: tile 7 is repeated"},
		{"123450786\n", "42", "867254301", "line 2: found 2 cells"},
		{"123450786\n", "N/A", "867254301", `line 2: "N"`},
		{"123450786\n", "12345678", "867254301", "line 2: found tiles 1 to 8"},
		{"123450786\n", "[1,2,3,4,5,6,7,8,0", "[8,6,7,2,5,4,3,0,1]", "line 2: the brackets"},
		{"1 2 3\n4 5 0\n7 8 6\n", "1 2 3\n4 4 6\n7 8 0", "8 6 7\n2 5 4\n3 0 1", "line 4: tile 4 is repeated"},
		{"1 2 3\n4 5 0\n7 8 6\n", "1 2 33\n4 5 6\n7 8 0", "8 6 7\n2 5 4\n3 0 1", "line 4: tile 33 is out of range"},
		{"1 2 3\n4 5 0\n7 8 6\n", "1 2 3\n4 5\n7 8 0", "8 6 7\n2 5 4\n3 0 1", "line 4: row 2 has 2 cells"},
		{"1 2 3\n4 5 0\n7 8 6\n", "o 2 3\n4 5 6\n7 8 0", "8 6 7\n2 5 4\n3 0 1", `line 4: "o" is not a tile`},
		{"1 2 3\n4 5 0\n7 8 6\n", "1 2 3\n4 0 6\n7 8 O", "8 6 7\n2 5 4\n3 0 1", `line 4: "O" is not a tile`},
		{"123\n450\n786\n", "123\n4o6\n708", "867\n254\n301", `line 4: "4o6" is not a tile`},
		{"123450786\n", "[1 2 3]\n[4 5 6]\n[7 08]", "867254301", "line 2: row 3 has 2 cells"},
		{"123450786\n", "1 2 3/4 5 6", "867254301", "line 2: found tiles 1 to 6 and no blank"},
		{"1 2 3\n4 5 0\n7 8 6\n", "1234", "867254301", "line 4: found tiles 1 to 4 and no blank"},
		{"c0,c1,c2,c3,c4,c5,c6,c7,c8\n1,2,3,4,5,0,7,8,6\n", "1,2,3,0", "8,6,7,2,5,4,3,0,1", "line 3: found 4 cells"},
		{"id,board\na,123450786\n", "b,", "c,867254301", `line 3: the record has no "board"`},
		{"id,board\na,123450786\n", "b,1,2,3,0", "c,867254301", "line 3: the row has 5 fields"},
		{"board,note\n123450786,\n", `123456780,"never closed`, "867254301,", "line 3: a quote"},
		{"board,goal\n123450786,\n", "123456780,sideways", "867254301,", `line 3: "sideways" is not a goal`},
		{`{"board":123450786}` + "\n", `{"board":"1234`, `{"board":867254301}`, "line 2: bad JSON"},
		{"[123450786,\n", "true,", "867254301]", `line 2: "true"`},
	} {
		got := readAll(c.before+c.bad+"\n"+c.after, "")
		if !strings.HasPrefix(got, first+", "+c.want) || !strings.HasSuffix(got, ", "+second) || strings.Count(got, ", line ") != 1 {
			t.Errorf("%q in the middle gave %s", c.bad, got)
		}
	}
}

func TestFaultsOfAWholeFile(t *testing.T) {
	for text, want := range map[string]string{
		"5\n123450786\n":                         "line 1: 5 is neither",
		"1234567\n123450786\n":                   "line 1: found 7 cells",
		"[123450786,":                            "ends inside a list",
		"123450786\n123450786\ngoal: spiral\n":   "line 3: no board follows",
		"Goal: 123456770\n123450786\n":           "fatal: goal: tile 7 is repeated",
		"Goal,123456770\nboard\n123450786\n":     "fatal: goal: tile 7 is repeated",
		"Goal: sideways\n123450786\n":            `fatal: "sideways" is not a goal`,
		"Goal:\n":                                "fatal: goal: found no board",
		"name,riddle\nAda,123450786":             `fatal: found no "board", only ["name" "riddle"]`,
		`{"board":{"0":"123450786"}}`:            `orient="records"`,
		"; tiles\n(define (problem p)\n(:init))": "fatal: this is PDDL",
		"<?xml version=\"1.0\"?>\n<boards/>":     "fatal: this is XML",
		"at tile1 left\nat tile2 right\n":        "fatal: found words but no board",
		`{"riddle":[[1,2],[3,0]]}`:               `no "board", only ["riddle"]`,
		`{'board': '123450786'}`:                 "json.dumps",
		"board,Board\n123450786,867254301\n":     "two columns named",
		"PK\x03\x04\x00\x00\n\x00":               "fatal: this is not text",
		strings.Repeat("1", 65<<20):              "fatal: the record is longer",
		strings.Repeat("[", 65<<20):              "fatal: the record is longer",
		`{"a":` + strings.Repeat("[", 65<<20):    "fatal: the record is longer",
		"board\n" + strings.Repeat("1", 65<<20):  "fatal: the record is longer",
		"board\n" + strings.Repeat(" ", 65<<20):  "fatal: the record is longer",
	} {
		if got := readAll(text, ""); !strings.Contains(got, want) {
			t.Errorf("%.40q gave %.200s, want %s", text, got, want)
		}
	}
}

func TestAFailedReadIsNotTheEndOfTheFile(t *testing.T) {
	for _, text := range []string{"123450786\n1230", "board\n123450786\n1230", "123450786\n"} {
		in := io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("disk fault")))
		if got := describe(board.NewReader(in)); got != first+", fatal: disk fault" {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestTheLimitIsOnRecordsNotLines(t *testing.T) {
	const n = 100_000
	got := readAll("["+strings.Repeat("[1,2,3,4,5,0,7,8,6],", n-1)+"[8,6,7,2,5,4,3,0,1]]", "")
	if got != strings.Repeat(first+", ", n-1)+second {
		t.Errorf("got %d bytes ending in %s", len(got), got[max(0, len(got)-100):])
	}
}

type tripwire struct{ t *testing.T }

func (w tripwire) Read([]byte) (int, error) {
	w.t.Error("waited for more input")
	return 0, io.EOF
}

func TestAWholeBoardIsReturnedWithoutWaiting(t *testing.T) {
	for text, size := range map[string]string{
		"123450786\n": "", "1 2 3 4 5 x 7 8 6\r\n": "", "1 2 3/4 5 0\n": "", "[[1,2],[3,0]]\n": "", "[1,2,3,4,5,0,7,8,6]\n": "",
		`{"board": 1230}` + "\n": "", "board\n1230\n": "", "2\n123450786\n": "", "1 2 3 0\n": "2x2", "1 2 3\n4 5 0\n": "2x3",
	} {
		t.Run(text, func(t *testing.T) {
			r := board.NewReader(io.MultiReader(strings.NewReader(text), tripwire{t}))
			r.Size = sizeOf(size)
			if record, err := r.Read(); err != nil || record.Err != nil {
				t.Error(err, record.Err)
			}
		})
	}
}

func TestAMistypedBoardIsRefusedWithoutWaiting(t *testing.T) {
	for _, text := range []string{"123456770\n", "1 2 3 4 5 6 7 0 o\n", "12345678\n"} {
		if record, err := board.NewReader(io.MultiReader(strings.NewReader(text), tripwire{t})).Read(); err != nil || record.Err == nil {
			t.Errorf("%q gave %+v, %v", text, record, err)
		}
	}
}

func TestABoardOfZerosIsNotTakenForTheEnd(t *testing.T) {
	r := board.NewReader(io.MultiReader(strings.NewReader("123450786\n000000000\n"), tripwire{t}))
	for _, bad := range []bool{false, true} {
		if record, err := r.Read(); err != nil || (record.Err != nil) != bad {
			t.Errorf("got %+v, %v", record, err)
		}
	}
}

func TestFields(t *testing.T) {
	for text, want := range map[string]string{
		"ID,Puzzle,Answer\n7,123450786,\"D\nD\"": "D\nD",
		"puzzle,answer\n123450786":               "",
		`{"puzzle": 123450786, "ANSWER": ["D"]}`: `["D"]`,
		"123450786;D":                            "D",
	} {
		r := board.NewReader(strings.NewReader(text))
		r.BoardField, r.Columns = "puzzle", []string{"puzzle", "answer"}
		record, err := r.Read()
		_, stray := r.Field("other")
		if got, ok := r.Field("answer"); err != nil || record.Board.String() != first || !ok || got != want || stray {
			t.Errorf("%q: %+v, %v, answer %q", text, record, err, got)
		}
	}
}

func TestNestedFields(t *testing.T) {
	r := board.NewReader(strings.NewReader(`{"task": {"grid": 1230, "goal": "zero_first", "n": 4}, "choices": [{"text": "R"}]}`))
	r.BoardField = "task.grid"
	record, err := r.Read()
	answer, _ := r.Field("choices.0.text")
	if got := fmt.Sprint(record.Board, record.Goal, record.Err, err, answer); got != "1 2/3 0 0 1/2 3 <nil> <nil>R" {
		t.Error(got)
	}
	if !r.FieldIsJSON("task.n") || r.FieldIsJSON("choices.0.text") || r.HasField("choices.1.text") {
		t.Error("the kinds of the nested fields are wrong")
	}
}

func TestAnObjectGivesItsRecordsTheirIDsAndItsOwnSettings(t *testing.T) {
	r := board.NewReader(strings.NewReader(`{"a": {"board": 1230}, "b": {"id": 7, "board": 1230}, "c": 1230, "goal": "spiral", "metric": "multi-tile"}`))
	for _, want := range []string{"a", "7", "c"} {
		record, err := r.Read()
		id, _ := r.Field("id")
		metric, _ := r.Field("metric")
		if err != nil || id != want || metric != "multi-tile" || record.Goal.GoalName() != "spiral" {
			t.Errorf("%s: %+v, %v, id %q, metric %q", want, record, err, id, metric)
		}
	}
	if record, err := r.Read(); !errors.Is(err, io.EOF) {
		t.Errorf("then %+v, %v", record, err)
	}
}

// A byte at a time, no object is ever whole in the buffer, and so none takes the fast path.
func TestPlainObjectsReadLikeAnyOther(t *testing.T) {
	read := func(in io.Reader) string {
		r := board.NewReader(in)
		record, err := r.Read()
		answer, ok := r.Field("answer")
		return fmt.Sprint(record, err, r.FieldNames(), answer, ok)
	}
	for _, answer := range []string{
		`"D"`, `""`, `1`, `0`, `01`, `10`, `1.0`, `-1`, `null`, `"a}b"`, `"a\"b"`, "\"a\tb\"", `"é"`, `"D",`, `"D" `, `"D""`, `"D`, ``, `1, 2: 3`, `{"a": 1}`,
	} {
		text := `{"board":"123450786", "answer": ` + answer + "}\n"
		if fast, slow := read(strings.NewReader(text)), read(iotest.OneByteReader(strings.NewReader(text))); fast != slow {
			t.Errorf("%s gave %s, but a byte at a time %s", text, fast, slow)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add("(\"0000000\"\x00)\n")
	for _, text := range append(files, spellings...) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		whole := readAll(text, "")
		// A line that must not wait may be read in another way, but then with a notice.
		r, noticed := board.NewReader(iotest.OneByteReader(strings.NewReader(text))), false
		r.Notice = func(int, error) { noticed = true }
		if slow := describe(r); slow != whole && !noticed {
			t.Errorf("%q gave %s, but a byte at a time %s", text, whole, slow)
		}
	})
}

func BenchmarkReader(b *testing.B) {
	for name, line := range map[string]string{
		"digits": "867254301", "printed": second, "list": "[8, 6, 7, 2, 5, 4, 3, 0, 1]",
		"grid": "8 6 7\n2 5 4\n3 0 1\n", "json": `{"id": 1, "board": "867254301"}`,
	} {
		b.Run(name, func(b *testing.B) {
			text := strings.Repeat(line+"\n", 10000)
			r := board.NewReader(strings.NewReader(text))
			for b.Loop() {
				if _, err := r.Read(); err != nil {
					r = board.NewReader(strings.NewReader(text))
				}
			}
		})
	}
}
