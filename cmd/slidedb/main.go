// Command slidedb solves sliding puzzles from complete tables, exports the tables,
// and checks other solvers against them. Run "slidedb help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/interrupt"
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
	a := &app{catchSignals: sync.OnceFunc(func() { interrupt.Catch(stop) })}
	defer a.close()
	root := a.rootCommand()
	root.SetArgs(protectBoards(arguments))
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

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "slidedb",
		Short: "The 8-puzzle, solved once and for all",
		Long: `slidedb answers sliding puzzles of up to 12 cells from complete tables.

Moves U, D, L and R say where the blank goes. The goal is 1 2 3/4 5 6/7 8 0
unless --goal says otherwise. The exit status is 0 when done, 1 when validate
or verify finds a fault, and 2 for any error.`,
		Example: `  slidedb solve 867254301
  slidedb export -o table.parquet
  slidedb validate solver -- python3 my_solver.py`,
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRun: func(cmd *cobra.Command, _ []string) {
			// Printing one solution leaves nothing to clean up, and catching signals would
			// add a tenth to its time, so solve decides for itself.
			if cmd.Name() != "solve" {
				a.catchSignals()
			}
		},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	cobra.EnableCommandSorting = false
	root.AddCommand(
		a.solveCommand(), a.explainCommand(), a.sampleCommand(), a.statsCommand(), a.exportCommand(), a.validateCommand(),
		a.searchCommand(), a.compareCommand(), a.serveCommand(), a.generateCommand(), a.verifyCommand(),
	)
	return root
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}

// protectBoards keeps an argument such as -1, or a grid that begins with a border, from
// being taken for a flag, by putting a space before it.
func protectBoards(arguments []string) []string {
	protected := append([]string{}, arguments...)
	for i, argument := range protected {
		if argument == "--" {
			break
		}
		isValue := i > 0 && strings.HasPrefix(arguments[i-1], "--") && !strings.ContainsAny(argument, " ,\n")
		if len(argument) > 1 && argument[0] == '-' && !isValue &&
			(strings.IndexByte("0123456789 ,", argument[1]) >= 0 || strings.HasPrefix(argument, "---")) {
			protected[i] = " " + argument
		}
	}
	return protected
}
