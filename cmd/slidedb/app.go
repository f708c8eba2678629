package main

import (
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/lookup"
)

// An app is what a run holds besides its flags, which each command keeps for itself.
type app struct {
	screen       terminal.Screen
	catchSignals func()
	opened       []*lookup.Solver
}

func (a *app) close() {
	a.screen.Clear()
	for _, root := range a.opened {
		root.Close()
	}
}
