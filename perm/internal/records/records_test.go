package records

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

func newReader(in io.Reader, o Options) *Reader { return withOptions(NewReader(in), o) }

func withOptions(r *Reader, o Options) *Reader {
	r.Options = o
	r.CheckGoalName = func(name string) error {
		if name != "spiral" && name != "standard" {
			return fmt.Errorf("%q is not a goal", name)
		}
		return nil
	}
	return r
}

// show writes a small grid as rows of hex digits, and a large one as its size.
func show(g spelling.Grid) string {
	if g.Cells() > spelling.PackedCells {
		return g.String()
	}
	var text strings.Builder
	for cell, tile := range g.Tiles() {
		if cell > 0 && cell%g.Columns == 0 && g.Size != (spelling.Size{Rows: 3, Columns: 3}) {
			text.WriteByte('/')
		}
		fmt.Fprintf(&text, "%x", tile)
	}
	return text.String()
}

// transcript lists all that a Reader says: "board", "board>goal", "LINE! error" or "LINE? notice".
func transcript(r *Reader) (said []string) {
	r.Notice = func(line int, doubt error) { said = append(said, fmt.Sprintf("%d? %v", line, doubt)) }
	for {
		switch rec, err := r.Read(); {
		case errors.Is(err, io.EOF):
			return said
		case err != nil:
			return append(said, fmt.Sprintf("%d! fatal: %v", rec.Line, err))
		case rec.Err != nil:
			said = append(said, fmt.Sprintf("%d! %v", rec.Line, rec.Err))
		case rec.Goal.IsZero():
			said = append(said, show(rec.Grid))
		default:
			said = append(said, show(rec.Grid)+">"+rec.Goal.Name+show(rec.Goal.Grid))
		}
	}
}

// read spares each of the many small files the buffers of a Reader.
func read(text string, o Options) []string {
	return transcript(withOptions(&Reader{source: sourceOfText(text)}, o))
}

// expect holds each file against what should be said of it, with " | " between the parts. Of an
// error or a notice, the line and some of its words will do.
func expect(t *testing.T, o Options, files map[string]string) {
	t.Helper()
	for text, want := range files {
		got, parts := read(text, o), strings.Split(want, " | ")
		same := len(got) == len(parts)
		for i := 0; same && i < len(got); i++ {
			line, words, isMessage := strings.Cut(parts[i], " ")
			same = got[i] == parts[i] || isMessage && strings.HasPrefix(got[i], line+" ") && strings.Contains(got[i], words)
		}
		if !same {
			t.Errorf("%.200q\n gave %.400s\n want %s", text, strings.Join(got, " | "), want)
		}
	}
}

// A and B are boards, and G is a goal; a, b and g are their grids.
const (
	A, B, G = "283164705", "867254301", "123804765"
	a, b, g = "2 8 3\n1 6 4\n7 0 5\n", "8 6 7\n2 5 4\n3 0 1\n", "1 2 3\n8 0 4\n7 6 5\n"
	AG, BG  = A + ">" + G, B + ">" + G
)

func TestAGoalIsFoundUnderAnyLabel(t *testing.T) {
	for _, label := range []string{
		"Goal:", "goal =", "GOAL STATE", "\tgoal_state =", "Target:", "final state:", "**Goal:**", "**Goal**:", "- Goal:", "The goal state is:",
		"int[][] goalState =", "static final int[] GOAL =", "self.goal =", "goal1 =", ",Goal,", "| Goal |", "End configuration:", "Goal (3x3):", "Goal",
		"=== Goal ===", "Goal ->", "goal <-", "Goal：", "2. Goal state:", "(b) Goal:", "• Goal:", "$goal =", "Enter the goal state:", "Goal B:", "goalMat =",
	} {
		for _, goal := range []string{" " + G + "\n", "\n" + g, "\n\n3\n" + g, " [[1,2,3],\n [8,0,4],\n [7,6,5]]\n"} {
			expect(t, Options{}, map[string]string{
				label + goal + a + b:                              AG + " | " + BG,
				label + goal + "id,board\n1," + A:                 AG,
				a + label + goal:                                  AG,
				A + "\n" + label + goal + B + "\n" + label + goal: AG + " | " + BG,
				"Start:\n" + a + "\n" + label + goal + b:          AG + " | " + BG,
			})
		}
	}
}

