package main

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestHelpListsEachFlagOnceUnderItsJob(t *testing.T) {
	for _, cmd := range new(app).validateCommand().Commands() {
		help := cmd.UsageString()
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			listed := strings.Count(help, "  --"+flag.Name+" ") + strings.Count(help, "-"+flag.Shorthand+", --"+flag.Name+" ")
			if listed != 1 && !flag.Hidden {
				t.Errorf("%s lists --%s %d times", cmd.Name(), flag.Name, listed)
			}
		})
		if common := strings.Index(help, "Common flags:"); common < 0 || common > strings.Index(help, "The puzzle:") {
			t.Errorf("%s does not begin with the common flags:\n%s", cmd.Name(), help)
		}
	}
}
