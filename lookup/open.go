package lookup

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/perm/board"
)

// New returns the single-tile table of a goal of up to 10 cells. The 3x3 tables are
// built in, and the others are generated in memory when first needed, in milliseconds.
// Both are kept for the life of the program and shared between goals, so New is cheap
// from then on. For 12 cells it fails with ErrNoTable, and past that with
// board.ErrTooLarge.
func New(goal board.Board) (*Table, error) { return asTable(complete.Small(goal, board.SingleTile)) }

// Open opens a table file, whose goal and metric become the table's. The error names
// the file, and wraps ErrCorrupt or ErrNewer if the file could be read. Open checks
// every byte against the file's checksum; [Solver.Verify] proves the entries right.
// A file of pattern tables is for [OpenSolver], and fails here with board.ErrTooLarge.
func Open(path string) (*Table, error) {
	f, err := openFile(path, SolverOptions{})
	if err != nil {
		return nil, err
	}
	if f.table == nil {
		f.Close()
		return nil, fmt.Errorf("%s holds pattern tables: %v is %w for a complete table", path, f.goal.Size(), board.ErrTooLarge)
	}
	return asTable(f.table, nil)
}

// Build generates the single-tile table of any goal in memory, on all cores. Twelve cells take
// a second or two and 300 MB, or fail with ErrMemory; past that it fails with board.ErrTooLarge.
func Build(ctx context.Context, goal board.Board, progress Progress) (*Table, error) {
	if err := complete.CheckGoal(goal); err != nil {
		return nil, err
	}
	recipe := complete.Recipe(goal, board.SingleTile)
	if err := recipe.Fits(); err != nil {
		return nil, err
	}
	return asTable(recipe.Build(ctx, progress))
}

// Generate is Build and then Save, with one Progress for both.
func Generate(ctx context.Context, path string, goal board.Board, progress Progress) error {
	if err := complete.CheckGoal(goal); err != nil {
		return err
	}
	return complete.Recipe(goal, board.SingleTile).Write(ctx, path, progress)
}

// A Cache keeps large tables on disk, so that each is generated once. Several
// processes may share one. The zero Cache is ready to use.
type Cache struct {
	// Dir holds the files. The default is "slidedb" in os.UserCacheDir.
	Dir string
	// Progress follows the generating.
	Progress Progress
}

// Open returns the complete table of a goal. Up to 10 cells it is New. For 12 it opens
// the cached file, generating it first if it is missing or damaged; the caller should
// Close the table. It fails with ErrCache if the directory is unusable, or if the file
// cannot be opened for some other cause than damage, such as a lock.
func (c Cache) Open(ctx context.Context, goal board.Board) (*Table, error) {
	if complete.IsSmall(goal.Size()) || !complete.Exists(goal.Size()) {
		return New(goal)
	}
	t, _, err := cache.Load(ctx, *c.disk(), complete.Recipe(goal, board.SingleTile), func(string) {})
	return asTable(t, err)
}

func (c *Cache) disk() *cache.Disk {
	if c == nil {
		return nil
	}
	return &cache.Disk{Dir: c.Dir, Progress: c.Progress}
}