func TestGoalsInLines(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"Start Goal\n" + A:                                      "1? a goal needs | " + A,
		"1 2 3 4 5 6 7 8 9 10 10 0":                             "1! tile 10 is repeated; tile 11 is missing",
		"Goal\nspiral\n" + A:                                    A + ">spiral",
		"Goal is spiral\n" + A:                                  A + ">spiral",
		"Goal: **spiral**\n" + A:                                A + ">spiral",
		"Goal: standard (10x10)\n1230":                          "12/30>standard",
		"Goal: 1 2/3 4/5 0\n123405":                             "12/34/05>12/34/50",
		"Board\n" + a + "Goal\n" + g:                            AG,
		"Board\n" + A + "\nGoal\n" + G:                          AG,
		"## Start\n" + a + "## Goal\n" + g:                      AG,
		"Start," + A + "\nGoal," + G:                            AG,
		"final int[] start = {2,8,3,1,6,4,7,0,5};":              A,
		"Goal: spiral\n" + A + "\nGoal: standard\n" + B:         A + ">spiral | " + B + ">standard",
		A + "\nGoal: spiral\n" + B + "\nGoal: standard":         A + ">spiral | " + B + ">standard",
		A + "\nGoal: spiral\n" + B:                              A + " | 2? not for the one above | " + B + ">spiral",
		A + "\nGoal: spiral\n" + B + "\nGoal: spiral\n" + A:     A + ">spiral | " + B + ">spiral | 5! no goal follows",
		A + "\nGoal: 123456770\n" + B + "\nGoal: spiral":        "1! its goal on line 2 | " + B + ">spiral",
		"Goal: spiral\nGoal: standard\n" + A:                    "1! no board follows | " + A + ">standard",
		"# goal: spiral\n" + A:                                  "1? in a comment | " + A,
		"# goal\n" + G + "\n" + A:                               "1? in a comment | " + G + " | " + A,
		"near_goal = [2,8,3,1,6,4,7,0,5]":                       "1? read as a board | " + A,
		A + "\nTarget: 20 moves\n" + B:                          A + " | 2? a goal needs | " + B,
		A + "\nEND\n" + B:                                       A + " | 2? a goal needs | " + B,
		A + "\nZiel: " + G:                                      A + " | 2! not a tile",
		A + "\nSolution: " + G:                                  A + " | 2! not a tile",
		"For the spiral goal\nid,board\n1," + A:                 "1? heading | " + A,
		"id,board\n1," + A + "\nGoal: spiral\nid,board\n2," + B: A + " | " + B + ">spiral",
		a + "\n" + g:                                            A + " | " + G + " | 5? may be the goal",
		"2\n" + a + g:                                           A + " | " + G,
		"Puzzle 1\n" + a + "Puzzle 2\n" + b:                     A + " | " + B,
		"Goal: spiral\n│ 2 8 3 │\n│ 1 6 4 │\n│ 7 _ 5 │\nAny: 1\n  2": A + ">spiral",
	})
}

func TestAGoalFollowsItsStartHoweverThatIsWritten(t *testing.T) {
	const listA, listG = "[[2,8,3],[1,6,4],[7,0,5]]", "[[1,2,3],[8,0,4],[7,6,5]]"
	expect(t, Options{}, map[string]string{
		"--- Start ---\n" + a + "--- Goal ---\n" + g:                       AG,
		"Start - " + A + "\nGoal - spiral":                                 A + ">spiral",
		"Start: - 1 2 3 4 5 6 7 8\nGoal - " + G:                            "012345678>" + G,
		"[start]\n" + a + "[goal]\n" + g:                                   AG,
		"1. Initial state\n" + a + "2. Goal state\n" + g:                   AG,
		"start = np.array(" + listA + ")\ngoal = np.array(" + listG + ")":  AG,
		"Board start = new Board(new int[][]" + listA + ");\ngoal = " + G:  AG,
		"start = " + listA + "; // easy\ngoal = " + listG + "; /* hard */": AG,
		`String[] start = {"283", "164", "705"};` + "\ngoal = " + G:        AG,
		"import numpy\nstart = " + A + "\ngoal = " + G:                     "1? import | " + AG,
		"Start: " + A + " Goal: " + G + "\nstart=" + B + ", end=" + G:      AG + " | " + BG,
	})
}

