// Command slidedb solves sliding puzzles, exports their tables,
// and checks other solvers against them. Run "slidedb help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

// version is set by the linker in a release.
var version string

// An exitStatus ends the run with no further message.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

const (
	foundFault exitStatus = 1 // validate or verify did
	failed     exitStatus = 2
)

func main() { os.Exit(run(os.Args[1:])) }

func run(arguments []string) int {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	a := &app{ctx: ctx, stop: stop}
	defer a.close()
	root := a.rootCommand(arguments)
	root.SetArgs(protectBoards(root, arguments))
	err := root.ExecuteContext(ctx)

	var status exitStatus
	switch {
	case err == nil:
		return 0
	case errors.As(err, &status):
		return int(status)
	case errors.Is(err, batch.ErrBadRecords):
		return int(failed)
	case output.IsClosed(err):
		return 0
	case ctx.Err() != nil:
		err = errors.New("interrupted")
	}
	a.screen.Warn("slidedb: %s", describe(err))
	return int(failed)
}
