// Package runner runs other people's programs on boards, and survives what they do.
// They have all the rights of the user, unless they are given a [confine.Cell].
//
// A [Program] is started for each board by [Program.Run], or once for them all by
// [Program.Start]. A Python function is kept ready by [Program.Load].
package runner

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
	"github.com/slidedb/slidedb/perm/board"
)

// A Program says how to call a solver or heuristic.
type Program struct {
	Command []string // may hold the placeholders of a template, and be {cells}
	Dir     string   // where it runs and its relative paths start, if not here

	Python      string // FILE:EXPRESSION, in place of a Command
	Module      string // the path of that FILE, if it is not found by its name
	Interpreter string // the Python, if not the usual one

	Cell    *confine.Cell // confines it, if not nil
	Root    string        // if not empty, a folder that holds the AnswerFile, and that no link may lead out of
	Env     []string      // its environment, if not ours
	TempDir string        // where its temporary files go, if not in the usual place

	Style Style
	Blank string // "0" if empty
	// Templates for stdin, and for the file that {file} names. Each is the board if empty,
	// but stdin has nothing if the arguments bring the board.
	Stdin, FileTemplate string

	AnswerFrom Stream
	AnswerFile string // read in place of that stream, if set

	Timeout   time.Duration
	TotalTime time.Duration // for all its runs from StartClock on, or 0 for no limit
	MaxOutput int           // in bytes, for one answer
	MaxMemory int64         // in bytes, or 0 for no limit; see MeasuresMemory

	begun *time.Duration // when the TotalTime began
}

// A Task is a board to answer.
type Task struct{ Board, Goal board.Board }

// A Stream is where a program prints its answer.
type Stream string

// The streams. The zero Stream is Stdout.
const (
	Stdout Stream = "stdout"
	Stderr Stream = "stderr"
	Both   Stream = "both"
)

// Streams lists them all.
func Streams() []Stream { return []Stream{Stdout, Stderr, Both} }

// OutputLimit returns a MaxOutput that has room for a long solution of any board of a
// size, even in words.
func OutputLimit(size board.Size) int {
	return max(4<<20, 32*size.Cells()*(size.Rows()+size.Columns()))
}

// CheckForm returns an error if the fields contradict each other. It looks at no file.
func (p *Program) CheckForm(batch bool) error {
	isCommand := p.Python == ""
	_, function := p.Function()
	usesStreams := p.Stdin+p.FileTemplate+p.AnswerFile != "" || cmp.Or(p.AnswerFrom, Stdout) != Stdout
	switch {
	case isCommand == (len(p.Command) == 0):
		return ErrOneProgram
	case !isCommand && function == "":
		return ErrFunctionName
	case !isCommand && (batch || usesStreams):
		return ErrFunctionStreams
	case batch && (p.takesArguments() || p.takesFile() || p.AnswerFile != ""):
		return ErrBatchStreams
	case p.FileTemplate != "" && !p.takesFile():
		return ErrNoFile
	case !p.getsBoard():
		return ErrNoBoard
	}
	return nil
}

// Check is CheckForm, and also returns whatever on this machine stands in the way of a run.
func (p *Program) Check(batch bool) error {
	if err := p.CheckForm(batch); err != nil {
		return err
	}
	if info, err := os.Stat(p.Dir); p.Dir != "" && (err != nil || !info.IsDir()) {
		return &PathError{p.Dir, ErrNoDir}
	}
	if _, err := os.Lstat(p.Path(p.AnswerFile)); p.AnswerFile != "" && err == nil {
		return &PathError{p.Path(p.AnswerFile), ErrAnswerFileExists}
	}
	_, err := p.executable(p.Name())
	return err
}

// Name returns the first word of the command that is run.
func (p *Program) Name() string {
	if p.Python != "" {
		return cmp.Or(p.Interpreter, interpreter)
	}
	return p.Command[0]
}

// Path returns where a file is that the program knows by a name.
func (p *Program) Path(name string) string {
	if filepath.IsAbs(name) || p.Dir == "" {
		return name
	}
	return filepath.Join(p.Dir, name)
}

// executable finds the file that a command's first word names.
func (p *Program) executable(name string) (string, error) {
	path := name
	if filepath.Base(name) != name {
		path, _ = filepath.Abs(p.Path(name)) // with no working directory, nothing is found
	}
	path, err := exec.LookPath(path)
	if err != nil {
		return "", p.cannotStart(name, err)
	}
	return path, nil
}
