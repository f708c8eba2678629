package main

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// rootCommand returns the command that the arguments are given to.
func (a *app) rootCommand(arguments []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "slidedb",
		Short: "Sliding puzzles, solved once and for all",
		Long: `slidedb solves sliding puzzles: optimally up to 16 cells, and with a short
solution and a proved lower bound up to 128x128.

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
	root.SetFlagErrorFunc(flagError)
	cobra.EnableCommandSorting = false
	root.AddCommand(a.solveCommand())
	if len(arguments) > 0 && arguments[0] == "solve" {
		return root // for one board, setting up the others would take longer than solving it
	}
	root.AddCommand(
		a.explainCommand(), a.sampleCommand(), a.statsCommand(), a.exportCommand(), a.validateCommand(),
		a.searchCommand(), a.compareCommand(), a.serveCommand(), a.generateCommand(), a.verifyCommand(), pipeCommand(),
	)
	return root
}

func flagError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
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

// protectBoards keeps a part of a board such as -1, or a grid that begins with a border, from
// being taken for a flag, by putting a space before it. It leaves the values of flags alone.
func protectBoards(root *cobra.Command, arguments []string) []string {
	protected := append([]string{}, arguments...) // for nil, cobra would take the process's own
	cmd, _, err := root.Find(arguments[:min(1, len(arguments))])
	if err != nil || !strings.Contains(cmd.Use, "BOARD") {
		return protected
	}
	for i := 0; i < len(arguments) && arguments[i] != "--"; i++ {
		switch rest, dashed := strings.CutPrefix(arguments[i], "-"); {
		case !dashed || rest == "":
		case strings.IndexByte("0123456789 ,", rest[0]) >= 0 || strings.HasPrefix(rest, "--"):
			protected[i] = " " + arguments[i]
		case takesValue(cmd, rest):
			i++
		}
	}
	return protected
}

// takesValue reports whether the argument after a flag, written less its first dash, is its value.
func takesValue(cmd *cobra.Command, name string) bool {
	flag := cmd.Flags().Lookup(name[1:])
	if len(name) == 1 {
		flag = cmd.Flags().ShorthandLookup(name)
	} else if name[0] != '-' {
		return false
	}
	return flag != nil && flag.NoOptDefVal == ""
}
