// Package web serves the page and the API over HTTP.
package web

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/api"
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
		Handler: handler(answers), BaseContext: func(net.Listener) context.Context { return requests }, MaxHeaderBytes: maxHeader,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: transfer, WriteTimeout: transfer + answers.Timeout(), IdleTimeout: time.Minute,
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

func handler(answers *api.API) http.Handler {
	files := Page()
	fileServer := http.FileServerFS(files)
	policy := []string{"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"}
	noSniff, jsonType := []string{"nosniff"}, []string{"application/json"}

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header()["Content-Security-Policy"], w.Header()["X-Content-Type-Options"] = policy, noSniff
		method, isFile := answers.Method(r.URL.Path), false
		if method == "" {
			if _, err := fs.Stat(files, cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), ".")); err == nil {
				method, isFile = http.MethodGet, true
			}
		}
		var reply api.Reply
		switch {
		case method != "" && r.Method != method && (r.Method != http.MethodHead || method != http.MethodGet):
			w.Header().Set("Allow", method)
			reply = api.Refuse(http.StatusMethodNotAllowed, fmt.Errorf("this route takes %s", method))
		case isFile:
			fileServer.ServeHTTP(w, r)
			return
		default:
			reply = answer(answers, w, r)
		}
		w.Header()["Content-Type"] = jsonType
		w.WriteHeader(reply.Status)
		_, _ = w.Write(append(reply.Body, '\n')) // the client may have gone
	})
}

// answer hands a request to the API. Its context ends when the client goes.
func answer(answers *api.API, w http.ResponseWriter, r *http.Request) api.Reply {
	question := api.Request{Path: r.URL.Path, Query: r.URL.RawQuery}
	var err error
	if r.ContentLength != 0 { // until a body is read to its end, the client's going is not seen
		question.Body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, api.MaxBody))
	}
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return api.Refuse(http.StatusRequestEntityTooLarge, fmt.Errorf("the body is longer than the limit of %d bytes", api.MaxBody))
	case err != nil:
		return api.Refuse(http.StatusBadRequest, err)
	}
	return answers.Answer(r.Context(), question)
}
