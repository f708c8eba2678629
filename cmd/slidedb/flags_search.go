package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/search"
)

// limitFlags adds --max-nodes, and rewords --give-up: a textbook search that is ended has no solution to keep.
func limitFlags(cmd *cobra.Command, limits *search.Limits) {
	cmd.Flag("give-up").Usage = "give up a board's search after this `TIME`, such as 30s"
	numberFlag(cmd, &limits.MaxNodes, "max-nodes", 0, "give up after generating `N` nodes (default: 10 million, or fewer past 16 cells; 1 billion for ids and idastar)")
}

// conventionFlags adds --weight, --order, --goal-test and --ties.
func conventionFlags(cmd *cobra.Command, c *search.Conventions) {
	parsedFlag(cmd, &c.Weight, "weight", "W", "for astar and idastar: f = g + W × h; above 1 a solution may not be the shortest")
	parsedFlag(cmd, &c.Order, "order", "MOVES", "the order of successors, as moves of the blank (default UDLR)")
	enumFlag(cmd, &c.GoalTest, "goal-test", "when to test for the goal (default: generate in bfs, ids and idastar): ", search.GoalTests())
	enumFlag(cmd, &c.Ties, "ties", "how ucs, greedy and astar break ties (default least-h): ", search.TieBreaks())
	complete(cmd, "order", "UDLR", "ULRD", "LRUD", "LURD")
}

// checkConventions objects to those that none of the algorithms has a use for.
func (a *app) checkConventions(c search.Conventions, algorithms ...search.Algorithm) error {
	if !c.Weight.IsOne() && !slices.ContainsFunc(algorithms, search.Algorithm.TakesWeight) {
		return errors.New("--weight is only for astar and idastar")
	}
	if c.Ties != "" && !slices.ContainsFunc(algorithms, search.Algorithm.HasTies) {
		a.screen.Warn("--ties changes nothing here: only ucs, greedy and astar have ties")
	}
	return nil
}
