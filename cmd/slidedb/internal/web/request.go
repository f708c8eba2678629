package web

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/tables"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// The limits, which openapi.json states.
const (
	maxBody  = 64 << 10
	maxCount = 1000
)

// A request reads parameters, from the query or from a JSON body. It keeps the first
// fault, for table or board to return.
type request struct {
	*http.Request
	values url.Values
	db     *lookup.Table
	err    error
}

func newRequest(w http.ResponseWriter, r *http.Request, known []string, db *lookup.Table) (*request, error) {
	req := &request{Request: r, db: db}
	if r.Method == http.MethodPost {
		if r.URL.RawQuery != "" { // or a goal there would be ignored
			return nil, errors.New("this route takes no query: put its parameters in the JSON body")
		}
		return req, req.readBody(http.MaxBytesReader(w, r.Body, maxBody))
	}
	if known == nil {
		return req, nil
	}
	// A semicolon separates rows here, not parameters.
	values, err := url.ParseQuery(strings.ReplaceAll(r.URL.RawQuery, ";", "%3B"))
	for name, given := range values {
		// A misspelled goal that was ignored would give an answer to the wrong question.
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%.40q is not a parameter: choose from %s", name, strings.Join(known, ", "))
		}
		if len(given) > 1 {
			return nil, fmt.Errorf("%s is given more than once", name)
		}
	}
	req.values = values
	return req, err
}

func (r *request) readBody(body io.Reader) error {
	content, err := io.ReadAll(body)
	if err != nil {
		return err
	}
	var members map[string]json.RawMessage
	if json.Unmarshal(content, &members) != nil {
		return errors.New(`the body must be a JSON object, like {"board": "123456708", "answer": "R"}`)
	}
	r.values = url.Values{}
	for name, raw := range members {
		text := string(raw) // a number or an array is read as it was written
		if text != "null" {
			_ = json.Unmarshal(raw, &text)
			r.values.Set(strings.ToLower(name), text)
		}
	}
	return nil
}

func (r *request) fail(name string, err error) {
	if err != nil {
		r.err = cmp.Or(r.err, fmt.Errorf("%s: %w", name, err))
	}
}

// parse reads a parameter into value, and reports whether it was given.
func (r *request) parse(name string, value encoding.TextUnmarshaler) bool {
	text := r.values.Get(name)
	if text != "" {
		r.fail(name, value.UnmarshalText([]byte(text)))
	}
	return text != ""
}

// flag reads true or false. A parameter with no value is true.
func (r *request) flag(name string) bool {
	if !r.values.Has(name) {
		return false
	}
	value, err := strconv.ParseBool(cmp.Or(r.values.Get(name), "true"))
	if err != nil {
		r.fail(name, errors.New("it must be true or false"))
	}
	return value
}

func (r *request) number(name string, otherwise, least, most uint64) uint64 {
	if r.values.Get(name) == "" {
		return otherwise
	}
	value, err := strconv.ParseUint(r.values.Get(name), 10, 64)
	if err != nil || value < least || value > most {
		r.fail(name, fmt.Errorf("it must be a whole number from %d to %d", least, most))
	}
	return value
}

func (r *request) notation() (notation board.Notation) {
	r.parse("notation", &notation)
	return notation
}

func (r *request) choice() tables.Choice {
	choice := tables.Choice{Goal: r.values.Get("goal"), FromFile: r.db != nil}
	if choice.FromFile {
		choice.Root = r.db.Solver()
	} else {
		choice.Root, _ = tables.OpenRoot("", &lookup.SolverOptions{Frugal: true})
	}
	r.parse("size", &choice.Size)
	return choice
}

// table returns the table of a request that has no board.
func (r *request) table() (*lookup.Table, error) {
	if choice := r.choice(); r.err == nil {
		solver, err := choice.Default()
		if err != nil {
			return nil, err
		}
		return solver.Table(r.Context())
	}
	return nil, r.err
}

// board returns the request's board and its table.
func (r *request) board() (board.Board, *lookup.Table, error) {
	choice := r.choice()
	if r.values.Get("board") == "" {
		r.fail("board", errors.New("it is missing; write one like 867254301"))
	}
	hint, err := choice.Hint()
	if err = cmp.Or(r.err, err); err != nil {
		return board.Board{}, nil, err
	}
	b, err := hint.Parse(r.values.Get("board"))
	if err != nil {
		return b, nil, err
	}
	solver, err := choice.For(b, board.Board{})
	if err != nil {
		return b, nil, err
	}
	table, err := solver.Table(r.Context())
	return b, table, err
}
