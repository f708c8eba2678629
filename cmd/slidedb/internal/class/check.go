package class

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// ErrSharedAnswerFile says that submissions would read each other's answers.
var ErrSharedAnswerFile = errors.New("the answer file must be inside each submission's copy")

// Check returns an error for what is the teacher's fault, and would cost every submission
// its score. The outputs are files and folders that the run is to write.
func (c Class) Check(submissions []string, outputs ...string) error {
	p := c.Exam.Program
	if err := p.CheckForm(c.Exam.Batch); err != nil {
		return err
	}
	if file := p.Path(p.AnswerFile); p.AnswerFile != "" && !filepath.IsLocal(file) && !strings.Contains(file, placeholder) {
		return ErrSharedAnswerFile
	}
	for _, path := range submissions {
		if _, err := os.Lstat(path); err != nil {
			return fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		}
		for _, output := range outputs {
			if output != "" && output != "-" && within(output, path) {
				return fmt.Errorf("writing %s would change the submission %s: write somewhere else", output, path)
			}
		}
	}
	if name := p.Name(); filepath.IsAbs(name) || filepath.Base(name) == name && !strings.Contains(name, placeholder) {
		return (&runner.Program{Command: []string{name}}).Check(false)
	}
	return nil
}

// Outsiders returns the words of the command that name a file here but in no submission. The
// command runs in a submission's copy, so it will not find them.
func (c Class) Outsiders(submissions []string) (names []string) {
	module, _ := c.Exam.Program.Function()
	for _, name := range append(slices.Clone(c.Exam.Program.Command), module) {
		isFile := func(dir string) bool {
			info, err := os.Stat(filepath.Join(dir, name))
			return err == nil && !info.IsDir() || filepath.Base(dir) == filepath.Clean(name)
		}
		if !filepath.IsAbs(name) && !filepath.IsAbs(c.Exam.Program.Dir) && name != "" && name != "." && isFile(".") &&
			!slices.ContainsFunc(submissions, isFile) {
			names = append(names, name)
		}
	}
	return names
}
