//go:build unix

package runner_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/perm/board"
)

// TestMain takes away a setting that would hide the loss of buffered output.
func TestMain(m *testing.M) {
	os.Unsetenv("PYTHONUNBUFFERED")
	os.Unsetenv("PYTHONHASHSEED")
	m.Run()
}

// module returns the function f of a module, beside which there are a queue.py and a json.py of its own.
func module(t *testing.T, source string) *runner.Program {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	t.Parallel()
	dir := t.TempDir()
	for name, text := range map[string]string{"my solver.py": source, "queue.py": "mine = 'R'", "json.py": "1/0"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return &runner.Program{Python: filepath.Join(dir, "my solver.py") + ":f", Timeout: time.Minute, MaxOutput: 1000}
}

// calls returns the outcomes for some boards.
func calls(t *testing.T, p *runner.Program, boards ...board.Board) (outcomes []runner.Outcome) {
	f, err := p.Load(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	var tasks []runner.Task
	for _, b := range boards {
		tasks = append(tasks, task(b))
	}
	for outcome, err := range f.Calls(tasks) {
		outcomes = append(outcomes, outcome)
		if err != nil {
			t.Fatal(err)
		}
	}
	return outcomes
}

func TestWhatAFunctionIsGiven(t *testing.T) {
	for _, c := range []struct {
		style       runner.Style
		blank, want string
	}{
		{"", "", "(1, 2, 0, 3)"},
		{"", "-1", "(1, 2, -1, 3)"},
		{runner.Grid, " ", "[[1, 2], [' ', 3]]"},
		{runner.Grid, "None", "[[1, 2], [None, 3]]"},
		{runner.Digits, "□", "'12□3'"},
		{runner.SizedGrid, "", `'2\n1 2\n0 3'`},
	} {
		t.Run(c.want, func(t *testing.T) {
			p := module(t, "f = repr")
			p.Style, p.Blank = c.style, c.blank
			if calls(t, p, square)[0].Output != c.want {
				t.Errorf("%+v", calls(t, p, square))
			}
		})
	}
}

func TestWhatAFunctionReturns(t *testing.T) {
	cases := [][2]string{
		{"None", "unsolvable"},
		{"queue.mine", "R"},
		{"b'RD'", "RD"},
		{"22.0", "22"},
		{"fractions.Fraction(5, 2)", "2.5"},
		{"[]", "[]"},
		{"(c for c in 'UD')", "['U', 'D']"},
		{"collections.deque([Move.UP])", "['UP']"},
		{"[(1, 2), array.array('b', [0, 3])]", "[[1, 2], [0, 3]]"},
		{`['1 2\n0 3', '1 2\n3 0']`, "1 2\n0 3\n\n1 2\n3 0"},
		{"{'solvable': False}", `{"solvable": false}`},
		{`{'path': ['R"\n'], 'n': 1.5, 'x': None}`, `{"path": ["R\u0022\u000a"], "n": 1.5, "x": null}`},
		{"[enum.Enum('Way', {'EAST': 'R'}, type=str).EAST]", "['R']"},
		{"[enum.Enum('Way', {'UP': '^'}).UP, enum.Enum('Way', {'LEFT': (0, -1)}).LEFT]", "['UP', 'LEFT']"},
		{"Node((1, 0), Node((0, 1), None))", "[[0, 1], [1, 0]]"},
		{"[Node('01', None), Node('10', None)]", "['01', '10']"},
		{"Node((1, 0), None)", "[]"},
		{"print('U', end='') or 'D'", "D"},
		{"sys.stdout.detach() and 'D'", "D"},
		{"os.system('echo U') or sys.stdin.read() + 'D'", "D"},
	}
	source := "import array, collections, enum, fractions, os, queue, sys\nMove = enum.IntEnum('Move', 'UP')\nNode = collections.namedtuple('Node', 'state parent')\ncases = [\n"
	var boards []board.Board
	for _, c := range cases {
		source, boards = source+"lambda: "+c[0]+",\n", append(boards, square)
	}
	source += "]\ndef f(board): return cases.pop(0)()\nif __name__ == '__main__': sys.exit(1)"
	p := module(t, source)
	for i, got := range calls(t, p, boards...) {
		if got.Status != runner.Finished || got.Output != cases[i][1] {
			t.Errorf("%s: %+v", cases[i][0], got)
		}
	}
	file, _ := p.Function()
	if left, _ := os.ReadDir(filepath.Dir(file)); len(left) != 3 {
		t.Errorf("its folder now holds %v", left)
	}
}

func TestAFaultCostsOneBoard(t *testing.T) {
	for _, c := range []struct {
		fault          string
		status         runner.Status
		detail, stderr string
	}{
		{"{}[board]", runner.Raised, "KeyError: (1, 2, 0, 3)", "line 4, in f"},
		{"sys.exit(3)", runner.Raised, "SystemExit: 3", ""},
		{"f(board)", runner.Raised, "RecursionError", ""},
		{"print('why'); sys.stdout.flush(); os._exit(0)", runner.Died, "before the function returned", "why"},
		{"os.abort()", runner.Died, "abort", ""},
		{"print('so far', end=''); time.sleep(60)", runner.TimedOut, "no answer", "so far"},
		{"[print('R' * 9999) for _ in iter(int, 1) if not time.sleep(0.001)]", runner.TimedOut, "no answer", "RRR"},
		{"return 'R' * 1001", runner.Overflowed, "1000 bytes", ""},
		{"len(b'x' * 150_000_000)", runner.OutOfMemory, "100 MB", ""},
	} {
		t.Run(c.fault, func(t *testing.T) {
			p := module(t, "import os, sys, time\ndef f(board):\n  if len(board) > 4: return 'R'\n  "+c.fault)
			p.MaxMemory = 100e6
			if c.status == runner.TimedOut {
				p.Timeout = time.Second
			} else if c.status == runner.OutOfMemory && !runner.MeasuresMemory {
				t.Skip("memory is not measured here")
			}
			got := calls(t, p, wide, square, wide)
			if got[0].Output != "R" || got[2].Output != "R" || got[2].Stderr != "" || got[1].Status != c.status ||
				!strings.Contains(got[1].Detail, c.detail) || !strings.Contains(got[1].Stderr, c.stderr) || strings.Contains(got[1].Stderr, "<string>") {
				t.Errorf("%.300v", got)
			}
		})
	}
}

func TestAModuleThatCannotBeLoaded(t *testing.T) {
	for _, c := range []struct {
		source, says string
		obstacle     runner.Obstacle
	}{
		{"def g(board): pass", "no function f; the file defines g", runner.Unknown},
		{"def f(board:", "SyntaxError", runner.Unknown},
		{"import absent", "No module named 'absent'", runner.Unknown},
		{"board = input()", "EOFError", runner.RunsOnImport},
	} {
		t.Run(c.source, func(t *testing.T) {
			_, err := module(t, c.source).Load(t.Context())
			failure, ok := errors.AsType[*runner.StartError](err)
			if !ok || failure.Obstacle != c.obstacle || !strings.Contains(err.Error(), c.says) {
				t.Errorf("%#v: %[1]v", err)
			}
		})
	}
}
