package runner

import (
	"errors"
	"os"
	"os/exec"
	"strings"
)

// The ways in which a Program can be wrong.
var (
	ErrOneProgram       = errors.New("there must be one program to run")
	ErrFunctionName     = errors.New("a Python function is named as FILE:FUNCTION or FILE:EXPRESSION")
	ErrInterpreter      = errors.New("does not work as a Python interpreter")
	ErrFunctionStreams  = errors.New("a Python function is given the board and returns its answer")
	ErrBatchStreams     = errors.New("a batch goes through stdin and stdout")
	ErrBatchGoals       = errors.New("a batch is started once, so its arguments cannot tell it more than one goal or size")
	ErrNoFile           = errors.New("there is a template for a file, but nothing gives the program its name")
	ErrNoBoard          = errors.New("nothing gives the program the board")
	ErrStyle            = errors.New("has tiles of two digits")
	ErrNoDir            = errors.New("is not a directory")
	ErrAnswerFileExists = errors.New("exists already, and would be deleted before each run")
)

// A PathError is a fault of one file.
type PathError struct {
	Path string
	Err  error
}

func (e *PathError) Error() string { return e.Path + " " + e.Err.Error() }
func (e *PathError) Unwrap() error { return e.Err }

// A StartError says that a program could not be started, or a function not be loaded.
type StartError struct {
	Name     string
	Err      error
	Obstacle Obstacle
	Stderr   string // what a module printed as it failed
	Advice   string // as in an Outcome
}

func (e *StartError) Error() string {
	if e.Advice != "" {
		return e.cause() + ". Try " + e.Advice
	}
	return e.cause()
}

func (e *StartError) cause() string { return "cannot start " + e.Name + ": " + e.Err.Error() }
func (e *StartError) Unwrap() error { return e.Err }

// An Obstacle is the likely cause of a StartError.
type Obstacle uint8

// The obstacles.
const (
	Unknown       Obstacle = iota
	NotOnPath              // a file here is named with no directory
	NoInterpreter          // its #! line names no program
	NotExecutable          // it is a file, but not one that can be run
	SeveralWords           // a whole command line was given as one word
	RunsOnImport           // a module read stdin, exited or hung as it was imported
)

func (p *Program) cannotStart(name string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	failure := &StartError{Name: name, Err: err}
	_, statErr := os.Stat(p.Path(name))
	switch exists := statErr == nil; {
	case errors.Is(err, exec.ErrDot), exists && errors.Is(err, exec.ErrNotFound):
		failure.Obstacle = NotOnPath
	case exists && errors.Is(err, os.ErrNotExist):
		failure.Obstacle = NoInterpreter
	case exists:
		failure.Obstacle = NotExecutable
	case strings.Contains(name, " "):
		failure.Obstacle = SeveralWords
	}
	return failure
}

// Outcome returns what stands for each board of a program that could not be started.
func (e *StartError) Outcome() Outcome {
	return Outcome{Status: NotStarted, Detail: e.cause(), Stderr: e.Stderr, Advice: e.Advice, Obstacle: e.Obstacle}
}
