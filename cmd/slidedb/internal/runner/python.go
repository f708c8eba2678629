package runner

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// Function returns the two halves of Python, or nothing if it lacks one. Either half may hold
// a colon, as C:\solver.py:solve(board)[1:] does.
func (p *Program) Function() (file, expression string) {
	drive := len(filepath.VolumeName(p.Python))
	colon := drive + strings.IndexByte(p.Python[drive:], ':')
	if colon <= drive {
		return "", ""
	}
	// The first colon may be part of a folder's name, if a later one follows ".py".
	if at := strings.Index(p.Python, ".py:"); at > colon && !strings.ContainsAny(p.Python[colon:at], `'"`) {
		colon = at + len(".py")
	}
	return p.Python[:colon], strings.TrimSpace(p.Python[colon+1:])
}

// adviseExpression words the driver's advice, which is an expression and a line with the reason.
func (p *Program) adviseExpression(advice string) string {
	expression, reason, _ := strings.Cut(advice, "\n")
	file, _ := p.Function()
	quote := "'"
	if runtime.GOOS == "windows" || strings.Contains(file+expression, quote) {
		quote = `"`
	}
	return fmt.Sprintf("--python %s%s:%s%[1]s, %[4]s.", quote, file, expression, reason)
}

// A Python is an interpreter, as it describes itself.
type Python struct {
	Executable string   // which a version manager's shim would lead to
	Imports    []string // the files and folders that it imports from
	UserBase   string   // of what pip install --user has installed, if anything
	Fault      string   // why it cannot run the function
}

//go:embed probe.py
var probe string

// AskPython runs the program's first word, which should be a Python, to learn about it. An error
// says that it is none, or that the function's expression is no Python.
func (p *Program) AskPython(ctx context.Context) (Python, error) {
	const patience = time.Minute
	var python Python
	asker := Program{Env: p.Env, Timeout: patience}
	_, expression := p.Function()
	pr, err := asker.start(ctx, []string{p.Name(), "-c", probe, cmp.Or(expression, "board")})
	if err != nil {
		return python, err
	}
	pr.stdin.Close()
	output, overflowed := pr.answers.readAll(1 << 20)
	outcome := pr.finish(overflowed)
	if ctx.Err() != nil {
		return python, context.Cause(ctx)
	}

	lastLine := output[strings.LastIndexByte(output, '\n')+1:]
	if outcome.Status != Finished || json.Unmarshal([]byte(lastLine), &python) != nil {
		said, _, _ := strings.Cut(strings.TrimSpace(outcome.Stderr), "\n")
		return python, fmt.Errorf("%s %w: %s", p.Name(), ErrInterpreter, cmp.Or(said, outcome.Detail, "it ran no Python"))
	}
	if python.Fault != "" && p.Python != "" {
		return python, fmt.Errorf("%s cannot run %s: %s", p.Name(), p.Python, python.Fault)
	}
	return python, nil
}
