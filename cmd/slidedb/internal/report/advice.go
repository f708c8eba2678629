package report

import (
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
)

const (
	useRegex = "--answer-regex 'PATTERN' to pick the answer out of other text, as in --answer-regex 'moves: (.*)|unsolvable'"
	useStdin = "{board}, {cells} or {file} among its arguments if it does not read stdin"
)

// advise names the flags that may help where answers were not read, to follow "Try:".
func advise(t *grading.Tally) string {
	c := t.Smallest
	switch {
	case c == nil:
		return ""
	case c.Run != nil && c.Run.Advice != "":
		return c.Run.Advice
	case isInOtherNotation(t):
		_, flag, _ := strings.Cut(t.NotationDetail, ": ")
		return fmt.Sprintf("%s, which would read %s.", strings.Replace(strings.TrimPrefix(flag, "try "), "leave", "leaving", 1), plural(t.OtherNotation, "answer"))
	case t.AnswersOnStderr > 0 && t.Passed > 1: // silence alone passes the solved board
		return fmt.Sprintf("--answer-from both, since for %s stdout has no answer and stderr has one.", plural(t.AnswersOnStderr, "board"))
	case t.AnswersOnStderr > 0:
		return "--answer-from stderr, since stdout has no answer and stderr has one."
	case t.IgnoredStdin > 0 && t.IgnoredStdin == t.Tried:
		return "a longer --timeout if the program is slow to start, or " + useStdin + ": every run timed out before reading its input."
	case c.Run == nil:
		return adviseOnReason(c.Result.Reason)
	case c.Run.Program.Python != "" && c.Result.Reason != "" && c.Result.Reason != validate.NoMoves && c.Result.Reason != validate.OtherNotation:
		return "returning just the moves, the boards, their count or None; or " + useRegex + "."
	case c.Result.Reason != "":
		return adviseOnReason(c.Result.Reason)
	}
	return adviseOnRun(c)
}

// isInOtherNotation reports whether another notation would read most of the answers that failed.
func isInOtherNotation(t *grading.Tally) bool { return 2*t.OtherNotation > t.Total-t.Passed }

func adviseOnReason(reason validate.Reason) string {
	switch reason {
	case "", grading.Missing, validate.OtherNotation: // the detail says all
		return ""
	case validate.NoMoves:
		return "giving the moves themselves, or leaving out --require-moves."
	case validate.NoMatch:
		return "another --answer-regex, as in --answer-regex 'moves: (.*)|unsolvable', which also takes the other kind of answer."
	case grading.Null:
		return "--answer-column NAME, if another field holds the answers."
	case grading.FieldsDisagree:
		return "giving the answers' field a name other than solution or distance, and --answer-column NAME, if the other fields are no part of the answer."
	}
	return useRegex + ". With --all-matches it joins the matches, for a move a turn."
}

func adviseOnRun(c *grading.Case) string {
	run, r := c.Run, &c.Result
	isFunction := run.Program.Python != ""
	switch {
	case run.Status == runner.WroteNothing:
		return "another --answer-file; it is looked for where the program runs."
	case r.Verdict == validate.WrongEnd && !r.HasAnswer() && run.Program.AnswerFile == "" && !run.Batch && !isFunction:
		return "--answer-file NAME, if the program writes its answer to a file."
	case run.Lingered:
		return "letting the program exit once it has answered, or when its stdin ends."
	case run.Status == runner.TimedOut && !r.Solvable():
		return "--solvable-only, if the program is not meant to recognise unsolvable boards."
	case run.Status == runner.TimedOut && run.Batch:
		return "a longer --timeout, or flushing the program's output after each answer."
	case adviseOnLimit(run.Outcome) != "":
		return adviseOnLimit(run.Outcome)
	case r.Verdict != validate.Crash || run.Status == runner.NotStarted:
		return ""
	case isFunction:
		return "--input-style or --blank, if the function expects the board in another form."
	case run.StoppedAt != nil && run.StoppedAt.Number > 1:
		return "leaving out --batch, so that each board gets a run of its own."
	}
	return "--input-style or --blank if the program expects the board spelled another way, " + useStdin +
		", or --stdin TEMPLATE if it asks for more. If it did answer, --answer-regex picks the answer out."
}

// AdviseOnStart returns what to add to the message that a program could not be started.
func AdviseOnStart(obstacle runner.Obstacle) string {
	return [...]string{
		runner.Unknown:       "",
		runner.NotOnPath:     "; to run a file here write ./FILE, or put its interpreter first",
		runner.NoInterpreter: "; the interpreter on its #! line is missing, or the line has a Windows ending: put the interpreter first",
		runner.NotExecutable: "; if it is a script, put its interpreter first",
		runner.SeveralWords:  "; there is no shell, so give each word as an argument of its own",
		runner.RunsOnImport:  `; put what it does as a script under if __name__ == "__main__":`,
	}[obstacle]
}

func adviseOnLimit(o runner.Outcome) string {
	switch o.Status {
	case runner.TimedOut:
		return "a longer --timeout."
	case runner.Overflowed:
		return "a larger --max-output, if the program is right to print so much."
	case runner.OutOfMemory:
		return "a larger --max-memory, if the program is right to need so much."
	}
	return ""
}