func TestWhatMayBeAGoalIsReported(t *testing.T) {
	const pair = "may be the goal of the first"
	isSpiral := func(g spelling.Grid) bool { return show(g) == G }
	expect(t, Options{IsNamedGoal: isSpiral}, map[string]string{
		A + "\n" + G:                                   A + " | " + G + " | 2? " + pair,
		G + "\n" + A:                                   G + " | " + A,
		"Start:\n" + a + b:                             A + " | " + B + " | 5? " + pair,
		"s = " + A + "\nt = " + B:                      A + " | " + B + " | 2? " + pair,
		"s1 = " + A + "\ns2 = " + G:                    A + " | " + G,
		"1\n" + a + b:                                  A + " | " + B + " | 1! " + pair,
		A + " -> " + G:                                 "1! " + pair,
		"# target: spiral\n" + A:                       "1? in a comment | " + A,
		"# The goal is " + G + "\n" + A:                "1? in a comment | " + A,
		A + " // goal: spiral":                         "1? in a comment | " + A,
		"# the goal of this week\n" + A:                A,
		"id,board\n# final = " + G + "\n1," + A:        "2? in a comment | " + A,
		"Puzzle(" + A + ", goal=" + G + ")":            A + " | 1! inside brackets",
		"Easy:\n" + a:                                  "1? heading | " + A,
		"board,name\n" + G + ",Goal state":             "2? if it is the goal | " + G,
		"board,aim\n" + A + ",\n" + B + "," + G:        A + " | 3? may hold the goal | " + B,
		"board,,Goal,spiral\n" + A:                     "1? name of a column | " + A,
		`{"board":` + A + `,"more":{"goal":"spiral"}}`: "1? may hold the goal | " + A,
	})
}

func TestTheFirstRowSettlesWhichColumnHoldsTheBoard(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"puzzle,state\n1," + A:                              A,
		"puzzle,state\n1234," + A:                           A,
		"source,tiles\nbook," + A:                           A,
		"start,tiles\n283164700," + A:                       "2! repeated",
		`{"case": 1, "input": "` + A + `"}`:                 A,
		"puzzle,p1,p2,p3,p4,h1,h2,h3,h4\n7,1,2,0,3,9,9,8,8": "12/03",
		"c0,c1,c2,c3,g0,g1,g2,g3\n1,2,0,3,0,1,2,3":          "12/03>01/23",
	})
}

func TestGoalsInFields(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"board,goal\n" + A + "," + G + "\n" + B + ",\n" + A + ",":                  AG + " | 3? gets the default | " + B + " | " + A,
		"board,goal_state\n" + A + "," + G:                                         AG,
		"Initial State\tFinal State\n" + A + "\t" + G:                              AG,
		"puzzle,start,end\n1," + A + "," + G:                                       AG,
		`{"startState": "` + A + `", "target": "spiral"}`:                          A + ">spiral",
		"board,goal,target\n" + A + "," + G + ",5":                                 AG,
		"board,target\n" + A + ",5\n" + B + ",31":                                  "2? not used as the goal | " + A + " | " + B,
		"board,target\n" + A + ",123804766":                                        "2! tile 6 is repeated",
		"board,target,final\n" + A + "," + G + "," + B:                             "2? may hold the goal | " + AG,
		"board,ziel\n" + A + "," + G:                                               "2? may hold the goal | " + A,
		"name,board\nstart," + A + "\ngoal," + G:                                   A + " | 3? if it is the goal | " + G,
		"s1,s2,s3,s4,goal_1,goal_2,goal_3,goal_4\n1,2,0,3,0,1,2,3":                 "12/03>01/23",
		"board,goal\n" + A + "," + G + "\ngoal,board\n" + G + "," + B:              AG + " | " + BG,
		"board,goal\n" + A + "," + G + "\nid;target;board\n1;" + G + ";" + B:       AG + " | " + BG,
		"id,board\n1," + A + "\nid,board,goal\n2," + B + "," + G:                   A + " | " + BG,
		`{"board":` + A + "}\n" + `{"goal":` + G + `,"board":` + B + "}":           A + " | " + BG,
		`{"board":"` + A + `","Board":"` + B + `"}` + "\n" + `{"board":` + B + "}": "1! named | " + B,
	})
	expect(t, Options{BoardField: "von", GoalField: "nach"}, map[string]string{
		"von,nach,goal,start\n" + A + "," + G + ",x,y": AG,
		"von,goal\n" + A + "," + G:                     `1! no field "nach"`,
		A:                                              `1? no field "nach" | ` + A,
	})
	expect(t, Options{Columns: []string{"board", "final"}}, map[string]string{"board,final\n" + A + "," + G: A})
}

