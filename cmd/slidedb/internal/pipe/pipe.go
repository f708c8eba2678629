// Package pipe answers the Python package, which runs slidedb as a child process. Most calls go
// straight to package api. Those on arrays, and the checks of a Python function, are done here.
//
// The messages are private: a wheel holds both ends, so they may change in any release.
package pipe

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/lookup"
)

const (
	// slowCall is how long a call may keep the ones behind it waiting.
	slowCall = time.Millisecond
	// heartbeat is how often a slow call sends an empty message. Python acts on Ctrl-C only
	// between reads, and on Windows nothing else would end a read.
	heartbeat = 100 * time.Millisecond
)

type server struct {
	in   *bufio.Reader
	apis *apis
	end  context.CancelCauseFunc

	lastTrial atomic.Pointer[keptTrial]

	calls sync.RWMutex // each call in progress holds it for reading

	writing sync.Mutex
	out     io.Writer
}

// Serve answers requests until the input or ctx ends, and then cancels those in progress.
// A slow call does not hold up later ones, so replies may come in any order.
func Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	session, end := context.WithCancelCause(ctx)
	defer end(nil)
	s := &server{in: bufio.NewReader(in), out: out, end: end}
	s.apis = newAPIs(lookup.SolverOptions{
		Cache:  &lookup.Cache{},
		Notice: func(text string) { s.send(message{name: "notice", data: []byte(text)}) },
	})
	go s.read(session)

	<-session.Done()
	s.calls.Lock() // waits for the calls to clean up
	defer s.calls.Unlock()
	s.apis.close()
	err := context.Cause(session)
	if ctx.Err() != nil || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil
	}
	return err
}

// read answers each request itself, because waking another goroutine would take longer than
// most calls do. When a call proves slow, a new goroutine takes over the reading.
func (s *server) read(ctx context.Context) {
	for {
		m, err := readMessage(s.in)
		if err != nil {
			s.end(err)
			return
		}
		answered := make(chan struct{})
		takeOver := time.AfterFunc(slowCall, func() {
			go s.read(ctx)
			s.beatUntil(answered)
		})
		reply := s.answer(ctx, m)
		close(answered)
		// A call that we cancel gets no reply. Python then finds the pipe closed, and asks a new process.
		if ctx.Err() == nil {
			s.send(reply)
		}
		if !takeOver.Stop() {
			return
		}
	}
}

func (s *server) beatUntil(answered <-chan struct{}) {
	for {
		select {
		case <-answered:
			return
		case <-time.After(heartbeat):
			s.send(message{name: "heartbeat"})
		}
	}
}

func (s *server) answer(ctx context.Context, m message) message {
	s.calls.RLock()
	defer s.calls.RUnlock()
	if ctx.Err() != nil {
		return message{}
	}
	json, data, err := s.call(ctx, m)
	if err != nil {
		failure := api.ErrorOf(err)
		return message{call: m.call, name: string(failure.Kind), data: []byte(failure.Message)}
	}
	return message{m.call, "ok", json, data}
}

// A request is a call of one of this package's own operations.
type request struct {
	api    *api.API
	values api.Values
	data   []byte

	lastTrial *atomic.Pointer[keptTrial]
}

var operations = map[string]func(context.Context, request) (json, data []byte, err error){
	"distances":        distances,
	"move_distances":   moveDistances,
	"solver_boards":    solverBoards,
	"check_solver":     checkSolver,
	"heuristic_boards": heuristicBoards,
	"check_heuristic":  checkHeuristic,
	"picture":          drawSolution,
}

func (s *server) call(ctx context.Context, m message) (json, data []byte, err error) {
	values := api.Values{}
	if len(m.json) > 0 {
		values, err = api.DecodeValues(m.json)
		if err != nil {
			return nil, nil, err
		}
	}
	handlers, err := s.apis.open(values.Get("db"))
	if err != nil {
		return nil, nil, err
	}
	delete(values, "db")
	if operation, isOwn := operations[m.name]; isOwn {
		return operation(ctx, request{handlers, values, m.data, &s.lastTrial})
	}
	if len(m.data) > 0 {
		values["board"] = tileList(m.data)
	}
	json, err = handlers.Call(ctx, m.name, values)
	return json, nil, err
}

// tileList returns a board that came as a byte a tile, as it would have come in JSON.
func tileList(tiles []byte) api.Value {
	text := append(make([]byte, 0, 64), '[')
	for _, tile := range tiles {
		text = append(strconv.AppendUint(text, uint64(tile), 10), ',')
	}
	text[len(text)-1] = ']'
	return api.Value{Text: string(text), List: true}
}

func (s *server) send(m message) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if _, err := s.out.Write(m.encode()); err != nil {
		s.end(io.EOF) // Python has gone
	}
}
