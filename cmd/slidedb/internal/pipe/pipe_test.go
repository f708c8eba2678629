package pipe

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// The Python package's own tests try every operation from the other end.

// A client is the Python end of a running Serve.
type client struct {
	t        *testing.T
	requests *io.PipeWriter
	replies  *io.PipeReader
	ended    chan error
}

func start(t *testing.T) *client {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	c := &client{t, requests, replies, make(chan error, 1)}
	go func() {
		c.ended <- Serve(t.Context(), in, out)
		out.Close()
	}()
	t.Cleanup(func() { requests.Close() })
	return c
}

func (c *client) send(m message) {
	c.t.Helper()
	if _, err := c.requests.Write(m.encode()); err != nil {
		c.t.Fatal(err)
	}
}

func (c *client) ask(operation, values string, data ...byte) message {
	c.t.Helper()
	const call = 7
	c.send(message{call, operation, []byte(values), data})
	reply, err := c.nextReply()
	if err != nil || reply.call != call {
		c.t.Fatalf("got %+v, %v", reply, err)
	}
	return reply
}

func (c *client) nextReply() (message, error) {
	for {
		m, err := readMessage(c.replies)
		if m.name != "heartbeat" {
			return m, err
		}
	}
}

func labelsOf(data []byte) (labels []int) {
	for label := range slices.Chunk(data, labelBytes) {
		labels = append(labels, int(int32(binary.LittleEndian.Uint32(label))))
	}
	return labels
}

func TestReplies(t *testing.T) {
	c := start(t)
	for _, test := range []struct {
		operation, values string
		data              []byte
		name, part        string
	}{
		{"distance", `{"board":[1,2,3,4,0,5,7,8,6]}`, nil, "ok", "2"},
		{"distance", ``, []byte{8, 6, 7, 2, 5, 4, 3, 0, 1}, "ok", "31"},
		{"distance", `{"board":"213456780"}`, nil, "Unsolvable", "cannot reach"},
		{"distance", `{"board":"123456780","db":"absent.db"}`, nil, "BadInput", "absent.db"},
		{"dance", `{}`, nil, "BadInput", "dance"},
		{"distances", `{"shape":[4]}`, []byte{1, 2, 3, 0, 1, 1, 1, 1}, "BadInput", "index 1"},
		{"distances", `{"shape":[6]}`, nil, "BadInput", "not square"},
		{"solver_boards", `{"boards":["1 2/0 3"]}`, nil, "ok", `"shape":[2,2]}` + "\x01\x02\x00\x03"},
		{"check_solver", `{"shape":[2,2],"outcomes":[{"answer":"R"}]}`, []byte{1, 2, 0, 3}, "ok", "PASS: 1 of 1"},
		{"check_solver", `{"shape":[2,2],"outcomes":[{"error":"KeyError"}]}`, []byte{1, 2, 0, 3}, "ok", "raised KeyError"},
		{"check_heuristic", `{"shape":[2,2],"boards":["1203"],"estimates":[2]}`, []byte{1, 2, 0, 3}, "ok", `"overestimates":1`},
		{"picture", `{"board":"1203","moves":"R","metric":"single-tile","notation":"blank"}`, nil, "ok", "svg"},
	} {
		reply := c.ask(test.operation, test.values, test.data...)
		if content := string(reply.json) + string(reply.data); reply.name != test.name || !strings.Contains(content, test.part) {
			t.Errorf("%s %s: got %s %q, want %s with %q", test.operation, test.values, reply.name, content, test.name, test.part)
		}
	}
}

func TestALongArrayKeepsItsOrder(t *testing.T) {
	const copies = 5000
	boards := slices.Repeat([]byte{1, 2, 3, 0, 1, 2, 0, 3, 2, 1, 3, 0}, copies)
	c := start(t)
	for operation, labels := range map[string][]int{
		"distances":      {0, 1, none},
		"move_distances": {1, none, 1, none, 2, none, none, 0, none, none, none, none},
	} {
		if got := labelsOf(c.ask(operation, `{"shape":[2,2]}`, boards...).data); !slices.Equal(got, slices.Repeat(labels, copies)) {
			t.Errorf("%s: got %d labels, which are not %v over and over", operation, len(got), labels)
		}
	}
}

func TestDeducedDistancesAreThoseThatAreAskedFor(t *testing.T) {
	solver, err := lookup.NewSolver(board.MustParse("123456780"), nil)
	if err != nil {
		t.Fatal(err)
	}
	boards, err := solver.Sample(t.Context(), lookup.SampleOptions{Count: 200, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	moves := []board.Move{board.Up, board.Down, board.Left, board.Right}
	for _, b := range append(boards, solver.Goal(), board.MustParse("213456780")) {
		var labels [2][4]int
		for i, fill := range []func(context.Context, *lookup.Solver, board.Board, []board.Move, []int) error{askAfterMoves, deduceAfterMoves} {
			if err := fill(t.Context(), solver, b, moves, labels[i][:]); err != nil {
				t.Fatal(err)
			}
		}
		if labels[0] != labels[1] {
			t.Errorf("%v: asked %v, deduced %v", b, labels[0], labels[1])
		}
	}
}

func TestAnEndlessSearchHoldsUpNeitherOtherCallsNorTheEnd(t *testing.T) {
	c := start(t)
	drawn := c.ask("boards", `{"size":"7x7","seed":1}`).json
	hard := drawn[1 : len(drawn)-1]
	c.send(message{call: 1, name: "solution", json: fmt.Appendf(nil, `{"board":%s,"optimal":true}`, hard)})
	if got := c.ask("distance", `{"board":"867254301"}`); string(got.json) != "31" {
		t.Errorf("got %+v", got)
	}
	if m, err := readMessage(c.replies); m.name != "heartbeat" {
		t.Errorf("got %+v, %v", m, err)
	}
	c.requests.Close()
	if reply, err := c.nextReply(); err == nil {
		t.Errorf("the cancelled call got the reply %+v", reply)
	}
	if err := <-c.ended; err != nil {
		t.Error(err)
	}
}

func TestTypedTextIsRefused(t *testing.T) {
	err := Serve(t.Context(), strings.NewReader(strings.Repeat("867254301\n", 9)), io.Discard)
	if err == nil || !strings.Contains(err.Error(), "not from the Python package") {
		t.Errorf("got %v", err)
	}
}