func TestPairs(t *testing.T) {
	expect(t, Options{Pairs: true}, map[string]string{
		a + g + "\n" + b + g:                         AG + " | " + BG,
		"2\n" + A + " " + G + "\n" + B + "," + G:     AG + " | " + BG,
		A + " -> " + G:                               AG,
		"2 8 3 1 6 4 7 0 5 1 2 3 8 0 4 7 6 5":        AG,
		"2 8 3/1 6 4/7 0 5, 1 2 3/8 0 4/7 6 5":       AG,
		"[2,8,3,1,6,4,7,0,5] [1,2,3,8,0,4,7,6,5]":    AG,
		"[(" + A + ", " + G + ")]":                   AG,
		A + "\nGoal: spiral":                         A + ">spiral",
		"283164700\n" + G + "\n" + B + "\n" + G:      "1! repeated | " + BG,
		A + " 123804766\n" + B + " " + G:             "1! its goal on line 1 | " + BG,
		A + "\n" + G + "\n" + B:                      AG + " | 3! no goal follows",
		"id,board\n1," + A + "\n2," + G:              "2? only bare boards | " + A + " | " + G,
		"Goal: spiral\n" + A + "\n" + G:              AG + " | 1! no board follows",
		"Week 3\n\nInput\n" + a + "Output\n" + g + b: "1? heading | " + AG + " | 11! no goal follows",
		A + " " + G + "\n283164\n" + B + " " + G:     AG + " | 2! 6 cells | " + BG,
		A + "\n#N/A\n" + B + "\n" + G:                "1! its goal on line 2 | " + BG,
	})
}

