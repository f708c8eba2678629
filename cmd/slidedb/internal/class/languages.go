package class

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// equip makes up for what the languages of a confined submission miss in a new, empty home.
func (a *allowance) equip(ctx context.Context, p *runner.Program, d desk) error {
	has := map[string]bool{}
	_ = filepath.WalkDir(d.copy(), func(path string, _ fs.DirEntry, _ error) error {
		has[extension(path)] = true
		return nil
	})
	// Java reads neither HOME nor TMPDIR. It says on stderr that it has read this variable, so it
	// goes without where the answers are there.
	usesJava := has[".java"] || has[".class"] || has[".jar"]
	if usesJava && p.AnswerFrom != runner.Stderr && p.AnswerFrom != runner.Both {
		options := fmt.Sprintf(`JAVA_TOOL_OPTIONS=-XX:-UsePerfData "-Djava.io.tmpdir=%s" "-Duser.home=%s"`, d.temp(), d.home())
		p.Env = append([]string{options}, p.Env...)
	}
	if has[".go"] {
		return a.goCache.lend(ctx, filepath.Join(d.home(), ".cache", "go-build"))
	}
	return nil
}

// javaNotice is the line with which Java says so.
var javaNotice = lazyRegexp(`(?m)^Picked up JAVA_TOOL_OPTIONS: -XX:-UsePerfData .*\n`)

// commonGoPackages are those of the standard library that a solver is likely to import.
var commonGoPackages = strings.Fields(`bufio bytes cmp container/heap container/list context encoding/json errors flag fmt io log
	maps math math/bits math/rand math/rand/v2 os reflect regexp slices sort strconv strings sync time`)

// A goCache holds Go's standard library, compiled once for a class. With an empty cache every
// submission would spend longer compiling that than a board may take. The user's own cache will
// not do: it holds whatever they have compiled, such as the course's solution.
type goCache struct {
	folder      string
	environment []string
	once        sync.Once
}

// lend fills a submission's cache with links to the entries, which it can read and cannot change.
func (g *goCache) lend(ctx context.Context, to string) error {
	g.once.Do(func() {
		build := exec.CommandContext(ctx, "go", append([]string{"build"}, commonGoPackages...)...)
		build.Dir = g.folder
		build.Env = append([]string{"GOCACHE=" + g.folder, "GOTMPDIR=" + g.folder}, g.environment...)
		_ = build.Run() // without it, submissions are only slower
	})
	entries, _ := filepath.Glob(filepath.Join(g.folder, "??", "*"))
	for _, entry := range entries {
		link := filepath.Join(to, strings.TrimPrefix(entry, g.folder))
		if err := errors.Join(os.MkdirAll(filepath.Dir(link), 0o700), os.Symlink(entry, link)); err != nil {
			return err
		}
	}
	return nil
}
