package class

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

func TestACommandThatNamesAClass(t *testing.T) {
	t.Chdir(t.TempDir())
	for file := range strings.FieldsSeq("a/s.py b/s.py a/run b/run all/x.py all/y.py all/z.py two/main.py two/lib.py m.py n.py o.py p.py") {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil || os.WriteFile(file, nil, 0o600) != nil {
			t.Fatal("cannot make", file)
		}
	}
	for command, want := range map[string]Glob{
		"python3 a/s.py b/s.py":              {"*/s.py", true},
		"python3 -u a/s.py b/s.py {board}":   {"*/s.py", true},
		"a/run b/run":                        {"*/run", true},
		"python3 all/x.py all/y.py all/z.py": {"all/*.py", true},
		"python3 */s.py":                     {"*/s.py", true},
		"go run all/x.py all/y.py all/z.py":  {"all/*.py", false},
		"python3 two/main.py two/lib.py":     {"two/*.py", false},
		"python3 m.py n.py o.py":             {"*.py", false},
		"python3 m.py n.py":                  {},
		"python3 m.py a/s.py":                {},
		"java -cp all/* Solver":              {},
		"cat m.py m.py":                      {},
	} {
		want.Pattern = filepath.FromSlash(want.Pattern)
		if got := FindGlob(&runner.Program{Command: strings.Fields(filepath.FromSlash(command))}); got != want {
			t.Errorf("%s: %+v", command, got)
		}
	}
}
