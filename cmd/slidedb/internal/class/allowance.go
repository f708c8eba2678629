package class

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// A Confinement says what submissions get beyond what every one needs.
type Confinement struct {
	Read []string // files and folders
	Env  []string // NAME for one of our variables, or NAME=VALUE
}

// An allowance is what every confined submission of a run gets.
type allowance struct {
	read        []string // real paths
	named       []string // the files that the command names
	environment []string
	goCache     *goCache
}

// environment returns the variables that say where programs are, the locale, and those asked for.
func (c *Confinement) environment() (variables []string) {
	kept := append([]string{"PATH", "PYENV_VERSION", "LANG", "LANGUAGE"}, c.Env...)
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if slices.Contains(kept, name) || strings.HasPrefix(name, "LC_") {
			variables = append(variables, variable)
		}
	}
	return append(variables, c.Settings()...)
}

// Settings returns the variables that are given with a value.
func (c *Confinement) Settings() []string {
	return slices.DeleteFunc(slices.Clone(c.Env), func(variable string) bool { return !strings.Contains(variable, "=") })
}

var pythonName = lazyRegexp(`^(python|pypy)[\d.]*$`)

// askPython learns about the Python that the submissions are run with, if they are.
func (c Class) askPython(ctx context.Context) (runner.Python, error) {
	p := c.Exam.Program
	isCommand := p.Python == ""
	if isCommand && (c.Confinement == nil || !pythonName().MatchString(filepath.Base(p.Name())) || !c.runsInstalledProgram()) {
		return runner.Python{}, nil
	}
	if c.Confinement != nil { // with our own home, in which it finds the user's packages
		p.Env = append(c.Confinement.environment(), "HOME="+os.Getenv("HOME"))
	}
	python, err := p.AskPython(ctx)
	if isCommand { // then its name was only a guess
		return python, nil
	}
	return python, err
}

// allow works out the allowance. The secrets are what must stay closed even if it lies in a
// system's folder or an installation.
func (c Class) allow(python runner.Python, scratch string, secrets []string) *allowance {
	a := &allowance{environment: c.Confinement.environment()}
	if python.UserBase != "" {
		a.environment = append(a.environment, "PYTHONUSERBASE="+python.UserBase)
	}
	secrets = realPaths(append(secrets, scratch))

	// An editable package can put the course's whole folder among Python's.
	personal := confine.PersonalFolders()
	installed := slices.DeleteFunc(realPaths(python.Imports), func(path string) bool { return confine.HoldsAny(path, personal) })
	installed = append(installed, confine.Installation(python.Executable)...)
	if program, err := exec.LookPath(c.Exam.Program.Name()); err == nil && filepath.IsAbs(program) {
		installed = append(installed, confine.Installation(program)...)
	}
	// A folder that holds these was hardly meant as a whole, as in sh -c 'cd / && ls'.
	private := slices.Concat(secrets, personal)
	for _, path := range realPaths(c.namedPaths()) {
		info, err := os.Stat(path)
		if err == nil && (info.Mode().IsRegular() || info.IsDir() && !confine.HoldsAny(path, private)) {
			a.named = append(a.named, path)
		}
	}
	a.goCache = &goCache{folder: filepath.Join(scratch, "go-build"), environment: a.environment}
	a.read = slices.Concat(confine.Readable(installed, secrets), a.named, realPaths(c.Confinement.Read), []string{a.goCache.folder})
	return a
}

// optionLetter matches the start of an argument such as -I/course/include.
var optionLetter = lazyRegexp(`^-[A-Za-z]/`)

// namedPaths returns whatever may be a full path in the command, the build and the templates.
func (c Class) namedPaths() (paths []string) {
	for _, path := range output.ProgramFiles("", c.texts()) {
		path = strings.TrimSuffix(optionLetter().ReplaceAllString(path, "/"), "*") // as in Java's class path
		// Those such as /dev/stdout would lead to our own files, and not the program's.
		if filepath.IsAbs(path) && !confine.AnyHolds([]string{"/dev", "/proc"}, path) {
			matches, _ := filepath.Glob(path)
			paths = append(append(paths, path), matches...)
		}
	}
	return paths
}

func realPaths(paths []string) (resolved []string) {
	for _, path := range paths {
		if path == "" || path == "-" {
			continue
		}
		if path, err := realPath(path); err == nil {
			resolved = append(resolved, path)
		}
	}
	return resolved
}

// confineTo confines a program to its desk. The caller must Close its Cell.
func (a *allowance) confineTo(p *runner.Program, d desk) (err error) {
	p.Env = append([]string{"HOME=" + d.home()}, a.environment...)
	p.Cell, err = confine.NewCell(confine.Rules{
		Read: a.read, Desk: string(d), Write: []string{d.copy(), d.home(), d.temp()}, Temp: d.temp(),
	})
	return err
}