func TestNoRowVanishes(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"ann," + A + "\nid,board\nzoe," + B:                      "1! known label | " + B,
		"#a," + A + "\nid,board\nzoe," + B:                       "1! could be an id | " + B,
		"ann,283164700\nid,board\nzoe," + B:                      "1! not a tile | " + B,
		"ann,oops\nid,board\nzoe," + B:                           B,
		A + ",ann\nid,board\nzoe," + B:                           "1! not a tile | " + B,
		"Week 3\n" + a + "id,board\nzoe," + B:                    "1? heading | " + A + " | " + B,
		"#,board\n1," + A + "\n# 2," + B + "\n# a note, or two":  A + " | " + B,
		"| # | board |\n|---|---|\n| 1 | **" + A + "** |":        A,
		"#a," + A + ",UULDR\n" + B:                               "1! could be an id | " + B,
		"board\n#n/a\n" + A:                                      "2! spreadsheet | " + A,
		"1,2,3,4,5,6,7,8,9\n" + A:                                "1? pandas | 123456780 | " + A,
		"id,board\n1," + A + "\n\ufeffsep=;\nboard;id\n" + B:     A + " | 3? title | " + B,
		A + "\nEasy\n" + B + "\nHard\nZiel: 1230":                A + " | 2? heading | " + B + " | 5? heading",
		"Row 1: 2 8 3\nRow 2: 1 6 6\nRow 3: 7 0 5":               "1! Row | 2! Row | 3! Row",
		"# id,board\n1," + A:                                     A,
		"id,board\n# 1,283164700\n#2,oops\n//3," + B:             "2! repeated | 3! oops | " + B,
		"board\n#N/A\n#REF!\n#note\n" + A:                        "2! spreadsheet | 3! spreadsheet | " + A,
		A + "\n#N/A\n" + B:                                       A + " | 2! spreadsheet | " + B,
		"id,board\nboard,283164700\nboard,oops\nboard,\nb," + B:  "2! repeated | 3! oops | 4! no \"board\" | " + B,
		"#1 " + A + "\n#2 " + B:                                  A + " | " + B,
		"2 8 3/1 6 4/7 9 5 # c":                                  A,
		"#12345677\n" + B:                                        "1! repeated | " + B,
		a + "\n1 2 3\n4 5 0":                                     A + " | 5? cut short | 123/450",
		"1 2 3\n4 5 0\n\n" + a:                                   "123/450 | 1? cut short | " + A,
		"1 2 3\n4 5 0":                                           "123/450 | 1? cut short",
		a + "2 3\n1 2 3\n4 5 0":                                  A + " | 123/450",
		"0,1,2,3,4,5,6,7,8\n2,8,3,1,6,4,7,0,5":                   "1? pandas | 012345678 | " + A,
		"Week 3 puzzles\n" + A:                                   "1? heading | " + A,
		"Case 1:\n" + a + "Case 2:\n":                            A + " | 5? no board follows",
		"Oops,7,8\n1,2,3\n4,5,0":                                 "1! Oops",
		"Solve this one " + A + "\n\n" + B:                       "1! not a tile | " + B,
		A + "\nmy notes (draft\n" + B + "\n" + a:                 A + " | 2? heading | " + B + " | " + A,
		"a,b,c,d,e,f,g,h,i\n2,8,3,1,6,4,7,0,5":                   "1? heading | " + A,
		"state,tiles\n" + A + "," + B:                            "1! could hold the board",
		"[" + A + ", # easy\n" + B + "] " + G:                    A + " | " + B + " | " + G,
		"Goal: spiral\nBoard: " + A + "\nLength: 5\nOther: " + B: A + ">spiral | 4! not a tile",
	})
}

func TestNumbersAroundBoards(t *testing.T) {
	const flatA, flatB = "2 8 3 1 6 4 7 0 5", "8 6 7 2 5 4 3 0 1"
	expect(t, Options{}, map[string]string{
		"3 3\n" + a + "3 3\n" + b + "0 0\n":            A + " | " + B,
		"3\n" + a + "0\n\n":                            A,
		a + "0 0\n" + B:                                A + " | 4! 2 cells | " + B,
		"1\n" + a + "2\n" + b + "3\n" + a + "4\n" + b:  A + " | " + B + " | " + A + " | " + B,
		"0\n" + A + "\n1\n" + B:                        A + " | " + B,
		"1 " + flatA + "\n2 " + flatB:                  A + " | " + B,
		"8 " + flatA + "\n9 " + flatB:                  A + " | " + B,
		"1. " + flatA + "\n2) " + B + "\n7," + A:       A + " | " + B + " | " + A,
		"9 " + flatA + "\n10 " + flatB:                 A + " | " + B,
		"1 " + flatA:                                   "1? first number | " + A,
		"1 " + flatA + "\n" + flatB:                    "1! 10 cells | " + B,
		flatA + "\n2 " + flatB:                         A + " | 2! 10 cells",
		"9 " + flatA + "\n9 " + flatB:                  "1! 2x5 | 2! 2x5",
		a + "0 0 0\n0 0 0\n0 0 0\n":                    A,
		a + b + "-1":                                   A + " | " + B,
		"8\n" + a:                                      A,
		"2\n3 3\n" + a + "3 3\n" + b:                   A + " | " + B,
		"1.\n" + a + "b)\n" + b:                        A + " | " + B,
		"- " + flatA + "\n(2) " + B + "\n* " + A:       A + " | " + B + " | " + A,
		"1) " + a + "2. " + b:                          A + " | " + B,
		"1. 2. 3.\n4. 4. 6.\n7. 8. 0.":                 "1! repeated",
		"c0 c1 c2 c3 c4 c5 c6 c7 c8\n" + flatA:         "1? heading | " + A,
		"3 2\n1 0\n2 3\n4 5":                           "10/23/45",
		"Size: 3x3\n" + a:                              A,
		",0,1,2,3,4,5,6,7,8\n0,2,8,3,1,6,4,7,0,5":      A,
		",0,1,2,3,4,5,6,7,8\n,2,8,3,1,6,4,7,0,5":       "012345678 | " + A,
		"0,1,2,3,moves\n1,2,0,3,1":                     "12/03",
		"id,Tile 4,Tile 1,Tile 2,Tile 3\n7,3,1,2,0":    "12/03",
		"2\n#23\n145\n678\n\n1 2 3\n4 5 6\n# 7 8\n# 3": "023145678 | 123456078",
	})
}

