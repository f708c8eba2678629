//go:build unix

package runner_test

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/perm/board"
)

func script(text string, arguments ...string) *runner.Program {
	return &runner.Program{Command: append([]string{"sh", "-c", text, "sh"}, arguments...), Timeout: time.Minute, MaxOutput: 1000}
}

var square, wide = board.MustParse("1 2/0 3"), board.MustParse("1 2 3 4/5 6 7 8/9 10 0 11")

func templates(p *runner.Program, stdin, file string) *runner.Program {
	p.Stdin, p.FileTemplate = stdin, file
	return p
}

func task(b board.Board) runner.Task { return runner.Task{Board: b, Goal: b.Size().Standard()} }

func untimed(o runner.Outcome) runner.Outcome {
	o.Time = 0
	return o
}

func TestWaysToPassABoard(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for _, c := range []struct {
		program *runner.Program
		style   runner.Style
		blank   string
		board   board.Board
		want    string
	}{
		{script("cat"), "", "", square, "1203\n"},
		{script("cat"), "", "", wide, "1 2 3 4 5 6 7 8 9 10 0 11\n"},
		{script("cat"), runner.Grid, "_", square, "1 2\n_ 3\n"},
		{script("cat"), runner.SizedGrid, "", wide, "3 4\n1 2 3 4\n5 6 7 8\n9 10 0 11\n"},
		{script(`cat; echo "$1"`, "--start={board}"), runner.Commas, "", square, "--start=1,2,0,3\n"},
		{script(`echo $# "$3"`, "{cells}"), "", "$(x)", square, "4 $(x)\n"},
		{script(`cat "$1"`, "{file}"), runner.SizedGrid, "", square, "2\n1 2\n0 3\n"},
		{script(`cat; printf %s "$1"`, `{rows}x{columns} {goal} {other} {{rows}\n`), "", "", square, "1203\n2x2 1230 {other} {2\\n"},
		{templates(script("cat"), `a\t{board}\n{goal}\\n`, ""), "", "{goal}", square, "a\t12{goal}3\n123{goal}\\n\n"},
		{templates(script(`read name; cat "$name" -`), `{file}\n2\n`, `{rows} -1\n{board}`), "", "", square, "2 -1\n1203\n2\n"},
	} {
		c.program.Style, c.program.Blank = c.style, c.blank
		if got, err := c.program.Run(t.Context(), task(c.board)); err != nil || untimed(got) != (runner.Outcome{Output: c.want}) {
			t.Errorf("%q: %+v, %v; want %q", c.program.Command, got, err, c.want)
		}
	}
	if left, _ := os.ReadDir(os.TempDir()); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestUnrulyPrograms(t *testing.T) {
	for _, c := range []struct {
		script      string
		once, batch runner.Status // the latter for the second board
	}{
		{"echo R; exit 3", runner.Failed, runner.Died},
		{"echo R; kill -SEGV $$", runner.Died, runner.Died},
		{"echo R; tr '\\0' R < /dev/zero", runner.Overflowed, runner.Overflowed},
		{"echo R; sleep 60", runner.TimedOut, runner.TimedOut},
		{"echo R; exec >&-; sleep 60", runner.TimedOut, runner.TimedOut},
		{"echo R; yes >&2", runner.TimedOut, runner.TimedOut},
		{"echo R; printf R; sleep 60", runner.TimedOut, runner.TimedOut},
		{"echo R; sleep 60 &", runner.Finished, runner.Died},
		{"echo R; set -m; sleep 3 &", runner.Finished, runner.Died},
		{"head -c 1000000 /dev/zero >&2; echo R; printf R", runner.Finished, runner.Finished},
	} {
		t.Run(c.script, func(t *testing.T) {
			t.Parallel()
			p := script(c.script)
			if c.once == runner.TimedOut {
				p.Timeout = 700 * time.Millisecond
			}
			got, err := p.Run(t.Context(), task(square))
			if err != nil || got.Status != c.once || !strings.HasPrefix(got.Output, "R\n") || len(got.Stderr) > 4200 {
				t.Errorf("run once: %.80v, %v", got, err)
			}
			// Far more boards than a pipe holds, and none of them is read.
			batch, err := p.Start(t.Context(), slices.Values(slices.Repeat([]runner.Task{task(square)}, 100_000)))
			if err != nil {
				t.Fatal(err)
			}
			defer batch.Close()
			first, _ := batch.Next()
			second, _ := batch.Next()
			third, err := batch.Next()
			if err != nil || untimed(first) != (runner.Outcome{Output: "R"}) || second.Status != c.batch || third.Answered() {
				t.Errorf("in a batch: %.80v, %.80v, %.80v, %v", first, second, third, err)
			}
		})
	}
}

func TestCancellingKillsTheWholeGroup(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for {
			if _, err := os.Stat("started"); err == nil {
				cancel()
				return
			}
			time.Sleep(time.Millisecond)
		}
	}()
	_, err := script("(touch started; while :; do touch alive; sleep 0.01; done) & wait").Run(ctx, task(square))
	time.Sleep(50 * time.Millisecond)
	os.Remove("alive")
	time.Sleep(100 * time.Millisecond)
	if _, statErr := os.Stat("alive"); !errors.Is(err, context.Canceled) || statErr == nil {
		t.Errorf("%v; a child is alive: %t", err, statErr == nil)
	}
}

func TestAnswerFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]runner.Outcome{
		"echo noise; echo R > out": {Output: "R\n"},
		"echo noise":               {Output: "noise\n", Status: runner.WroteNothing, Detail: "it did not write out"},
		"mkfifo out":               {Status: runner.WroteNothing, Detail: "it did not write out"},
		"echo R; exit 1":           {Output: "R\n", Status: runner.Died, Detail: "it exited with status 1"},
	} {
		p := script(text)
		p.AnswerFile = "out"
		if got, err := p.Run(t.Context(), task(square)); untimed(got) != want || err != nil || p.Check(false) != nil {
			t.Errorf("%s: %+v, %v; then %v", text, got, err, p.Check(false))
		}
	}
}

func TestOutputAfterTheExit(t *testing.T) {
	for name, text := range map[string]string{
		"on its way through a child":      "echo R | (sleep 0.1; cat) &",
		"while another holds it open":     "sleep 60 & echo R | (sleep 0.1; cat) &",
		"a child keeps printing":          "echo R; (sleep 0.4; while :; do echo tick; sleep 0.02; done) &",
		"a child floods":                  "echo R; (sleep 0.4; yes) &",
		"a detached one prints to stderr": "echo R; set -m; (while echo tick >&2; do sleep 0.02; done) &",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := script(text)
			p.Timeout = 900 * time.Millisecond // which passes while we wait
			if got, err := p.Run(t.Context(), task(square)); err != nil || got.Status != runner.Finished || got.Output != "R\n" {
				t.Errorf("%.80v, %v", got, err)
			}
		})
	}
}

func TestASlowReaderOfABatchLosesNothing(t *testing.T) {
	t.Parallel()
	p := script("cat")
	p.MaxOutput = 10 // and so is the buffer
	batch, err := p.Start(t.Context(), slices.Values(slices.Repeat([]runner.Task{task(square)}, 100)))
	if err != nil {
		t.Fatal(err)
	}
	defer batch.Close()
	for i := range 100 {
		if i == 50 {
			time.Sleep(1200 * time.Millisecond)
		}
		if got, err := batch.Next(); err != nil || got.Output != "1203" {
			t.Fatalf("answer %d: %+v, %v", i, got, err)
		}
	}
}

func TestTheLargestLimit(t *testing.T) {
	p := script("echo R")
	p.MaxOutput, p.Timeout = math.MaxInt, math.MaxInt64
	once, _ := p.Run(t.Context(), task(square))
	batch, err := p.Start(t.Context(), slices.Values([]runner.Task{task(square)}))
	if err != nil {
		t.Fatal(err)
	}
	defer batch.Close()
	if first, _ := batch.Next(); once.Output != "R\n" || first.Output != "R" {
		t.Errorf("%+v, %+v", once, first)
	}
}

func TestUnreadInputIsNoticed(t *testing.T) {
	for text, want := range map[string]bool{"sleep 60": true, "read board; sleep 60": false} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			p := script(text)
			p.Timeout = 700 * time.Millisecond
			if got, err := p.Run(t.Context(), task(square)); err != nil || got.IgnoredStdin != want {
				t.Errorf("%+v, %v", got, err)
			}
		})
	}
}

func TestStderrKeepsBothEnds(t *testing.T) {
	got, err := script("exec >&2; echo first; yes | head -50000; echo last").Run(t.Context(), task(square))
	if err != nil || !strings.HasPrefix(got.Stderr, "first\n") || !strings.HasSuffix(got.Stderr, "last\n") {
		t.Errorf("%q, %v", got.Stderr, err)
	}
}

func TestObstaclesToStarting(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, mode := range map[string]os.FileMode{"here": 0o700, "plain": 0o600} {
		if err := os.WriteFile(name, []byte("#!/no/such/shell\n"), mode); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		name, path string
		want       runner.Obstacle
	}{
		{"here", "/bin", runner.NotOnPath},
		{"here", ".:/bin", runner.NotOnPath}, // exec.ErrDot
		{"./here", "/bin", runner.NoInterpreter},
		{"./plain", "/bin", runner.NotExecutable},
		{"sh here", "/bin", runner.SeveralWords},
		{"absent", "/bin", runner.Unknown},
	} {
		t.Setenv("PATH", c.path)
		_, err := (&runner.Program{Command: []string{c.name}, Timeout: time.Minute}).Run(t.Context(), task(square))
		if failure, ok := errors.AsType[*runner.StartError](err); !ok || failure.Obstacle != c.want {
			t.Errorf("%s on the path %s: %#v", c.name, c.path, err)
		}
	}
}
