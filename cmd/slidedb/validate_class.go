package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/class"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

type classFlags struct {
	examFlags
	class       class.Class
	confinement class.Confinement
	unconfined  bool
	feedback    string
}

func (a *app) classCommand() *cobra.Command {
	var f classFlags
	cmd := &cobra.Command{
		Use:   "class SUBMISSION... [flags] -- COMMAND...",
		Short: "Grade many solvers on the same boards, and write a gradebook",
		Long: `Grade each file, folder or zip as validate solver would. The command runs in a
temporary copy of the submission, whose path is {submission}. One that cannot be
built or started scores 0, and stops nothing.

On Linux a submission and its build are confined. They can write only in the
copy and in a home and a temporary folder of their own. They can read those, the
system's folders, the installations on the PATH and the files that the command
names. They have no network, and of the environment only the PATH and the locale.
Elsewhere, to grade more than one takes --unconfined.`,
		Example: `  slidedb validate class class/* -o grades.csv --feedback feedback -- python3 solver.py
  slidedb validate class class/*.py --python {submission}:solve --points 20
  slidedb validate class class/*.zip --python 'solver.py:a_star(board, goal)[0]'
  slidedb validate class class/* --build 'cc -O2 -o solver *.c' -- ./solver {board}`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			paths, command := arguments, []string(nil)
			if dash := cmd.ArgsLenAtDash(); dash >= 0 {
				paths, command = arguments[:dash], arguments[dash:]
			}
			switch {
			case len(paths) == 0:
				return errors.New("name the submissions first, as in: slidedb validate class class/* -- python3 solver.py")
			case f.class.BuildTimeout <= 0:
				return errors.New("--build-timeout must be more than 0")
			}
			if err := a.finishExam(cmd, &f.examFlags, command); err != nil {
				return err
			}
			f.class.Exam, f.class.Outputs = f.exam, []string{f.out.path, f.feedback}
			submissions := f.class.Gather(paths)
			if len(submissions) > 1 && f.out.format == gradescope {
				return errors.New("--format gradescope holds one student's results: name one submission, or use --format csv")
			}
			if err := a.chooseConfinement(&f, len(submissions)); err != nil {
				return err
			}
			return a.gradeClass(cmd, &f, submissions)
		},
	}
	// Nobody watches a class's run, so by default no submission can hold it up for long or fill the machine.
	f.exam.MaxTimeouts, f.exam.Program.MaxMemory = 10, 2e9
	f.add(cmd)
	cmd.Flags().StringVar(&f.class.Build, "build", "", "first run this shell `COMMAND` in each copy")
	cmd.Flags().DurationVar(&f.class.BuildTimeout, "build-timeout", time.Minute, "the longest `TIME` to wait for one build")
	cmd.Flags().StringArrayVar(&f.confinement.Read, "allow-read", nil, "let submissions read this `PATH` too; may be repeated")
	cmd.Flags().StringArrayVar(&f.confinement.Env, "env", nil, "pass on the variable of this `NAME`, or set NAME=VALUE; may be repeated")
	cmd.Flags().BoolVar(&f.unconfined, "unconfined", false, "give submissions all your rights, and your environment")
	feedbackFlag(cmd, &f.feedback)
	return cmd
}

// chooseConfinement confines the submissions if the system can, and says what it cannot do.
func (a *app) chooseConfinement(f *classFlags, submissions int) error {
	if f.unconfined {
		return nil
	}
	gaps, err := confine.Gaps()
	switch {
	case err != nil && submissions > 1:
		return fmt.Errorf("%w. Each submission could read or change the others, and your files: if that is safe here, add --unconfined", err)
	case err != nil:
		a.screen.Warn("The submission runs with all your rights, since %v", err)
		return nil
	case len(gaps) > 0:
		a.screen.Warn("Submissions are confined, but on this system they can still %s", strings.Join(gaps, "; "))
	}
	f.class.Confinement = &f.confinement
	return nil
}

func (a *app) gradeClass(cmd *cobra.Command, f *classFlags, submissions []class.Submission) error {
	paths := class.Paths(submissions)
	if err := f.class.Check(paths); err != nil {
		return err
	}
	buildFiles := output.ProgramFiles("", []string{f.class.Build})
	uses := slices.Concat(paths, programFiles(&f.exam.Program), buildFiles, f.in.files, []string{f.table.db}, f.confinement.Read)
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
	book, feedback := class.NewBook(submissions), gradebook.Feedback{Dir: f.feedback, Spare: append(uses, to.Path)}
	if err := cmp.Or(err, feedback.Check(book)); err != nil {
		return err
	}
	for _, name := range f.class.Outsiders(paths) {
		a.screen.Warn("%s is here, but the command runs in each submission's copy: if you mean this one, give its full path", record.Printable(name))
	}
	if path := f.class.Exposed(paths); path != "" {
		a.screen.Warn("--allow-read lets every submission read %s", record.Printable(path))
	}

	f.class.Exam = f.exam // which now fits the trials
	if f.class.Confinement == nil {
		f.class.Exam.Program.Env = append(os.Environ(), f.confinement.Settings()...)
	}
	if err := f.class.Grade(cmd.Context(), submissions, book, trials, a.screen.Track("Grading")); err != nil {
		return err
	}
	options := f.reportOptions(cmd, to)
	options.Scope = trials.Scope
	options.Rerun = func(c *grading.Case) string {
		i := slices.IndexFunc(submissions, func(s class.Submission) bool { return s.Paths[0] == c.Path })
		return f.rerun(cmd, c, submissions[i].Paths...)
	}
	return writeGradebook(cmd.Context(), to, options, book, feedback)
}
