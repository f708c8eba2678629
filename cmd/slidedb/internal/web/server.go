// Package web serves the page and the HTTP API. It never runs a program, takes a path
// from a request, or builds a 12-cell table.
package web

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/lookup"
)

//go:embed page
var page embed.FS

//go:embed openapi.json
var openAPI []byte

// timeout bounds reading a request, writing a response, and finishing up at the end.
const timeout = 15 * time.Second

// Serve answers requests until ctx ends, and then finishes those in hand. If db is not nil
// it is the only table used.
func Serve(ctx context.Context, listener net.Listener, db *lookup.Table) error {
	server := &http.Server{
		Handler: handler(db), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: timeout, WriteTimeout: timeout, IdleTimeout: time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	if server.Shutdown(finishing) != nil {
		return server.Close() // whoever is left has outstayed the time-outs
	}
	return nil
}

// A route is one operation of the API. A test holds openapi.json against them.
type route struct {
	method     string
	parameters []string
	// answer appends the JSON of the response.
	answer func(dst []byte, r *request) ([]byte, error)
}

func routes() map[string]route {
	return map[string]route{
		"/api/solve":    {http.MethodGet, []string{"board", "goal", "size", "notation", "steps", "all"}, solve},
		"/api/explain":  {http.MethodGet, []string{"board", "goal", "size", "notation"}, explain},
		"/api/stats":    {http.MethodGet, []string{"goal", "size"}, stats},
		"/api/sample":   {http.MethodGet, []string{"goal", "size", "notation", "count", "distance", "unsolvable", "seed"}, sample},
		"/api/validate": {http.MethodPost, nil, grade},
		"/healthz":      {http.MethodGet, nil, func(dst []byte, _ *request) ([]byte, error) { return append(dst, `{"ok":true}`...), nil }},
		"/openapi.json": {http.MethodGet, nil, func(dst []byte, _ *request) ([]byte, error) { return append(dst, openAPI...), nil }},
	}
}

func handler(db *lookup.Table) http.Handler {
	api := routes()
	files, _ := fs.Sub(page, "page") // the name is valid
	fileServer := http.FileServerFS(files)
	policy := []string{"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"}
	noSniff := []string{"nosniff"}

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header()["Content-Security-Policy"], w.Header()["X-Content-Type-Options"] = policy, noSniff
		op, isAPI := api[r.URL.Path]
		if !isAPI {
			if _, err := fs.Stat(files, cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), ".")); err != nil {
				refuse(w, http.StatusNotFound, errors.New("no such route: /openapi.json lists them"))
				return
			}
			op.method = http.MethodGet
		}
		switch {
		case r.Method != op.method && (r.Method != http.MethodHead || op.method != http.MethodGet):
			w.Header().Set("Allow", op.method)
			refuse(w, http.StatusMethodNotAllowed, fmt.Errorf("this route takes %s", op.method))
		case isAPI:
			op.serve(w, r, db)
		default:
			fileServer.ServeHTTP(w, r)
		}
	})
}

func (op route) serve(w http.ResponseWriter, r *http.Request, db *lookup.Table) {
	var body []byte
	req, err := newRequest(w, r, op.parameters, db)
	if err == nil {
		body, err = op.answer(make([]byte, 0, 256), req)
	}
	switch {
	case err == nil:
		respond(w, http.StatusOK, body)
	case errors.Is(err, lookup.ErrCorrupt), errors.Is(err, fs.ErrClosed):
		refuse(w, http.StatusInternalServerError, errors.New("the server's table is damaged"))
	case errors.Is(err, lookup.ErrGoal): // whose own message has the file's path
		refuse(w, http.StatusBadRequest, fmt.Errorf("this server's table is for the goal %v: %w", db.Goal(), lookup.ErrGoal))
	case errors.Is(err, lookup.ErrNoTable):
		refuse(w, http.StatusBadRequest, fmt.Errorf("%w, and given to the server with --db", err))
	case errors.As(err, new(*http.MaxBytesError)):
		refuse(w, http.StatusRequestEntityTooLarge, fmt.Errorf("the body is longer than the limit of %d bytes", maxBody))
	default:
		refuse(w, http.StatusBadRequest, err)
	}
}

var jsonType = []string{"application/json"}

func respond(w http.ResponseWriter, status int, body []byte) {
	w.Header()["Content-Type"] = jsonType
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // the client may have gone
}

func refuse(w http.ResponseWriter, status int, cause error) {
	body, _ := record.AppendJSON(nil, map[string]string{"error": cause.Error()}) // strings always encode
	respond(w, status, body)
}
