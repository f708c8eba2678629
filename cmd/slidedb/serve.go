package main

import (
	"net"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/web"
	"github.com/slidedb/slidedb/lookup"
)

func (a *app) serveCommand() *cobra.Command {
	var address string
	var table tableFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve a page to play and explore, and an HTTP API",
		Long: `Serve the page and the API, which /openapi.json describes, until interrupted.

Boards of 12 cells need a table file: make one with generate, and pass it with --db.`,
		Example: `  slidedb serve
  slidedb serve --addr 127.0.0.1:0 --db 3x4.db`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			choice, err := a.choice(table)
			var db *lookup.Table
			if err == nil && choice.FromFile {
				db, err = choice.Root.Table(cmd.Context())
			}
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return err
			}
			a.screen.Warn("Serving on http://%s", listener.Addr())
			return web.Serve(cmd.Context(), listener, db)
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8080", "listen on this `HOST:PORT`; port 0 picks a free one")
	table.addDB(cmd)
	table.addPreload(cmd)
	return cmd
}
