package class

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
)

// The kernel tells only the program what it has refused. So we go by what the program says, and
// check that against the rules.
var (
	refusal       = lazyRegexp(`(?i)permission denied|EACCES|AccessDenied|read-only file system|EROFS|Unable to access`)
	writing       = lazyRegexp(`(?i)read-only file system|EROFS`)
	networking    = lazyRegexp(`(?i)socket|connect|dial (tcp|udp)|urlopen|name resolution`)
	missingModule = lazyRegexp(`No module named '(\w+)|Cannot find module '([^']+)'`)
	pathInMessage = lazyRegexp(`'([^']+)'|"([^"]+)"|‘([^’]+)’|(/[^:'"()]*[^\s:'"().,])|([^\s:'"()]+)`)
)

// adviseOnRefusal returns advice, to follow "Try", if what a program said as it failed shows that
// it was refused something. It ran in dir.
func (a *allowance) adviseOnRefusal(said string, d desk, dir string) string {
	for line := range strings.Lines(said) {
		if !refusal().MatchString(line) {
			continue
		}
		for _, groups := range pathInMessage().FindAllStringSubmatch(line, -1) {
			path := outside(strings.Join(groups[1:], ""), d, dir)
			if path == "" {
				continue
			}
			canRead := confine.AnyHolds(a.read, path)
			isSpeaker := canRead && isProgram(path)
			wasToBeMade := !exists(path) && exists(filepath.Dir(path))
			switch {
			case writing().MatchString(line) && !isSpeaker, wasToBeMade:
				return fmt.Sprintf("writing only in its own folders, or else --unconfined: it was refused %s.", path)
			case !canRead && exists(path):
				return allowRead(path)
			}
		}
	}
	// A folder that Python cannot list seems to it to have no modules.
	if groups := missingModule().FindStringSubmatch(said); groups != nil {
		for _, named := range a.named {
			module := filepath.Join(filepath.Dir(named), groups[1]+groups[2])
			if slices.ContainsFunc([]string{module, module + ".py", module + ".js"}, exists) {
				return allowRead(filepath.Dir(named))
			}
		}
	}
	switch {
	case refusal().MatchString(said) && networking().MatchString(said):
		return "--unconfined, if it may use the network: it was refused that."
	case writing().MatchString(said): // as C's tmpfile is, which ignores TMPDIR
		return "writing only in its own folders, such as $TMPDIR, or else --unconfined: it was refused a file."
	}
	return ""
}

func allowRead(path string) string {
	argument := path
	if strings.ContainsAny(path, " \t\"'$&;|<>()*?`\\") {
		argument = "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return fmt.Sprintf("--allow-read %s, if it may read that: it was refused it.", argument)
}

// outside returns where a word of a message leads, if it is a path that leads off the desk.
func outside(word string, d desk, dir string) string {
	if !filepath.IsAbs(word) {
		word = filepath.Join(dir, word)
	}
	path, err := realPath(word)
	if err != nil || confine.Holds(string(d), path) {
		return ""
	}
	return path
}

// isProgram reports whether a path may be that of the program which begins a message with its name.
func isProgram(path string) bool {
	const executable = 0o111
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Mode()&executable != 0
}
