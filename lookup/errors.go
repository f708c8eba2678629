package lookup

import (
	"errors"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/store"
)

// Test for these errors with errors.Is.
var (
	// ErrUnsolvable says that a board cannot reach the goal.
	ErrUnsolvable = method.ErrUnsolvable
	// ErrUnproved says that a call needs a board's optimum, and that the effort or the time
	// allowed did not prove one.
	ErrUnproved = method.ErrUnproved
	// ErrSize says that a board does not have the goal's size.
	ErrSize = method.ErrSize
	// ErrGoal says that a table cannot serve a goal.
	ErrGoal = cache.ErrGoal
	// ErrNoTable says that a large table is needed, and may not be built.
	ErrNoTable = cache.ErrNoTable
	// ErrMemory says that building a large table, or drawing a large sample, would take more
	// memory than the machine, the container or an rlimit allows.
	ErrMemory = memory.ErrShort
	// ErrCache says that a Cache could not keep a table in its directory.
	ErrCache = cache.ErrUnusable
	// ErrCorrupt says that a table or its file is damaged or wrong.
	ErrCorrupt = store.ErrCorrupt
	// ErrNewer says that a file needs a later release.
	ErrNewer = store.ErrNewer
)

// ErrGiveUp is a cause to cancel a context with. [Solver.Solve] then does not fail, but returns
// the best solution and bound so far.
var ErrGiveUp = errors.New("the search was given up")
