// Package api holds the handlers behind both the HTTP server and the static site's worker.
// It leaves out net/http, which a browser would have to download. It never runs a program,
// takes a path from a request, or builds a large table.
package api

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
)

// The limits, which openapi.json states.
const (
	MaxBody  = 16 << 20 // room for the solution of a 128x128 board
	maxReply = 64 << 20
	maxCount = 1000

	// DefaultTimeout is how long a search may take, with its wait for a turn.
	DefaultTimeout = 10 * time.Second
)

//go:embed openapi.json
var openAPI []byte

// A Request is what the handlers need of an HTTP request.
type Request struct {
	Path, Query string
	Body        []byte
}

// A Reply is an HTTP status and a JSON document.
type Reply struct {
	Status int
	Body   []byte
}

// Options says what an API answers from.
type Options struct {
	DB      string        // a table file to use alone, or ""
	Cache   *lookup.Cache // where large pattern tables may be found, or nil; none is ever added
	Preload bool
	Timeout time.Duration // of a search
}

// An API answers requests, any number at once.
type API struct {
	choice   tables.Choice
	timeout  time.Duration
	searches chan struct{} // holds a token for each that is running
	routes   map[string]route
}

// A route is one operation. A test holds openapi.json against them.
type route struct {
	method     string
	parameters []string // of the query, or for POST the fields of the body
	// answer appends the JSON of the reply.
	answer func(dst []byte, r *request) ([]byte, error)
}

func routes() map[string]route {
	return map[string]route{
		"/api/solve":    {"GET", []string{"board", "scramble", "goal", "size", "metric", "effort", "optimal", "notation", "steps", "all"}, solve},
		"/api/explain":  {"GET", []string{"board", "goal", "size", "metric", "effort", "optimal", "notation"}, explain},
		"/api/stats":    {"GET", []string{"goal", "size", "metric"}, stats},
		"/api/sample":   {"GET", []string{"goal", "size", "metric", "effort", "optimal", "notation", "count", "distance", "unsolvable", "seed"}, sample},
		"/api/validate": {"POST", []string{"board", "answer", "goal", "size", "metric", "effort", "optimal", "notation", "id"}, grade},
		"/api/play":     {"POST", []string{"board", "shuffle", "goal", "size", "metric", "moves"}, play},
		"/api/options":  {"GET", []string{"goal", "size"}, options},
		"/healthz":      {"GET", nil, func(dst []byte, _ *request) ([]byte, error) { return append(dst, `{"ok":true}`...), nil }},
		"/openapi.json": {"GET", nil, func(dst []byte, _ *request) ([]byte, error) { return append(dst, openAPI...), nil }},
	}
}

// Open returns an API. It fails as lookup.OpenSolver does.
func Open(options Options) (*API, error) {
	root, err := tables.OpenRoot(options.DB, &lookup.SolverOptions{Frugal: true, Cache: options.Cache, Preload: options.Preload})
	if err != nil {
		return nil, err
	}
	return &API{
		choice:  tables.Choice{Root: root, FromFile: options.DB != ""},
		timeout: options.Timeout,
		// More than the cores, so that a few hard boards do not shut out the easy ones.
		searches: make(chan struct{}, 2*runtime.GOMAXPROCS(0)),
		routes:   routes(),
	}, nil
}

// Close releases the table file.
func (a *API) Close() error { return a.choice.Root.Close() }

// Timeout returns how long a search may take.
func (a *API) Timeout() time.Duration { return a.timeout }

// Method returns the HTTP method of a route, or "" if there is no such route.
func (a *API) Method(path string) string { return a.routes[path].method }

// Answer replies to a request. If ctx ends first the reply is a 503 with its cause.
func (a *API) Answer(ctx context.Context, question Request) Reply {
	op, ok := a.routes[question.Path]
	if !ok {
		return Refuse(404, errors.New("no such route: /openapi.json lists them"))
	}
	r := &request{api: a, ctx: ctx}
	defer r.finish()
	var body []byte
	err := r.read(op, question)
	if err == nil {
		body, err = op.answer(make([]byte, 0, 256), r)
	}
	switch {
	case err == nil:
		return Reply{200, body}
	case r.ctx.Err() != nil:
		return Refuse(503, context.Cause(r.ctx))
	case errors.Is(err, lookup.ErrCorrupt), errors.Is(err, fs.ErrClosed):
		return Refuse(500, errors.New("the server's table is damaged"))
	case errors.Is(err, lookup.ErrGoal): // whose own message has the file's path
		goal := a.choice.Root.Goal()
		err = fmt.Errorf("this server's table is for %v, with the goal %v: %w", goal.Size(), goal, lookup.ErrGoal)
	case errors.Is(err, lookup.ErrNoTable):
		err = fmt.Errorf("%w, and given to the server with --db", err)
	case errors.Is(err, lookup.ErrUnproved):
		err = fmt.Errorf("%w: raise effort, or ask for optimal", err)
	}
	return Refuse(400, err)
}

// Refuse returns the reply that names the cause of a failure.
func Refuse(status int, cause error) Reply {
	body, _ := record.AppendJSON(nil, map[string]string{"error": cause.Error()}) // strings always encode
	return Reply{status, body}
}
