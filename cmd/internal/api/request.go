package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A request is one call in progress. Its methods that return an error return the reader's
// first, so an operation reads its other values before it asks for a board or a solver.
type request struct {
	reader
	api      *API
	ctx      context.Context
	building building
	hasTurn  bool
	// searchesOnce says that the operation has one search, which may then take most of the time limit.
	searchesOnce bool
}

var (
	errNoBoard  = errors.New("it is missing; write one like 867254301")
	errBoardToo = errors.New("give a board or this, not both")
)

func (r *reader) notation() (notation board.Notation) {
	r.parse("notation", &notation)
	return notation
}

// choice returns what the request says of size, goal, metric, effort and time.
func (r *request) choice() (_ tables.Choice, err error) {
	choice := r.api.choice
	choice.Goal = r.values.Get("goal")
	if size := r.joined("size", "x"); size != "" {
		r.fail("size", choice.Size.UnmarshalText([]byte(size)))
	}
	metric := choice.Root.Metric()
	r.parse("metric", &metric)
	effort := lookup.Effort(r.number("effort", uint64(lookup.DefaultEffort), 0, uint64(lookup.Optimal-1)))
	if r.flag("optimal") {
		effort = lookup.Optimal
	}
	giveUp := r.duration("give_up")
	if r.err != nil {
		return choice, r.err
	}
	if choice.FromFile && metric != choice.Root.Metric() { // the Solver's own message has the file's path
		return choice, fmt.Errorf("the table counts %v moves", choice.Root.Metric())
	}
	choice.Root, err = choice.Root.WithMetric(metric)
	if err != nil {
		return choice, err
	}
	choice.Root, err = choice.Root.WithEffort(effort)
	if err != nil {
		return choice, err
	}
	choice.Root, err = choice.Root.WithTimeLimit(giveUp)
	return choice, err
}

// defaultSolver returns the Solver of a request that has no board.
func (r *request) defaultSolver() (*lookup.Solver, error) {
	choice, err := r.choice()
	if err != nil {
		return nil, err
	}
	return choice.Default()
}

// solver is defaultSolver, once the request may search.
func (r *request) solver() (*lookup.Solver, error) {
	solver, err := r.defaultSolver()
	if err != nil {
		return nil, err
	}
	return r.admit(solver)
}

// readBoard returns the request's board and its Solver.
func (r *request) readBoard() (b board.Board, _ *lookup.Solver, _ error) {
	if r.values.Get("board") == "" {
		r.fail("board", errNoBoard)
	}
	choice, err := r.choice()
	if err != nil {
		return b, nil, err
	}
	size, err := choice.Hint()
	if err != nil {
		return b, nil, err
	}
	b, err = size.Parse(r.values.Get("board"))
	if err != nil {
		return b, nil, err
	}
	solver, err := choice.For(b, board.Board{})
	return b, solver, err
}

// board is readBoard, once the request may search.
func (r *request) board() (board.Board, *lookup.Solver, error) {
	b, solver, err := r.readBoard()
	if err != nil {
		return b, nil, err
	}
	solver, err = r.admit(solver)
	return b, solver, err
}

// moves reads a value as moves that are played from a board.
func (r *request) moves(name string, notation board.Notation, start board.Board) (board.Moves, error) {
	moves, err := notation.Parse(start, r.joined(name, " "))
	if err != nil {
		return nil, badValue(name, err)
	}
	return moves, nil
}
