package class

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// A buildError is the outcome of a build that failed.
type buildError struct{ runner.Outcome }

func (e *buildError) Error() string { return "the build failed: " + e.Detail }

// prepare puts a submission on a desk, builds it, and points the program at it. An error is the
// submission's.
func (r *run) prepare(ctx context.Context, p *runner.Program, s Submission, d desk) error {
	folder, copied, err := r.layOut(ctx, s, d)
	if err != nil {
		return err
	}
	if r.allowance != nil {
		if err := r.allowance.equip(ctx, p, d); err != nil {
			return err
		}
	}
	fill := strings.NewReplacer(placeholder, copied).Replace
	dir := fill(p.Dir)
	p.Root, p.TempDir, p.Dir = d.copy(), d.temp(), folder
	p.StartClock()
	if err := r.build(ctx, p, fill(r.Build)); err != nil {
		return err
	}

	p.Dir = p.Path(dir)
	if within(p.Dir, d.copy()) {
		found, err := locate(p.Dir, r.runFiles())
		if err != nil {
			return err
		}
		p.Dir = found
	}
	p.Command = slices.Clone(p.Command)
	for i := range p.Command {
		p.Command[i] = fill(p.Command[i])
	}
	p.Stdin, p.FileTemplate, p.AnswerFile = fill(p.Stdin), fill(p.FileTemplate), fill(p.AnswerFile)
	if file, _ := p.Function(); file != "" {
		p.Module, err = d.findModule(p.Path(fill(file)))
		if err != nil {
			return err
		}
	}
	if p.AnswerFile != "" {
		if !within(p.Path(p.AnswerFile), d.copy()) {
			return errors.New("its answer file leads out of its folder")
		}
		removeAll(p.Path(p.AnswerFile)) // what a student's own last run left there is no answer
	}
	return p.Check(r.Exam.Batch)
}

// layOut copies and unpacks a submission. It returns the folder to build in, and what
// {submission} stands for: that folder, or the copy of a lone file.
func (r *run) layOut(ctx context.Context, s Submission, d desk) (folder, copied string, err error) {
	file, err := copySubmission(ctx, s, d.copy())
	if err != nil {
		return "", "", fmt.Errorf("it could not be copied: %w", err)
	}
	folder, err = r.unwrap(ctx, d.copy())
	if err == nil {
		err = r.checkForProgram(folder)
	}
	if err == nil {
		folder, err = locate(folder, r.buildFiles())
	}
	if _, gone := os.Lstat(file); gone != nil { // it was a folder, or a zip
		return folder, folder, err
	}
	return folder, file, err
}

func (r *run) build(ctx context.Context, p *runner.Program, line string) error {
	if line == "" {
		return nil
	}
	built, err := p.Build(ctx, line, r.BuildTimeout)
	if err == nil && built.Status != runner.Finished {
		return &buildError{built}
	}
	return err
}
