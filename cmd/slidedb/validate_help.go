package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// flagGroups sorts the flags of the validate commands by their job, the common ones first.
// A command shows those that it has, in this order, and any others in a last group.
var flagGroups = []struct{ title, names string }{
	{"Common flags", "python build input by count distance require-moves points output format feedback"},
	{"What passes", "allow-suboptimal require-consistent min-mean assigned as-answered"},
	{"The puzzle", "size goal metric db effort optimal give-up"},
	{"Which boards", "all board solvable-only seed record"},
	{"Reading files", "board-column goal-column answer-column value-column id-column pairs decimal keep"},
	{"Calling the program", "interpreter dir input-style blank stdin file-template batch jobs"},
	{"Reading answers", "answer-from answer-file answer-regex all-matches notation move-words illegal-moves strict"},
	{"Limits", "timeout total-time max-timeouts build-timeout max-memory max-output"},
	{"Confinement", "allow-read env unconfined"},
	{"Other flags", "plot help"},
}

// groupFlagsInHelp makes the help of a command's subcommands list their flags by group.
func groupFlagsInHelp(cmd *cobra.Command) {
	cobra.AddTemplateFunc("groupedFlags", groupedFlags)
	const plainList = "Flags:\n{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}"
	cmd.SetUsageTemplate(strings.Replace(cmd.UsageTemplate(), plainList, "{{groupedFlags .LocalFlags}}", 1))
}

func groupedFlags(flags *pflag.FlagSet) string {
	var sections, listed []string
	for i, group := range flagGroups {
		members := pflag.NewFlagSet("", pflag.ContinueOnError)
		members.SortFlags = false
		add := func(flag *pflag.Flag) {
			if flag != nil && !slices.Contains(listed, flag.Name) {
				members.AddFlag(flag)
				listed = append(listed, flag.Name)
			}
		}
		for name := range strings.FieldsSeq(group.names) {
			add(flags.Lookup(name))
		}
		if i == len(flagGroups)-1 {
			flags.VisitAll(add)
		}
		if members.HasAvailableFlags() {
			sections = append(sections, group.title+":\n"+strings.TrimRight(members.FlagUsages(), "\n"))
		}
	}
	return strings.Join(sections, "\n\n")
}
