//go:build unix

package runner_test

import (
	"context"
	"errors"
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
	} {
		c.program.Style, c.program.Blank = c.style, c.blank
		if got, err := c.program.Run(t.Context(), c.board); err != nil || got != (runner.Outcome{Output: c.want}) {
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
		{"echo R; tr '\\0' R < /dev/zero", runner.Died, runner.Died},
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
			if got, err := p.Run(t.Context(), square); err != nil || got.Status != c.once || !strings.HasPrefix(got.Output, "R\n") || len(got.Stderr) > 4096 {
				t.Errorf("run once: %.80v, %v", got, err)
			}
			// Far more boards than a pipe holds, and none of them is read.
			batch, err := p.Start(t.Context(), slices.Values(slices.Repeat([]board.Board{square}, 100_000)))
			if err != nil {
				t.Fatal(err)
			}
			defer batch.Close()
			first, _ := batch.Next()
			second, _ := batch.Next()
			if third, err := batch.Next(); err != nil || first != (runner.Outcome{Output: "R"}) || second.Status != c.batch || third.Status < runner.Died {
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
	_, err := script("(touch started; while :; do touch alive; sleep 0.01; done) & wait").Run(ctx, square)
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
		if got, err := p.Run(t.Context(), square); got != want || err != nil || p.Check(false) != nil {
			t.Errorf("%s: %+v, %v; then %v", text, got, err, p.Check(false))
		}
	}
}
