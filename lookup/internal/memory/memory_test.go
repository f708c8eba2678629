package memory

import (
	"errors"
	"testing"
)

func TestARefusalNamesBothFigures(t *testing.T) {
	limits := []Limit{{Allowed: 8000 * megabyte}, {Allowed: 300 * megabyte, Used: 50 * megabyte}}
	if err := check("building it", 250, limits); err != nil {
		t.Error(err)
	}
	err := check("building it", 251, limits)
	if !errors.Is(err, ErrShort) || err.Error() != "not enough memory: building it needs 301 MB, and this process is allowed 300 MB" {
		t.Error(err)
	}
}

func TestNoMachineHasAPetabyte(t *testing.T) {
	if small, huge := Check("a job", 1), Check("a job", 1e9); small != nil || !errors.Is(huge, ErrShort) {
		t.Errorf("a megabyte gives %v, and a petabyte %v", small, huge)
	}
}
