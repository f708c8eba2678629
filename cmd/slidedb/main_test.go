package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
)

// TestMain puts this test binary on the PATH as slidedb.
func TestMain(m *testing.M) {
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each run would end with a second's wait
	testscript.Main(m, map[string]func(){"slidedb": main})
}

func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Condition:           condition,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// condition knows [confines], for a system that can confine submissions.
func condition(name string) (bool, error) {
	if name != "confines" {
		return false, errors.New("unknown condition " + name)
	}
	_, err := confine.Gaps()
	return err == nil, nil
}

// exits is a command for transcripts: "exits 2 slidedb solve" is exec that wants that status.
func exits(ts *testscript.TestScript, _ bool, arguments []string) {
	status := 0
	err := ts.Exec(arguments[1], arguments[2:]...)
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != arguments[0] {
		ts.Fatalf("the exit status is %d, not %s", status, arguments[0])
	}
}