func TestAGoalThatComesTooLateIsNotLost(t *testing.T) {
	r := newReader(io.MultiReader(strings.NewReader(A+"\n"), strings.NewReader("Goal: spiral\n")), Options{})
	if got := strings.Join(transcript(r), " | "); !strings.HasPrefix(got, A+" | ") || !strings.Contains(got, "2! no board follows") {
		t.Error(got)
	}
}

func TestRowsThatAreNotText(t *testing.T) {
	board, answer := A, ""
	rows := [][]*string{{&board, &answer}, {&board, nil}, {nil, nil}}
	r := NewRowReader([]string{"Board", "answer"}, func() (row []*string, _ error) {
		if len(rows) == 0 {
			return nil, io.EOF
		}
		row, rows = rows[0], rows[1:]
		return row, nil
	})
	for _, want := range []string{"1 " + A + " <nil> true", "2 " + A + " <nil> false", `3  the record has no "Board" false`} {
		rec, err := r.Read()
		_, kind := r.Value("answer")
		answered := kind == Text
		if got := fmt.Sprintf("%d %s %v %v", rec.Line, show(rec.Grid), rec.Err, answered); err != nil || got != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
	if _, err := r.Read(); !errors.Is(err, io.EOF) {
		t.Error(err)
	}
}

func TestALineOfWordsIsAHeading(t *testing.T) {
	for _, heading := range []string{
		"Tier 2", "easy", "Hard ones:", "Week 3 2026", "Spring 2013", "2026-03-19 14:58", "[hard]", "Schwer f\xfcr alle", "難", "Set 1 (10 moves or fewer)",
	} {
		for text, want := range map[string]string{A + "\n": A, a: A, "1 2\n3 0\n": "12/30", "[2,8,3,1,6,4,7,0,5]\n": A} {
			expect(t, Options{}, map[string]string{
				heading + "\n" + text + "Tier 5\nStart: " + text: "1? heading | " + want + " | " + want,
				text + heading:                 want + fmt.Sprintf(" | %d? heading", strings.Count(text, "\n")+1),
				heading + "\nid,board\n1," + A: A,
			})
		}
	}
	for _, bad := range []string{"None", "n/a", "NaN", "42", "easy " + B, "easy 1 2 3/4 5 0", "oops 7 8", "try 2 8 3 1 6 4 7 0 0"} {
		expect(t, Options{}, map[string]string{A + "\n" + bad + "\n" + B: A + " | 2!  | " + B})
	}
}

func TestAnUnusualBlankGetsOneNotice(t *testing.T) {
	expect(t, Options{}, map[string]string{
		"2831647G5\n8672543G1":             `1? "G" is read as the blank | ` + A + " | " + B,
		"id,board\n1,2 8 3 1 6 4 7 gap 5":  `2? "gap" is read as the blank | ` + A,
		"2831647_5\n8 6 7 2 5 4 3 None 1":  A + " | " + B,
		"board,name\n" + A + ",id12345678": "2? may hold the goal | " + A,
	})
}
