// Package memory decides whether a build will fit before it starts, since Go cannot recover
// from running out.
package memory

import (
	"errors"
	"fmt"
)

// ErrShort is exported by package lookup, as ErrMemory.
var ErrShort = errors.New("not enough memory")

const megabyte = 1_000_000

// A Limit is how many bytes the process may have by one measure, and how many it has.
type Limit struct{ Allowed, Used uint64 }

// Check fails with ErrShort unless the process may take so many more megabytes for a job, such
// as "building the 4x4 pattern tables".
func Check(job string, megabytes int) error { return check(job, megabytes, limits()) }

func check(job string, megabytes int, limits []Limit) error {
	for _, limit := range limits {
		if needed := limit.Used + uint64(megabytes)*megabyte; needed > limit.Allowed {
			return fmt.Errorf("%w: %s needs %d MB, and this process is allowed %d MB", ErrShort, job, needed/megabyte, limit.Allowed/megabyte)
		}
	}
	return nil
}
