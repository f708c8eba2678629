package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipe"
)

func pipeCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "pipe",
		Short:  "Answer the Python package on stdin and stdout",
		Hidden: true,
		Args:   noArguments,
		// Ctrl-C at a terminal reaches this process too, but what it means is for Python to decide.
		// A closed pipe must come back as an error, so that a half-written table is removed.
		PersistentPreRun: func(*cobra.Command, []string) {
			signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGPIPE)
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM)
			defer stop()
			return pipe.Serve(ctx, os.Stdin, os.Stdout)
		},
	}
}
