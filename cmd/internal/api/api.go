// Package api answers the calls of every front end: the HTTP server, the page's worker, and
// the Python and JavaScript packages. A call is the name of an operation and some named values,
// and its reply is a JSON document or an [Error]. No call runs a program or names a file.
package api

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
)

// Options says what an API answers from.
type Options struct {
	DB string // a table file to use alone, or ""
	// Tables says where large tables come from. Even under Frugal, the packages' operations build a
	// complete table where they could not give the command's result without one.
	Tables lookup.SolverOptions
	Limits Limits
}

// Limits bound what one call may cost, for a front end that strangers share. A limit of 0 is none.
type Limits struct {
	Timeout  time.Duration // of a call, with its wait in the queue
	Searches int           // how many costly calls may run at once
	Count    int           // the boards of a sample
	Reply    int           // the bytes of a reply
	Pattern  int           // the size of answer_regex: in bytes, and in instructions once it is compiled
}

// An API answers calls, any number at once.
type API struct {
	choice   tables.Choice
	options  Options
	unfrugal *lookup.Solver // a root that may build tables, or nil if that of choice will do
	queue    chan struct{}  // holds a token for each costly call that is running; nil if there is no limit
}

// An operation is one kind of call.
type operation struct {
	// answer appends the JSON of the reply.
	answer     func(dst []byte, r *request) ([]byte, error)
	parameters []string
	building   building
}

// The parameters that several operations share. All but quick have the name and the values of a flag.
var (
	puzzleParameters  = []string{"goal", "size", "metric"}
	solverParameters  = with(puzzleParameters, "effort", "optimal", "give_up")
	solveParameters   = with(solverParameters, "board", "scramble", "solved_by", "known", "quick", "notation", "steps")
	sampleParameters  = with(solverParameters, "count", "distance", "unsolvable", "even", "blank_home", "exclude", "seed")
	gradingParameters = with(slices.Concat(solverParameters, gradingOptions()), "board", "answer", "id")
)

func with(shared []string, own ...string) []string { return slices.Concat(own, shared) }

var operations = map[string]operation{
	// These give the records that the commands print.
	"solve":    {solve, with(solveParameters, "all"), buildsNever},
	"explain":  {explain, with(solverParameters, "board", "notation"), buildsNever},
	"stats":    {stats, puzzleParameters, buildsNever},
	"sample":   {sample, with(sampleParameters, "notation"), buildsNever},
	"validate": {validateAnswer, gradingParameters, buildsNever},

	// These give the results of the packages' functions.
	"solution":    {solution, solveParameters, buildsIfNeeded},
	"distance":    {distance, with(solverParameters, "board"), buildsIfNeeded},
	"is_solvable": {isSolvable, with(solverParameters, "board"), buildsNever},
	"best_moves":  {bestMoves, with(solverParameters, "board", "notation"), buildsIfNeeded},
	"boards":      {boards, sampleParameters, buildsAlways},
	"grade":       {grade, gradingParameters, buildsIfNeeded},

	// These are for the page.
	"play":    {play, with(puzzleParameters, "board", "shuffle", "moves", "solution"), buildsNever},
	"options": {options, puzzleParameters, buildsNever},
}

// Parameters returns the names of the values that an operation takes. The caller must not change them.
func Parameters(operation string) []string { return operations[operation].parameters }

// Open returns an API. It fails as lookup.OpenSolver does.
func Open(options Options) (*API, error) {
	root, err := tables.OpenRoot(options.DB, &options.Tables)
	if err != nil {
		return nil, err
	}
	a := &API{choice: tables.Choice{Root: root, FromFile: options.DB != ""}, options: options}
	if options.Tables.Frugal && options.DB == "" {
		options.Tables.Frugal = false
		a.unfrugal, err = tables.OpenRoot("", &options.Tables)
		if err != nil {
			return nil, err
		}
	}
	if options.Limits.Searches > 0 {
		a.queue = make(chan struct{}, options.Limits.Searches)
	}
	return a, nil
}

// Close releases the tables' files.
func (a *API) Close() error {
	err := a.choice.Root.Close()
	if a.unfrugal != nil {
		err = errors.Join(err, a.unfrugal.Close())
	}
	return err
}

// Limits returns the limits that the API was opened with.
func (a *API) Limits() Limits { return a.options.Limits }

// Call runs an operation and returns the JSON of its reply. Every error is an *Error; if ctx
// ends first, it is a Timeout with ctx's cause.
func (a *API) Call(ctx context.Context, name string, values Values) ([]byte, error) {
	op, known := operations[name]
	if !known {
		return nil, ErrorOf(fmt.Errorf("there is no operation %.40q", name))
	}
	if err := values.check(op.parameters); err != nil {
		return nil, ErrorOf(err)
	}
	if limit := a.options.Limits.Timeout; limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, limit, timeLimit(limit))
		defer cancel()
	}

	r := &request{api: a, ctx: ctx, building: op.building, reader: reader{values: values}}
	reply, err := r.run(op)
	switch {
	case err == nil:
		return reply, nil
	case ctx.Err() != nil:
		return nil, newError(Timeout, context.Cause(ctx))
	}
	return nil, a.errorOf(err)
}

// Solver returns the Solver that the values goal, size, metric, effort, optimal and give_up choose,
// for a front end that has work of its own to do. It ignores other values, and the Limits.
func (a *API) Solver(values Values) (*lookup.Solver, error) {
	r := &request{api: a, reader: reader{values: values}}
	solver, err := r.defaultSolver()
	if err != nil {
		return nil, a.errorOf(err)
	}
	return solver, nil
}

// errorOf is ErrorOf, but replaces the messages that would show the path of the table file.
func (a *API) errorOf(err error) *Error {
	if errors.Is(err, lookup.ErrGoal) {
		goal := a.choice.Root.Goal()
		err = fmt.Errorf("the table is for %v, with the goal %v: %w", goal.Size(), goal, lookup.ErrGoal)
	}
	return ErrorOf(err)
}
