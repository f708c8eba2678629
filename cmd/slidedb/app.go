package main

import (
	"context"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/interrupt"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/lookup"
)

// An app is what a run holds besides its flags, which each command keeps for itself.
type app struct {
	screen terminal.Screen
	opened []*lookup.Solver

	ctx         context.Context
	stop        func()
	interrupted <-chan struct{} // nil until signals are caught
}

// catchSignals makes Ctrl-C end the run's context in place of the process.
func (a *app) catchSignals() {
	if a.interrupted == nil {
		a.interrupted = a.ctx.Done()
		interrupt.Catch(a.stop)
	}
}

func (a *app) close() {
	a.screen.Clear()
	for _, root := range a.opened {
		root.Close()
	}
}
