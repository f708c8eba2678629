package main

import (
	"errors"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/class"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// validateAdvice returns what describe adds to the errors of the validate commands.
func validateAdvice(err error) string {
	if failure, ok := errors.AsType[*runner.StartError](err); ok {
		return report.AdviseOnStart(failure.Obstacle)
	}
	if missing, ok := errors.AsType[*grading.FieldError](err); ok && missing.Holds == "owner" {
		return "; --by takes the name of a field, or the word file"
	} else if ok {
		return "; --board-column and --" + missing.Holds + "-column name others"
	}
	for cause, advice := range map[error]string{
		runner.ErrOneProgram:       ": name either a command after --, as in -- python3 solver.py, or a function with --python FILE:FUNCTION",
		runner.ErrFunctionName:     ", as in --python solver.py:solve",
		runner.ErrFunctionStreams:  ", so --python cannot go with --batch, --stdin, --file-template, --answer-from or --answer-file",
		runner.ErrBatchStreams:     ", so it cannot use {board}, {cells}, {file} or --answer-file",
		runner.ErrBatchGoals:       "; send them with --stdin '{board} {goal}', or leave out --batch",
		runner.ErrNoFile:           ": put {file} among its arguments, or in --stdin",
		runner.ErrNoBoard:          ": put {board} in --stdin, in --file-template or among its arguments",
		runner.ErrStyle:            ": choose another --input-style",
		runner.ErrNoDir:            ", as --dir needs",
		runner.ErrAnswerFileExists: ": move it away first",
		class.ErrSharedAnswerFile:  ": give --answer-file and --dir as relative paths",
		gradebook.ErrUnequal:       ": name the boards that were given with --assigned FILE, or score each name on its own rows with --as-answered",
		grading.ErrTooMany:         ": take a sample with --count",
		grading.ErrNoTrials:        " by --distance, --solvable-only and --record",
		audit.ErrComma:             ": say which with --decimal comma or --decimal point",
	} {
		if errors.Is(err, cause) {
			return advice
		}
	}
	return ""
}
