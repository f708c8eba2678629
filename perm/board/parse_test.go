package board_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

// spellings all mean 7 2 4/5 0 6/8 3 1.
var spellings = []string{
	"724506831", "7245_6831", "7245.6831", "724/5x6/831", "724 506 831", "724,506,831", "724506831.0",
	"7 2 4\n5 [ ] 6\n8 3 1", "7245@6831", "7245-6831", "724\n5-6\n831", "7245□6831", "7 2 4 5 gap 6 8 3 1", "7 2 4\n5 G 6\n8 3 1", "7,2,4/5,vacío,6/8,3,1", "724/5o6/831",
	"[[7, 2, 4], [5, 'hole', 6], [8, 3, 1]]", "7 2 4\n5 空 6\n8 3 1", "7 2 4 5 a 6 8 3 1", "7 2 4 5 <> 6 8 3 1", "3x3:7,2,4,5,0,6,8,3,1",
	"Row 1: 7 2 4\nRow 2: 5 0 6\nRow 3: 8 3 1", "1 | 7 2 4 |\n2 | 5   6 |\n3 | 8 3 1 |\n    a b c", "3 7 2 4\n2 5 0 6\n1 8 3 1", "1. 724\n2. 506\n3. 831",
	"'724506831", `="724506831"`,
	"7 2 4 5 0 6 8 3 1", " 7 2 4 / 5 0 6 / 8 3 1 ", "7,2,4,5,,6,8,3,1", "7;2;4;5;0;6;8;3;1", "7,2,4;5,0,6;8,3,1", "7 2 4|5 0 6|8 3 1",
	"7-2-4-5-0-6-8-3-1", "7 2 4 5 - 6 8 3 1", "7 2 4 5 9 6 8 3 1", "7 2 4 5 -1 6 8 3 1", "7 2 4 5 −1 6 8 3 1", "07 02 04 05 00 06 08 03 01",
	"(7, 2, 4, 5, None, 6, 8, 3, 1,)", "{{7,2,4},{5,0,6},{8,3,1}}", "[7 2 4; 5 b 6; 8 3 1]", "[7 2 4\n 5 0 6\n 8 3 1]",
	`["7","2","4","5","","6","8","3","1"]`, "['7', '2', '4', '5', ' ', '6', '8', '3', '1']", "['724', '5_6', '831']", "“724506831”",
	"[['7' '2' '4']\n ['5' '_' '6']\n ['8' '3' '1']]", "[[7. 2. 4.]\n [5. 0. 6.]\n [8. 3. 1.]]", "[[ 7.  2.  4.]\n [ 5. nan  6.]\n [ 8.  3.  1.]]",
	"[7.0, 2.0, 4.0, 5.0, 0.0, 6.0, 8.0, 3.0, 1.0]", "array([[7, 2, 4],\n       [5, 0, 6],\n       [8, 3, 1]], dtype=int8)",
	"np.array([7, 2, 4, 5, 0, 6, 8, 3, 1])", "start = [[7, 2, 4],  # top\n  [5, 0, 6],\n  [8, 3, 1]]",
	"[np.int64(7), np.int64(2), np.int64(4), np.int64(5), np.int64(0), np.int64(6), np.int64(8), np.int64(3), np.int64(1)]",
	"7.000e+00 2.000e+00 4.000e+00\n5.000e+00 0.000e+00 6.000e+00\n8.000e+00 3.000e+00 1.000e+00",
	"[\n [\n  7,\n  2,\n  4\n ],\n [\n  5,\n  0,\n  6\n ],\n [\n  8,\n  3,\n  1\n ]\n]", "[\n7,\n2,\n4,\n5,\n0,\n6,\n8,\n3,\n1\n]",
	"[7, 2, 4]\n[5, 0, 6]\n[8, 3, 1]", "7,2,4,\n5,0,6,\n8,3,1", "7;2;4\r\n5;;6\r\n8;3;1\r\n", "7 2 4\r5 0 6\r8 3 1", "724\n5 6\n831",
	"7 2 4\n5   6\n8 3 1", "7 2 4\n\n5 0 6\n\n8 3 1\n", "7\u00a02\u00a04 5 0 6 8 3 1", "3\n7 2 4\n5 0 6\n8 3 1", "3 3\n7 2 4\n5 0 6\n8 3 1",
	"3x3\n724506831", "[7 2 4]\n[5   6]\n[8 3 1]", "3,,\n7,2,4\n5,0,6\n8,3,1", "# a board\n3 # size\n\n7 2 4\n# middle\n5 0 6\n8 3 1\n\n", "1\n3\n7 2 4\n5 0 6\n8 3 1",
	"-------------\n| 7 | 2 | 4 |\n-------------\n| 5 |   | 6 |\n-------------\n| 8 | 3 | 1 |\n-------------",
	"7 2 4 5 # 6 8 3 1", "724\n5#6\n831", "[7, 2, 4, 5, #, 6, 8, 3, 1]", "7-2-4\n5-e-6\n8-3-1", "724\n5E6\n831", "7 2 4\n5 -- 6\n8 3 1",
	"int[][] start = { {7, 2, 4}, {5, 0, 6}, {8, 3, 1} };", "final int[] tiles = new int[] {7, 2, 4, 5, 0, 6, 8, 3, 1};",
	"const int b[3][3] = {\n  {7, 2, 4},\n  {5, 0, 6},\n  {8, 3, 1}\n};", "std::vector<int> v{7, 2, 4, 5, 0, 6, 8, 3, 1};",
	"b := [][]int{{7, 2, 4}, {5, 0, 6}, {8, 3, 1}}", "tiles: list[int] = [7, 2, 4, 5, 0, 6, 8, 3, 1]",
	"Start: 724506831", "**Initial state:**\n7 2 4\n5 0 6\n8 3 1", "Case #1: 7 2 4 5 0 6 8 3 1",
	"┌───────┐\n│ 7 2 4 │\n│ 5   6 │\n│ 8 3 1 │\n└───────┘", "7 | 2 | 4\n--+---+--\n5 |   | 6\n--+---+--\n8 | 3 | 1",
}

