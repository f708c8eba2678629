package main

import (
	"errors"
	"net"
	"time"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/web"
	"github.com/slidedb/slidedb/lookup"
)

func (a *app) serveCommand() *cobra.Command {
	var address string
	var timeout time.Duration
	var table tableFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve a page to play and explore, and an HTTP API",
		Long: `Serve the page and the API, which /openapi.json describes, until interrupted.

It solves boards of every size, but builds no large table. On 12 cells, the statistics
and optimal multi-tile solutions need a table file: make one with generate, and pass it
with --db.`,
		Example: `  slidedb serve
  slidedb serve --addr 127.0.0.1:0 --db 3x4.db`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if timeout <= 0 {
				return errors.New("--timeout must be more than 0")
			}
			answers, err := api.Open(api.Options{
				DB:     table.db,
				Tables: lookup.SolverOptions{Frugal: true, Cache: &lookup.Cache{}, Preload: table.preload},
				Limits: web.Limits(timeout),
			})
			if err != nil {
				return err
			}
			defer answers.Close()
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return err
			}
			a.screen.Warn("Serving on http://%s", listener.Addr())
			return web.Serve(cmd.Context(), listener, answers)
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8080", "listen on this `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().DurationVar(&timeout, "timeout", web.DefaultTimeout, "give up a request after this `TIME`, with status 503")
	table.addDB(cmd)
	table.addPreload(cmd)
	return cmd
}
