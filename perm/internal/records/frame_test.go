package records

import (
	"strconv"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

func TestAGridIsReadInsideItsHeadings(t *testing.T) {
	for _, frame := range []string{
		"   0  1  2\n0  8  6  7\n1  2  5  4\n2  3  0  1\n",
		"     0    1  2\n0  8.0  6.0  7\n1  2.0  5.0  4\n2  3.0  NaN  1\n",
		",0,1,2\n0,8,6,7\n1,2,5,4\n2,3,0,1\n",
		"|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 |   8 |   6 |   7 |\n|  1 |   2 |   5 |   4 |\n|  2 |   3 |   0 |   1 |\n",
		"     [,1] [,2] [,3]\n[1,]    8    6    7\n[2,]    2    5    4\n[3,]    3    0    1\n",
		`"","V1","V2","V3"` + "\n\"1\",8,6,7\n\"2\",2,5,4\n\"3\",3,0,1\n",
		"\tA\tB\tC\n1\t8\t6\t7\n2\t2\t5\t4\n3\t3\t_\t1\n",
		"  1 2 3\na 8 6 7\nb 2 5 4\nc 3 0 1\n",
	} {
		for _, size := range []spelling.Size{{}, {Rows: 3, Columns: 3}} {
			expect(t, Options{Size: size}, map[string]string{
				frame:                              B,
				frame + frame + "\n" + frame + A:   B + " | " + B + " | " + B + " | " + A,
				"Start:\n" + frame + "Goal:\n" + g: BG,
				"Start:\n" + a + "Goal:\n" + frame: A + ">" + B,
				"Goal:\n" + frame + "\n" + a + G:   A + ">" + B + " | " + G + ">" + B,
			})
		}
		expect(t, Options{}, map[string]string{
			strings.Replace(frame, "8", "7", 1) + A:    "1! tile 7 is repeated; tile 8 is missing | " + A,
			strings.Replace(frame, "8", "oops", 1) + A: "1! is not a tile | " + A,
			"Week 3 puzzle\n\n" + frame:                "1? heading | " + B,
		})
	}
}

// The headings of four or nine columns are a board, and so may the first row be.
func TestAFrameOfAnySize(t *testing.T) {
	for _, size := range []spelling.Size{{Rows: 2, Columns: 2}, {Rows: 4, Columns: 3}, {Rows: 4, Columns: 4}, {Rows: 9, Columns: 9}, {Rows: 128, Columns: 128}} {
		for _, gap := range []string{"  ", ","} {
			tiles, text := inOrder(size.Cells(), false), gap+spell(inOrder(size.Columns, true), size.Columns, "%d", gap, "")
			for row := range size.Rows {
				text += "\n" + strconv.Itoa(row) + gap + spell(tiles[row*size.Columns:][:size.Columns], size.Columns, "%d", gap, "")
			}
			plain := read(spell(tiles, size.Columns, "%d", " ", "\n"), Options{})
			expect(t, Options{}, map[string]string{text: strings.Join(plain, " | ")})
		}
	}
}

func TestWhatOnlyResemblesAFrame(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"0,1,2\n3,4,5\n6,7,8\n2,1,0\n3,4,5\n6,7,8\n":                                "012345678 | 210345678 | 4? two boards",
		"0,1,2\n8,6,7\n2,5,4\n3,0,1\n":                                              "1? pandas | 1! repeated | 4! 3 cells",
		"0,1,2,3\n1,2,3,4\n5,6,7,8\n9,10,11,12\n13,0,14,15\n":                       "1? pandas | 01/23 | 1234/5678/9abc/d0ef",
		",0,1,2,3\n0,1,2,3,0\n1,1,2,0,3\n2,1,0,3,2\n3,1,1,3,2\n":                    "12/30 | 12/03 | 10/32 | 5! repeated",
		"Notes\n\n,V1,V2,V3,V4\n1,1,2,3,4\n2,5,6,7,8\n3,9,10,11,12\n4,13,0,14,15\n": "1? heading | 1234/5678/9abc/d0ef",
		"0 1 2\n3 4 5\n6 7 8\n":                                                     "012345678",
		",0,1,2,3\n0,1,2,3,0\n1,1,2,0,3\n":                                          "12/30 | 12/03",
		"0 1 2 3 4 5 6 7 8\n" + A:                                                   "012345678 | " + A,
		"  0 1 2\n0 1 2 3\n1 4 5 0\n":                                               "123/450 | 1? cut short",
		"  0 1 2\n0 8 6 7\n2 2 5 4\n1 3 0 1\n\n" + A:                                "1! row 2 | 3! repeated | " + A,
	})
}
