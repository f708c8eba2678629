package class

import (
	"errors"
	"os"
	"path/filepath"
)

// A desk is the temporary folder in which one submission is graded.
type desk string

func (d desk) copy() string { return filepath.Join(string(d), "submission") }
func (d desk) home() string { return filepath.Join(string(d), "home") }
func (d desk) temp() string { return filepath.Join(string(d), "tmp") }

// newDesk makes one with empty folders. The caller must remove it.
func newDesk(scratch string) (desk, error) {
	folder, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return "", err
	}
	d := desk(folder)
	return d, errors.Join(os.Mkdir(d.copy(), 0o700), os.Mkdir(d.home(), 0o700), os.Mkdir(d.temp(), 0o700))
}
