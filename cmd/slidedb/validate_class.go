package main

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/class"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

type classFlags struct {
	examFlags
	class    class.Class
	feedback string
}

func (a *app) classCommand() *cobra.Command {
	var f classFlags
	cmd := &cobra.Command{
		Use:   "class SUBMISSION... [flags] -- COMMAND...",
		Short: "Grade many solvers on the same boards, and write a gradebook",
		Long: `Grade each file or folder as validate solver would. The command runs in a
temporary copy of the submission, whose path is {submission}. One that cannot be
built or started scores 0, and stops nothing.

This is not a sandbox: each program has all your rights. Run code that you do
not trust in a container or a throwaway account.`,
		Example: `  slidedb validate class class/* -o grades.csv --feedback feedback -- python3 solver.py
  slidedb validate class class/*.py --python {submission}:solve --points 20
  slidedb validate class class/* --build 'cc -O2 -o solver *.c' -- ./solver {board}`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			submissions, command := arguments, []string(nil)
			if dash := cmd.ArgsLenAtDash(); dash >= 0 {
				submissions, command = arguments[:dash], arguments[dash:]
			}
			switch {
			case len(submissions) == 0:
				return errors.New("name the submissions first, as in: slidedb validate class class/* -- python3 solver.py")
			case len(submissions) > 1 && f.out.format == gradescope:
				return errors.New("--format gradescope holds one student's results: name one submission, or use --format csv")
			case f.class.BuildTimeout <= 0:
				return errors.New("--build-timeout must be more than 0")
			}
			if err := a.finishExam(cmd, &f.examFlags, command); err != nil {
				return err
			}
			return a.gradeClass(cmd, &f, submissions)
		},
	}
	// Nobody watches a class's run, so by default no submission can hold it up for long or fill the machine.
	f.exam.MaxTimeouts, f.exam.Program.MaxMemory = 10, 2e9
	f.add(cmd)
	cmd.Flags().StringVar(&f.class.Build, "build", "", "first run this shell `COMMAND` in each copy")
	cmd.Flags().DurationVar(&f.class.BuildTimeout, "build-timeout", time.Minute, "the longest wait for one build")
	feedbackFlag(cmd, &f.feedback)
	return cmd
}

func (a *app) gradeClass(cmd *cobra.Command, f *classFlags, submissions []string) error {
	f.class.Exam = f.exam
	if err := f.class.Check(submissions, f.out.path, f.feedback); err != nil {
		return err
	}
	uses := slices.Concat(submissions, programFiles(&f.exam.Program), output.ProgramFiles("", []string{f.class.Build}), f.in.files, []string{f.table.db})
	to, err := a.target(f.out, uses...)
	if err != nil {
		return err
	}
	in, trials, err := a.trials(cmd, &f.examFlags)
	if err != nil {
		return err
	}
	for t := range trials.Each { // a fault in the teacher's own file must cost no student anything
		if t.Err != nil {
			in.Report(t.Item)
			err = failed
		}
	}
	book, feedback := gradebook.OfPaths(submissions), gradebook.Feedback{Dir: f.feedback, Spare: append(uses, to.Path)}
	if err = cmp.Or(err, feedback.Check(book)); err != nil {
		return err
	}
	for _, name := range f.class.Outsiders(submissions) {
		a.screen.Warn("%s is here, but the command runs in each submission's copy: if you mean this one, give its full path", record.Printable(name))
	}

	f.class.Exam = f.exam
	if err := f.class.Grade(cmd.Context(), book, trials, a.screen.Track("Grading")); err != nil {
		return err
	}
	options := f.reportOptions(cmd, to)
	options.Scope, options.Rerun = trials.Scope, func(c *grading.Case) string { return f.rerun(cmd, c) }
	return writeGradebook(cmd.Context(), to, options, book, feedback)
}