func TestSpellings(t *testing.T) {
	const want = "7 2 4/5 0 6/8 3 1"
	for _, text := range spellings {
		if b, err := board.Parse(text); err != nil || b.String() != want {
			t.Errorf("Parse(%q) = %v, %v", text, b, err)
		}
		if got := readAll(text+"\n", ""); got != want {
			t.Errorf("a file of %q gave %s", text, got)
		}
	}
}

func TestShapes(t *testing.T) {
	for _, c := range []struct{ size, text, want string }{
		{"", "1230", "1 2/3 0"},
		{"", "10/23", "1 0/2 3"},
		{"", "10\n23", "1 0/2 3"},
		{"", "3 2\n1 0", "3 2/1 0"},
		{"", "3 2\n1 2\n3 4\n5 0", "1 2/3 4/5 0"},
		{"", "2 3\n1 2 3 4 0 5", "1 2 3/4 0 5"},
		{"", "2\n1 0\n2 3", "1 0/2 3"},
		{"", ",3\n1,2", "0 3/1 2"},
		{"", "1,2\n3,", "1 2/3 0"},
		{"", "1,2,3,4,5,6,7,8,", "1 2 3/4 5 6/7 8 0"},
		{"", "\t1\t2\n3\t4\t5\n6\t7\t8", "0 1 2/3 4 5/6 7 8"},
		{"", "1 2 3\n4 5 6\n7 8  ", "1 2 3/4 5 6/7 8 0"},
		{"", "10 11\n1 2\n3 4\n5 6\n7 8\n9 0", "10 11/1 2/3 4/5 6/7 8/9 0"},
		{"", "[[1,2,3,0],[5,6,7,4]]", "1 2 3 0/5 6 7 4"},
		{"", "[[1,2,3,4],\n[5,6,7,8],\n[9,10,11,12]]", "1 2 3 4/5 6 7 8/9 10 11 0"},
		{"", "goal = [[1, 2],\n [3, 0]]", "1 2/3 0"},
		{"", "3x2: 1 2 3 4 0 5", "1 2/3 4/0 5"},
		{"", "1 2 3\n4 5 6\n7 8 gap", "1 2 3/4 5 6/7 8 0"},
		{"", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 G 15", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"},
		{"3x2", "123405", "1 2/3 4/0 5"},
		{"2x4", "12345678", "1 2 3 4/5 6 7 0"},
		{"3x4", "1 2 3/4 0 5", "1 2 3/4 0 5"},
	} {
		if b, err := sizeOf(c.size).Parse(c.text); err != nil || b.String() != c.want {
			t.Errorf("%q as %q: %v, %v; want %s", c.text, c.size, b, err, c.want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "no board",
		"hello":                     `"hello" is not a tile`,
		"1 2 3 4 gap 4 7 8 6":       "tile 4 is repeated",
		"1 2 3 4 gap 5 7 8 0":       `"gap" is not a tile`,
		"1 2 3 4 gap 5 7 hole 6":    "is not a tile",
		"1 2 3 4 \xb7 5 7 8 6":      "not UTF-8",
		"P123":                      "is not a tile",
		"2x2: 1 2 3/4 5 0":          "marked as 2x2",
		"123456770":                 "tile 7 is repeated; tile 8 is missing",
		"123456790":                 "tile 9 is out of range",
		"1 2 3 4 5 6 7 -2 0":        "tile -2 is out of range",
		"1 2 3 4 5 6 7 8.5 0":       `"8.5" is not a tile`,
		"1 2 3 4 5 6 7 _ _":         "the blank is repeated",
		"1 2 3/4 5/6 7 8 0":         "row 2 has 2 cells, but row 1 has 3",
		"1 2 3\n4 5 6\n7 8":         "row 3 has 2 cells",
		"1 2 3\n4 5 0\n7 8 5":       "tile 5 is repeated",
		"3\n1 2 3\n4 5 0\n":         "the line above it says 3x3",
		"12345678":                  "dropped a leading zero",
		"1234 5678":                 "dropped a leading zero",
		"\t1 2 3 4 5 6 7 8":         "blank was left out",
		"12345680":                  "tile 7 is missing",
		"1.23457E+08":               "spreadsheet has rounded",
		"867.254.301":               "a sign such as . or x is the blank",
		"0 1 2 3 4 5 6 7 -1":        "both a 0 and another blank",
		"123405":                    "could be 2x3 or 3x2",
		"1 2 3 4 5 6 7 8 9 10 11 0": "could be 3x4 or 4x3",
		"123456780,12":              "line of its own",
		"[1,2,3,4,5,6,7,8,0":        "brackets",
		"123456780 123456708":       "more than one board",
		"Goal: spiral\n123456708":   "give the goal separately",
		"1.2.3.4.5.6.7.8.0":         "several blanks",
		"123456780\n123456708":      "more than one board",
		"\x1b[31m":                  `"\x1b"`,
	} {
		if b, err := board.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, %v; want %q", text, b, err, want)
		}
	}
}

// spell writes a board in a random way that shows its shape.
func spell(random *rand.Rand, b board.Board) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	blank := pick("0", "_", "x", "X", "*", ".", "B", "None", "null", "-1", strconv.Itoa(b.Size().Cells()), "")
	between, format := pick(" ", ",", ", ", "\t", "  "), pick("%d", "%2d", "%d.0", "'%d'")
	if blank == "" {
		between = ","
	}
	var rows []string
	for tiles := range slices.Chunk(b.Tiles(), b.Size().Columns()) {
		var cells []string
		for _, tile := range tiles {
			if tile == 0 {
				cells = append(cells, blank)
			} else {
				cells = append(cells, fmt.Sprintf(format, tile))
			}
		}
		rows = append(rows, strings.Join(cells, between))
	}
	return pick(
		strings.Join(rows, pick("/", " / ", ";", "\n", "\r\n")),
		"[["+strings.Join(rows, pick("],[", "]\n [", "],\n ["))+"]]",
		"(("+strings.Join(rows, ") (")+"))",
		b.Size().String()+"\n"+strings.Join(rows, "\n"),
		b.Draw(),
	)
}

func TestEverySpellingReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		size := sizeOf(allSizes[random.IntN(len(allSizes))])
		var file, want []string
		for range 3 {
			b := size.Unrank(random.Uint64())
			text := spell(random, b)
			if got, err := board.Parse(text); got != b {
				t.Fatalf("Parse(%q) = %v, %v; want %v", text, got, err, b)
			}
			file, want = append(file, text), append(want, b.String())
		}
		text := strings.Join(file, []string{"\n", "\n\n"}[random.IntN(2)])
		if got := readAll(text, ""); got != strings.Join(want, ", ") {
			t.Fatalf("%q gave %s, want %v", text, got, want)
		}
	}
}

func TestFindPicksBoardsOutOfText(t *testing.T) {
	const want = "[1 2 3/4 5 6/0 7 8 1 2 3/4 5 6/7 0 8]"
	for _, text := range []string{
		"123456078 123456708",
		"123456078->123456708",
		`["1 2 3/4 5 6/0 7 8", "1 2 3/4 5 6/7 0 8"]`,
		"1 2 3/4 5 6/0 7 8 1 2 3/4 5 6/7 0 8",
		"1 2 3/4 5 6/0 7 8 -> 1 2 3/4 5 6/7 0 8",
		"1 2 3 4 5 6 0 7 8 1 2 3 4 5 6 7 0 8",
		"Path: [[1, 2, 3, 4, 5, 6, 0, 7, 8], [1, 2, 3, 4, 5, 6, 7, 0, 8]] in 0.25 s",
		"Minimum number of moves = 1\n3\n 1  2  3\n 4  5  6\n 0  7  8\n\n3\n 1  2  3\n 4  5  6\n 7  0  8\n",
		"Step 0: g=0 h=2\n[1, 2, 3]\n[4, 5, 6]\n['_', 7, 8]\n  |\n  v\nStep 1: g=1 h=1\n[1, 2, 3]\n[4, 5, 6]\n[7, '_', 8]\nNodes: 123",
		"1 2 3\n4 5 6\n  7 8\n-----\n1 2 3\n4 5 6\n7   8\n",
		"Move #0: 123456078\nMove #1: 123456708",
		"1. 123456078\n2. 123456708",
		"9 1 2 3 4 5 6 0 7 8\n10 1 2 3 4 5 6 7 0 8",
		"1 2 3  g=10\n4 5 6  h=12\n0 7 8\n\n1 2 3  g=11\n4 5 6  h=11\n7 0 8",
		"0) 1 2 3 4 5 6 0 7 8 (start)\n1) 1 2 3 4 5 6 7 0 8 (R)",
		"Start 123456078, then 123456708.",
	} {
		if got := fmt.Sprint(boardsIn(sizeOf("3x3"), text)); got != want {
			t.Errorf("Find(%q) = %s", text, got)
		}
	}
	const twoRows = "1 2 3/0 4 5 1 2 3/4 0 5 1 2 3/4 5 0" // where two rows are as long as a board
	if got := fmt.Sprint(boardsIn(sizeOf("2x3"), twoRows)); got != "["+twoRows+"]" {
		t.Errorf("Find(%q) = %s", twoRows, got)
	}
	if got := boardsIn(sizeOf("3x3"), "Expanded 1234 nodes in 12 ms: 1 2 3"); len(got) != 0 {
		t.Errorf("found %v", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add(text, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, pick uint8) {
		size := sizeOf(append(allSizes, "")[int(pick)%(len(allSizes)+1)])
		found := boardsIn(size, text)
		if b, err := size.Parse(text); err == nil {
			found = append(found, b)
		} else if strings.ContainsAny(err.Error(), "\n\x1b") {
			t.Errorf("the message is not one plain line: %q", err)
		}
		for _, b := range found {
			if back, err := board.Parse(b.String()); back != b {
				t.Errorf("%v reads back as %v, %v", b, back, err)
			}
		}
	})
}

func boardsIn(size board.Size, text string) (boards []board.Board) {
	for m := range size.Matches(text) {
		if m.Err == nil {
			boards = append(boards, m.Board)
		}
	}
	return boards
}

func TestNoBoardIsLostInALongText(t *testing.T) {
	const count = 9000
	for _, one := range []string{"Step 7:\n2 8 3\n1 6 4\n7 0 5\n\n", "2 8 3\n1 6 4\n7 0 5\n", "283164705 -> ", "[[2, 8, 3], [1, 6, 4], [7, 0, 5]], "} {
		text, found := strings.Repeat(one, count), 0
		for m := range sizeOf("3x3").Matches(text) {
			if m.Board != board.MustParse("283164705") || m.Start/len(one) != found {
				t.Fatalf("%q: match %d is %+v", one, found, m)
			}
			found++
		}
		if found != count {
			t.Errorf("%q: found %d boards of %d", one, found, count)
		}
	}
}
