//go:build unix

package runner_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

func TestTheHalvesOfAFunction(t *testing.T) {
	for python, want := range map[string][2]string{
		"solver.py:solve":                    {"solver.py", "solve"},
		"a:b/solver.py:f(board)[1:] / 2":     {"a:b/solver.py", "f(board)[1:] / 2"},
		"{submission}:lambda b: {'x.py': 1}": {"{submission}", "lambda b: {'x.py': 1}"},
		"solver.py":                          {},
		":solve":                             {},
	} {
		file, expression := (&runner.Program{Python: python}).Function()
		if [2]string{file, expression} != want {
			t.Errorf("%s: %q and %q", python, file, expression)
		}
	}
}

const shapes = `
import functools
def one(board, depth=3): return board
def two(start, goal): return start + goal
@functools.lru_cache(None)
def cached(start, goal): return goal
def pair(board): return ["R"], 57
def counted(board): return 57, "R"
def nothing(board): return None
def shows(board): print("R")
def manhattan(board): return 1
def three(start, goal, heuristic): return "R"
def sized(tiles, n): return "R" * n
def backwards(goal, start): return "R"
class Solution:
    def slide(self, board): return "R"
class Search:
    def __init__(self, start): pass
    def run(self): return "R"
solution = Solution()
`

func withExpression(t *testing.T, expression string) *runner.Program {
	p := module(t, shapes)
	p.Module, _ = p.Function()
	p.Python = "s.py:" + expression
	return p
}

func TestExpressions(t *testing.T) {
	for expression, want := range map[string]string{
		"one":                           "[1, 2, 0, 3]",
		"two":                           "[1, 2, 0, 3, 1, 2, 3, 0]",
		"cached":                        "[1, 2, 3, 0]",
		"solution.slide":                "R",
		"Solution().slide":              "R",
		"Solution().slide(board)":       "R",
		"pair(board)[0]":                "['R']",
		"[goal[t] for t in board][:2]":  "[2, 3]",
		"lambda b, g: len(b + g)":       "8",
		"printed(shows(board))":         "R\n",
		"(nothing(board) or [None])[0]": "unsolvable",
		"functools.partial(sized, n=2)": "RR",
	} {
		t.Run(expression, func(t *testing.T) {
			got := calls(t, withExpression(t, expression), square)[0]
			if got.Output != want || got.Advice != "" {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestEachBoardHasItsOwnGoal(t *testing.T) {
	got := calls(t, withExpression(t, "len(goal)"), square, wide, wide, square)
	if lengths := got[0].Output + got[1].Output + got[2].Output + got[3].Output; lengths != "412124" {
		t.Error(lengths)
	}
}

func TestAdviceShowsTheExpressionThatFits(t *testing.T) {
	for expression, want := range map[string]string{
		"pair":              "pair(board)[0]",
		"counted":           "counted(board)[1]",
		"shows":             "printed(shows(board))",
		"nothing(board)[0]": "(nothing(board) or [None])[0]",
		"three":             "three(board, goal, manhattan)",
		"sized":             "sized(board, 2)",
		"backwards":         "backwards(goal, board)",
		"Solution.slide":    "Solution().slide(board)",
		"slide":             "Solution().slide(board)",
		"run":               "Search(board).run()",
	} {
		t.Run(expression, func(t *testing.T) {
			p := withExpression(t, expression)
			var advice string
			f, err := p.Load(t.Context())
			if failure, ok := errors.AsType[*runner.StartError](err); ok {
				advice = failure.Advice
			} else {
				defer f.Close()
				outcome, _ := f.Call(task(square))
				advice = outcome.Advice
			}
			if !strings.HasPrefix(advice, "--python 's.py:"+want+"', ") {
				t.Fatal(advice)
			}
			p.Python = "s.py:" + want
			if got := calls(t, p, square)[0]; got.Status != runner.Finished || got.Advice != "" {
				t.Errorf("after the advice: %+v", got)
			}
		})
	}
}

func TestRunsRepeat(t *testing.T) {
	p := withExpression(t, "hash('x')")
	if first, second := calls(t, p, square)[0], calls(t, p, square)[0]; first.Output != second.Output {
		t.Errorf("%s and then %s", first.Output, second.Output)
	}
}

func TestMultiprocessingUnderAnyFileName(t *testing.T) {
	for _, name := range []string{"ada.lovelace.py", "os.py", "plain.py"} {
		t.Run(name, func(t *testing.T) {
			p := module(t, `import multiprocessing
def one(_): return "R"
def f(board):
    found = []
    for method in "fork", "spawn":
        with multiprocessing.get_context(method).Pool(1) as pool: found += pool.map(one, [0])
    return found
if __name__ == "__main__": 1/0`)
			file, _ := p.Function()
			p.Module = filepath.Join(t.TempDir(), name)
			if err := os.Rename(file, p.Module); err != nil {
				t.Fatal(err)
			}
			if got := calls(t, p, square)[0]; got.Output != "['R', 'R']" {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestALinkedModuleKeepsItsNeighbours(t *testing.T) {
	p := module(t, "import queue\ndef f(board): return queue.mine")
	file, _ := p.Function()
	p.Module = filepath.Join(t.TempDir(), "link.py")
	if err := os.Symlink(file, p.Module); err != nil {
		t.Fatal(err)
	}
	if got := calls(t, p, square)[0]; got.Output != "R" {
		t.Errorf("%+v", got)
	}
}

func TestSharedPagesCountOnce(t *testing.T) {
	if !runner.MeasuresMemory {
		t.Skip("memory is not measured here")
	}
	p := module(t, `import os, time
kept = bytearray(b"x") * 50_000_000
def f(board):
    for _ in range(4):
        if os.fork() == 0:
            if len(board) > 4:
                own = bytearray(b"y") * 50_000_000
                time.sleep(60)
            time.sleep(0.4)
            os._exit(0)
    for _ in range(4): os.wait()
    return "R"`)
	p.MaxMemory = 150e6
	if got := calls(t, p, square, wide); got[0].Output != "R" || got[1].Status != runner.OutOfMemory {
		t.Errorf("%+v", got)
	}
}
