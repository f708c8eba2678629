package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A request reads parameters, from the query or from a JSON body. It keeps the first
// fault, for solver or board to return.
type request struct {
	api     *API
	ctx     context.Context
	release func() // nil until it is admitted to search

	values  url.Values
	ignored []string // the fields of the body that the route does not know
	err     error
}

func (r *request) read(op route, question Request) error {
	switch {
	case op.method == "POST" && question.Query != "": // or a goal there would be ignored
		return errors.New("this route takes no query: put its parameters in the JSON body")
	case op.method == "POST":
		return r.readBody(question.Body, op.parameters)
	case op.parameters == nil:
		return nil
	}
	return r.readQuery(question.Query, op.parameters)
}

func (r *request) readQuery(query string, known []string) (err error) {
	// A semicolon separates rows here, not parameters.
	r.values, err = url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	for name, given := range r.values {
		// A misspelled goal that was ignored would give an answer to the wrong question.
		if !slices.Contains(known, name) {
			return fmt.Errorf("%.40q is not a parameter: choose from %s", name, strings.Join(known, ", "))
		}
		if len(given) > 1 {
			return fmt.Errorf("%s is given more than once", name)
		}
	}
	return err
}

// readBody goes member by member, since a map would keep one of two goals in silence.
func (r *request) readBody(body []byte, known []string) error {
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	members := json.NewDecoder(bytes.NewReader(body))
	if first, _ := members.Token(); first != json.Delim('{') || !json.Valid(body) {
		return errors.New(`the body must be a JSON object, like {"board": "123456708", "answer": "R"}`)
	}
	r.values, r.ignored = url.Values{}, []string{}
	for members.More() {
		var raw json.RawMessage
		token, _ := members.Token() // the body is valid
		_ = members.Decode(&raw)
		written, _ := token.(string)
		switch name, text := strings.ToLower(written), string(raw); {
		case !slices.Contains(known, name):
			r.ignored = append(r.ignored, written)
		case text == "null":
		case r.values.Has(name):
			return fmt.Errorf("%s is given more than once", name)
		default:
			_ = json.Unmarshal(raw, &text) // a number or an array is read as it was written
			r.values.Set(name, text)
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

// choice returns what the request says of size, goal, metric and effort.
func (r *request) choice() (_ tables.Choice, err error) {
	choice := r.api.choice
	choice.Goal = r.values.Get("goal")
	r.parse("size", &choice.Size)
	metric := choice.Root.Metric()
	r.parse("metric", &metric)
	effort := lookup.Effort(r.number("effort", uint64(lookup.DefaultEffort), 0, uint64(lookup.Optimal-1)))
	if r.flag("optimal") {
		effort = lookup.Optimal
	}
	switch {
	case r.err != nil:
		return choice, r.err
	case choice.FromFile && metric != choice.Root.Metric(): // the Solver's own message has the file's path
		return choice, fmt.Errorf("this server's table counts %v moves", choice.Root.Metric())
	}
	if choice.Root, err = choice.Root.WithMetric(metric); err == nil {
		choice.Root, err = choice.Root.WithEffort(effort)
	}
	return choice, err
}

// solver returns the Solver of a request that has no board, once it may search.
func (r *request) solver() (*lookup.Solver, error) {
	choice, err := r.choice()
	if err != nil {
		return nil, err
	}
	solver, err := choice.Default()
	if err != nil {
		return nil, err
	}
	return solver, r.admit(solver)
}

var (
	errNoBoard  = errors.New("it is missing; write one like 867254301")
	errBoardToo = errors.New("give a board or this, not both")
)

// board returns the request's board and its Solver, once it may search.
func (r *request) board() (b board.Board, _ *lookup.Solver, _ error) {
	if r.values.Get("board") == "" {
		r.fail("board", errNoBoard)
	}
	choice, err := r.choice()
	if err != nil {
		return b, nil, err
	}
	hint, err := choice.Hint()
	if err == nil {
		b, err = hint.Parse(r.values.Get("board"))
	}
	if err != nil {
		return b, nil, err
	}
	solver, err := choice.For(b, board.Board{})
	if err != nil {
		return b, nil, err
	}
	return b, solver, r.admit(solver)
}

// scrambled is board for a request that gives moves from the goal in place of one.
func (r *request) scrambled() (b board.Board, _ *lookup.Solver, _ error) {
	if r.values.Has("board") {
		r.fail("scramble", errBoardToo)
	}
	notation := r.notation()
	solver, err := r.solver()
	if err != nil {
		return b, nil, err
	}
	moves, err := notation.Parse(solver.Goal(), r.values.Get("scramble"))
	if err != nil {
		return b, nil, fmt.Errorf("scramble: %w", err)
	}
	b, _ = moves.Play(solver.Goal()) // Parse has played them
	return b, solver, nil
}
