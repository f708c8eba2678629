package api

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"
)

func TestASearchPastTheDeadlineGets503AndGivesUpItsTurn(t *testing.T) {
	a := open(t, Options{Timeout: 50 * time.Millisecond})
	for _, c := range []struct{ target, body string }{
		{"/api/solve?optimal&board=" + hard5x5, ""},
		{"/api/explain?optimal&board=" + hard5x5, ""},
		{"/api/sample?size=10x10&count=1000", ""},
		{"/api/sample?size=4x4&count=1000", ""},
		{"/api/validate", `{"board": "` + hard5x5 + `", "answer": "?", "optimal": true}`},
	} {
		if reply := ask(a, c.target, c.body); reply.Status != 503 || !strings.Contains(string(reply.Body), "limit of 50ms") {
			t.Errorf("%s: got %d %.200s", c.target, reply.Status, reply.Body)
		}
	}
	if held := len(a.searches); held != 0 {
		t.Errorf("%d turns are still held", held)
	}
}

func TestOnlySearchesWaitForATurn(t *testing.T) {
	a := open(t, Options{Timeout: 50 * time.Millisecond})
	for range cap(a.searches) {
		a.searches <- struct{}{}
	}
	for _, c := range []struct {
		target, body string
		status       int
	}{
		{"/api/solve?effort=0&board=" + hard5x5, "", 503},
		{"/api/solve?board=867254301", "", 200},
		{"/api/play", `{"size": "10x10", "shuffle": true}`, 200},
		{"/api/options?size=10x10", "", 200},
		{"/api/solve?effort=11&board=" + hard5x5, "", 400},
	} {
		if reply := ask(a, c.target, c.body); reply.Status != c.status {
			t.Errorf("%s: got %d %.200s, want %d", c.target, reply.Status, reply.Body, c.status)
		}
	}
}

func TestASearchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	time.AfterFunc(20*time.Millisecond, func() { cancel(errors.New("nobody waits")) })
	reply := open(t, Options{}).Answer(ctx, Request{Path: "/api/solve", Query: "optimal&board=" + hard5x5})
	if reply.Status != 503 || string(reply.Body) != `{"error":"nobody waits"}` {
		t.Errorf("got %d %.200s", reply.Status, reply.Body)
	}
}
