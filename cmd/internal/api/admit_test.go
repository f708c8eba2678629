package api

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"
)

func TestASearchPastTheDeadlineTimesOutAndGivesUpItsTurn(t *testing.T) {
	a := open(t, Options{Limits: Limits{Timeout: 50 * time.Millisecond, Searches: 2}})
	for _, c := range []struct{ target, body string }{
		{"solve?optimal&board=" + hard5x5, ""},
		{"explain?optimal&board=" + hard5x5, ""},
		{"sample?size=10x10&count=1000", ""},
		{"sample?size=4x4&count=1000", ""},
		{"validate", `{"board": "` + hard5x5 + `", "answer": "?", "optimal": true}`},
	} {
		if reply := ask(a, c.target, c.body); reply.Kind != Timeout || !strings.Contains(string(reply.Body), "limit of 50ms") {
			t.Errorf("%s: got %s %.200s", c.target, reply.Kind, reply.Body)
		}
	}
	if held := len(a.queue); held != 0 {
		t.Errorf("%d turns are still held", held)
	}
}

func TestOnlyCostlyCallsWaitForATurn(t *testing.T) {
	a := open(t, Options{Limits: Limits{Timeout: 50 * time.Millisecond, Searches: 2}})
	for range cap(a.queue) {
		a.queue <- struct{}{}
	}
	for _, c := range []struct {
		target, body string
		kind         Kind
	}{
		{"solve?effort=0&board=" + hard5x5, "", Timeout},
		{"solve?board=867254301", "", ""},
		{"validate?board=123456708&answer=R", "", ""},
		{"validate?board=123456708&answer=" + strings.Repeat("RL", cheapBytes), "", Timeout},
		{"is_solvable?board=" + hard5x5, "", ""},
		{"play", `{"size": "10x10", "shuffle": true}`, ""},
		{"options?size=10x10", "", ""},
		{"solve?effort=11&board=" + hard5x5, "", BadInput},
	} {
		if reply := ask(a, c.target, c.body); reply.Kind != c.kind {
			t.Errorf("%s: got %s %.200s, want %q", c.target, reply.Kind, reply.Body, c.kind)
		}
	}
}

func TestASearchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	time.AfterFunc(20*time.Millisecond, func() { cancel(errors.New("nobody waits")) })
	_, err := open(t, Options{}).Call(ctx, "solve", Values{"board": {Text: hard5x5}, "optimal": {}})
	if failure := ErrorOf(err); failure.Kind != Timeout || failure.Message != "Nobody waits." {
		t.Errorf("got %s: %v", failure.Kind, failure)
	}
}

func TestLimitsRefuseOnlyWhereTheyAreSet(t *testing.T) {
	limited, free := open(t, Options{Limits: Limits{Count: 5, Reply: 400, Pattern: 50}}), open(t, Options{})
	for call, want := range map[string]string{
		"boards?count=6":            "from 1 to 5",
		"sample?count=5":            "limit of 400 bytes",
		"solve?all&board=867254301": "limit of 400 bytes",
		"grade?board=123456708&answer=R&answer_regex=R{1,60}":                    "limit of 50 instructions",
		"grade?board=123456708&answer=R&answer_regex=" + strings.Repeat("R", 51): "limit of 50 bytes",
	} {
		if got := ask(limited, call, ""); got.Kind != BadInput || !strings.Contains(string(got.Body), want) {
			t.Errorf("%s: got %s %s, want %s", call, got.Kind, got.Body, want)
		}
		if got := ask(free, call, ""); got.Kind != "" {
			t.Errorf("%s with no limits: %s", call, got.Body)
		}
	}
}

func TestGiveUpIsShortenedToFitTheDeadline(t *testing.T) {
	a := open(t, Options{Limits: Limits{Timeout: 4 * time.Second}})
	got := ask(a, "validate?optimal&give_up=1h&answer=unsolvable&board="+hard5x5, "")
	if !strings.Contains(string(got.Body), `"verdict":"wrong-solvability"`) {
		t.Errorf("got %s %s", got.Kind, got.Body)
	}
}
