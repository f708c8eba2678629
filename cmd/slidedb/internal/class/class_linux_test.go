package class

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestNothingUnconfinedIsLeftBehind(t *testing.T) {
	solver, _ := lookup.NewSolver(board.MustParse("1 2/3 0"), nil)
	trial := grading.Trial{Item: input.Item{Board: board.MustParse("1 2/0 3"), Solver: solver}}
	trials := grading.Trials{Count: 1, Each: func(yield func(grading.Trial) bool) { yield(trial) }}
	// One child stays in the group, one leaves it, and one leaves the folder as well.
	const children = `exec 3>&1 >/dev/null 2>&1
		sleep 60 3>&- & echo $! >> "$0"
		setsid sleep 60 3>&- & echo $! >> "$0"
		(cd /; exec setsid sleep 60 3>&-) & echo $! >> "$0"
		mktemp; sleep 0.1; echo R >&3;`

	bystander := exec.CommandContext(t.Context(), "cat") // as a shell's > >(tee log) leaves us
	stdin, _ := bystander.StdinPipe()
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		stdin.Close()
		if bystander.Wait() != nil {
			t.Error("a child that was there before has been killed")
		}
	}()

	for _, interrupted := range []bool{false, true} {
		submission, list, temporary := t.TempDir(), t.TempDir()+"/pids", t.TempDir()
		t.Setenv("TMPDIR", temporary)
		pids := func() []string {
			text, _ := os.ReadFile(list)
			return strings.Fields(string(text))
		}
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		script := children
		if interrupted {
			script += "sleep 60"
			go func() {
				for len(pids()) < 6 && ctx.Err() == nil {
					time.Sleep(time.Millisecond)
				}
				interrupt()
			}()
		}

		exam := grading.Exam{Jobs: 2}
		exam.Program = runner.Program{Command: []string{"sh", "-c", script, list}, Timeout: time.Minute, MaxOutput: 100}
		submissions := Class{}.Gather([]string{submission, submission})
		book := NewBook(submissions)
		if err := exam.Fit(trials); err != nil {
			t.Fatal(err)
		}
		err := Class{Exam: exam}.Grade(ctx, submissions, book, trials, func(_, _ uint64) {})
		if interrupted && !errors.Is(err, context.Canceled) || !interrupted && (err != nil || book.Perfect() != 2) || len(pids()) != 6 {
			t.Errorf("interrupted %t: %v, %d passed, children %v", interrupted, err, book.Perfect(), pids())
		}
		for _, pid := range pids() {
			if _, err := os.Stat(fmt.Sprint("/proc/", pid)); err == nil {
				t.Errorf("interrupted %t: process %s is left", interrupted, pid)
			}
		}
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("interrupted %t: %v is left", interrupted, left)
		}
	}
}
