// Package web serves the page and the API over HTTP.
package web

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/cmd/internal/record"
)

//go:embed page
var page embed.FS

// Page returns the page's files.
func Page() fs.FS {
	files, _ := fs.Sub(page, "page") // the name is valid
	return files
}

const (
	maxHeader = 1 << 20          // room for a 128x128 board and goal in an address
	transfer  = 15 * time.Second // to read a request, and to write a reply
)

// A grace is how long, from the order to stop, searches may go on and connections stay open.
type grace struct{ searches, connections time.Duration }

// Serve answers requests until ctx ends. Those in hand then get a moment to finish, and
// searches that need longer get a 503.
func Serve(ctx context.Context, listener net.Listener, answers *api.API) error {
	return serve(ctx, listener, answers, grace{searches: time.Second, connections: 2 * time.Second})
}

func serve(ctx context.Context, listener net.Listener, answers *api.API, left grace) error {
	requests, endSearches := context.WithCancelCause(context.WithoutCancel(ctx))
	defer endSearches(nil)
	server := &http.Server{
		Handler:           handler(answers),
		BaseContext:       func(net.Listener) context.Context { return requests },
		MaxHeaderBytes:    maxHeader,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       transfer,
		WriteTimeout:      transfer + answers.Limits().Timeout,
		IdleTimeout:       time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	defer time.AfterFunc(left.searches, func() { endSearches(errors.New("the server is stopping")) }).Stop()
	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), left.connections)
	defer cancel()
	if server.Shutdown(finishing) != nil {
		return server.Close() // whoever is left is slow to send or to read
	}
	return nil
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func handler(answers *api.API) http.Handler {
	calls, files := newCaller(answers), Page()
	fileServer := http.FileServerFS(files)
	isFile := func(path string) bool {
		_, err := fs.Stat(files, cmp.Or(strings.TrimPrefix(path, "/"), "."))
		return err == nil
	}

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		rt, isRoute := routes[r.URL.Path]
		method := cmp.Or(rt.method, http.MethodGet)
		switch {
		case !isRoute && !isFile(r.URL.Path):
			refuse(w, http.StatusNotFound, "There is no such route: /openapi.json lists them.")
		case !allows(method, r):
			w.Header().Set("Allow", method)
			refuse(w, http.StatusMethodNotAllowed, "This route takes "+method+".")
		case !isRoute:
			fileServer.ServeHTTP(w, r)
		default:
			reply, err := calls.answer(rt, w, r)
			if err != nil {
				status, message := refusal(err)
				refuse(w, status, message)
				return
			}
			writeJSON(w, http.StatusOK, reply)
		}
	})
}

// allows reports whether a route that takes a method may answer a request.
func allows(method string, r *http.Request) bool {
	return r.Method == method || r.Method == http.MethodHead && method == http.MethodGet
}

func refuse(w http.ResponseWriter, status int, message string) {
	body, _ := record.AppendJSON(nil, map[string]string{"error": message}) // strings always encode
	writeJSON(w, status, body)
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	// A write fails only if the client has gone.
	_, _ = w.Write(body)
	_, _ = io.WriteString(w, "\n")
}
