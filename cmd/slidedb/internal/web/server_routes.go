package web

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
)

// The limits, which the description states.
const (
	maxBody    = 16 << 20 // room for the solution of a 128x128 board
	maxFields  = 1000     // of a body
	maxReply   = 64 << 20
	maxCount   = 1000
	maxPattern = 2000

	// DefaultTimeout is how long a request may take, with its wait for a turn.
	DefaultTimeout = 10 * time.Second
)

// Limits returns those of an API that is to be served.
func Limits(timeout time.Duration) api.Limits {
	// More searches than cores, so that a few hard boards do not shut out the easy ones.
	return api.Limits{Timeout: timeout, Searches: 2 * runtime.GOMAXPROCS(0), Count: maxCount, Reply: maxReply, Pattern: maxPattern}
}

//go:embed server_openapi.json
var description []byte

// A route is an operation of the API, or else a fixed document. A test holds the description against them.
type route struct {
	method    string
	operation string
	document  []byte
}

var routes = map[string]route{
	"/api/solve":    {method: http.MethodGet, operation: "solve"},
	"/api/explain":  {method: http.MethodGet, operation: "explain"},
	"/api/stats":    {method: http.MethodGet, operation: "stats"},
	"/api/sample":   {method: http.MethodGet, operation: "sample"},
	"/api/validate": {method: http.MethodPost, operation: "validate"},
	"/api/play":     {method: http.MethodPost, operation: "play"},
	"/api/options":  {method: http.MethodGet, operation: "options"},
	"/healthz":      {method: http.MethodGet, document: []byte(`{"ok":true}`)},
	"/openapi.json": {method: http.MethodGet, document: description},
}

// A caller turns requests into calls of the API.
type caller struct {
	answers *api.API
	// uploads holds a token for each long body that is in memory. The API's own queue comes
	// too late for that, since a call needs its values.
	uploads chan struct{}
}

// shortBody is the length up to which a body is read without a token.
const shortBody = 16 << 10

func newCaller(answers *api.API) caller {
	return caller{answers, make(chan struct{}, max(answers.Limits().Searches, 1))}
}

// awaitUpload takes a token, within the API's time limit.
func (c caller) awaitUpload(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.answers.Limits().Timeout, DefaultTimeout))
	defer cancel()
	select {
	case c.uploads <- struct{}{}:
		return nil
	case <-ctx.Done():
		return &api.Error{Kind: api.Timeout, Message: "The server is busy with other long requests."}
	}
}

// answer returns the JSON of the reply to a request. The request's context ends when the client goes.
func (c caller) answer(rt route, w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if lengthUnknown := r.ContentLength < 0; lengthUnknown || r.ContentLength > shortBody {
		if err := c.awaitUpload(r.Context()); err != nil {
			return nil, err
		}
		defer func() { <-c.uploads }()
	}
	// Until a body is read to its end, the client's going is not seen. So even a GET's is read.
	var body []byte
	if r.ContentLength != 0 {
		var err error
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		if err != nil {
			return nil, err
		}
	}
	switch {
	case rt.document != nil:
		return rt.document, nil
	case rt.method == http.MethodGet:
		values, err := queryValues(r.URL.RawQuery)
		if err != nil {
			return nil, err
		}
		return c.answers.Call(r.Context(), rt.operation, values)
	case r.URL.RawQuery != "": // a goal there would be ignored
		return nil, errors.New("this route takes no query: put its parameters in the JSON body")
	}

	values, ignored, err := bodyValues(body, api.Parameters(rt.operation))
	if err != nil {
		return nil, err
	}
	reply, err := c.answers.Call(r.Context(), rt.operation, values)
	if err != nil {
		return nil, err
	}
	reply = append(bytes.TrimSuffix(reply, []byte("}")), `,"ignored":`...)
	reply, err = record.AppendJSON(reply, ignored)
	return append(reply, '}'), err
}

func queryValues(query string) (api.Values, error) {
	// A semicolon separates rows here, not parameters.
	parsed, err := url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	if err != nil {
		return nil, err
	}
	values := api.Values{}
	for name, texts := range parsed {
		for _, text := range texts {
			if err := values.Add(name, &api.Value{Text: text}); err != nil {
				return nil, err
			}
		}
	}
	return values, nil
}

// bodyValues returns the fields of a body that have known names, in any case, and the names of
// the others. Those are no error, so that a row of someone's results can be posted as it is.
func bodyValues(body []byte, known []string) (values api.Values, ignored []string, err error) {
	values, ignored = api.Values{}, []string{}
	err = api.EachMember(bytes.TrimPrefix(body, []byte("\ufeff")), func(written string, value *api.Value) error {
		if name := strings.ToLower(written); slices.Contains(known, name) {
			return values.Add(name, value)
		}
		if len(values)+len(ignored) >= maxFields {
			return fmt.Errorf("the body has more than the limit of %d fields", maxFields)
		}
		ignored = append(ignored, written)
		return nil
	})
	return values, ignored, err
}

// refusal returns the status and the message for a request that failed.
func refusal(err error) (status int, message string) {
	failure := api.ErrorOf(err)
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge, fmt.Sprintf("The body is longer than the limit of %d bytes.", maxBody)
	case failure.Kind == api.Timeout:
		return http.StatusServiceUnavailable, failure.Message
	case failure.Kind == api.Internal: // its own message may have a path
		return http.StatusInternalServerError, "The server's table is damaged."
	case failure.Kind == api.Unproved:
		return http.StatusBadRequest, failure.Message + " Raise effort, or ask for optimal."
	case errors.Is(err, lookup.ErrNoTable):
		return http.StatusBadRequest, failure.Message + " The server takes one with --db."
	}
	return http.StatusBadRequest, failure.Message
}
