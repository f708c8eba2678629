package main

import (
	"errors"

	"github.com/spf13/cobra"
)

func (a *app) validateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate",
		Short: "Check a solver, a class's solvers, answers, a heuristic or a shuffle",
		Long: `Check other people's work. An answer is replayed by the rules, so every optimal
solution is correct.

An answer is letters (ullddr, R2U2L), words (['Up', 'Left']), a run of boards, a
bare count, or unsolvable, -1 or "no solution". The exit status is 1 on a fault.`,
		Args: cobra.ArbitraryArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say what to check: validate answers, solver, class, heuristic or shuffle")
		},
	}
	groupFlagsInHelp(cmd)
	cmd.AddCommand(a.answersCommand(), a.solverCommand(), a.classCommand(), a.heuristicCommand(), a.shuffleCommand())
	return cmd
}
