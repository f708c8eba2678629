package gradebook

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

// Feedback is a folder with a report for each entry of a Book. The zero Feedback is none.
type Feedback struct {
	Dir   string
	Spare []string // the files that the run uses or writes, and which it must not replace
}

// Check makes the folder, and fails if a report cannot be written there or would replace
// a file to be spared.
func (f Feedback) Check(b *Book) error {
	if f.Dir == "" {
		return nil
	}
	if err := os.MkdirAll(f.Dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder for feedback: %w", err)
	}
	for _, name := range b.FileNames() {
		if err := (output.Target{Path: filepath.Join(f.Dir, name)}).Check(f.Spare...); err != nil {
			return err
		}
	}
	return nil
}

// Write writes each entry's report, whole or not at all.
func (f Feedback) Write(b *Book, report func(*Entry) (string, error)) error {
	if f.Dir == "" {
		return nil
	}
	for i, name := range b.FileNames() {
		err := output.Target{Path: filepath.Join(f.Dir, name)}.Write(func(w io.Writer) error {
			text, err := report(b.Entries[i])
			if err == nil {
				_, err = io.WriteString(w, text)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
