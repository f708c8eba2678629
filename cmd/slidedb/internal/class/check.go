package class

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/confine"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// ErrSharedAnswerFile says that submissions would read each other's answers.
var ErrSharedAnswerFile = errors.New("the answer file must be inside each submission's copy")

// Check returns an error for what is the teacher's fault, and would cost every submission
// its score.
func (c Class) Check(submissions []string) error {
	p := c.Exam.Program
	if err := p.CheckForm(c.Exam.Batch); err != nil {
		return err
	}
	file := p.Path(p.AnswerFile)
	if p.AnswerFile != "" && !filepath.IsLocal(file) && !strings.Contains(file, placeholder) {
		return ErrSharedAnswerFile
	}
	for _, path := range submissions {
		if _, err := os.Lstat(path); err != nil {
			return fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		}
		for _, output := range c.Outputs {
			if output != "" && output != "-" && within(output, path) {
				return fmt.Errorf("writing %s would change the submission %s: write somewhere else", output, path)
			}
		}
	}
	if module, _ := p.Function(); filepath.IsAbs(module) && !exists(module) {
		return fmt.Errorf("%s: %w", module, os.ErrNotExist)
	}
	if c.Confinement != nil {
		for _, path := range c.Confinement.Read {
			if _, err := os.Stat(path); err != nil {
				return fmt.Errorf("%s, which submissions are to read: %w", path, errors.Unwrap(err))
			}
		}
	}
	if c.runsInstalledProgram() {
		return (&runner.Program{Command: []string{p.Name()}}).Check(false)
	}
	return nil
}

// runsInstalledProgram reports whether the command's first word is no part of a submission.
func (c Class) runsInstalledProgram() bool {
	name := c.Exam.Program.Name()
	return filepath.IsAbs(name) || filepath.Base(name) == name && !strings.Contains(name, placeholder)
}

// Exposed returns a submission that the confinement lets the others read, or "".
func (c Class) Exposed(submissions []string) string {
	if c.Confinement == nil || len(submissions) < 2 {
		return ""
	}
	allowed := realPaths(c.Confinement.Read)
	for _, path := range submissions {
		if resolved, err := realPath(path); err == nil && confine.AnyHolds(allowed, resolved) {
			return path
		}
	}
	return ""
}

// Outsiders returns the words of the command that name a file here but in no submission. The
// command runs in a submission's copy, so it will not find them.
func (c Class) Outsiders(submissions []string) (names []string) {
	module, _ := c.Exam.Program.Function()
	if filepath.IsAbs(c.Exam.Program.Dir) {
		return nil
	}
	for _, name := range append(slices.Clone(c.Exam.Program.Command), module) {
		mayHave := func(submission string) bool {
			handedInAs := filepath.Base(submission)
			if student, _ := splitDownloaded(submission); student != "" {
				handedInAs = Submission{Paths: []string{submission}}.handedInAs()[0]
			}
			isIt := strings.EqualFold(handedInAs, filepath.Base(name))
			return isIt || isZip(submission) || len(foldersWith(submission, []string{name, "*.zip"})) > 0
		}
		info, err := os.Stat(name)
		if err == nil && !info.IsDir() && !filepath.IsAbs(name) && !slices.ContainsFunc(submissions, mayHave) {
			names = append(names, name)
		}
	}
	return names
}
