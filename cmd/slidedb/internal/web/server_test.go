package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// ask makes a GET request, or a POST if there is a body.
func ask(db *lookup.Table, target, body string) *httptest.ResponseRecorder {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	w := httptest.NewRecorder()
	handler(db).ServeHTTP(w, httptest.NewRequest(method, target, strings.NewReader(body)))
	return w
}

func TestAnswers(t *testing.T) {
	for _, c := range []struct{ target, body, want string }{
		{"/api/solve?board=283164705&goal=spiral", "", `"solvable":true,"distance":5,"solution":"UULDR"}`},
		{"/api/solve?board=283164705", "", `"solvable":false,"distance":null,"solution":null}`},
		{"/api/solve?board=1,2,3;4,5,6;0,7,8&notation=number&steps=false", "", `"solution":"7 8"}`},
		{"/api/solve?board=1+2+3+4+0+5&size=2x3&steps", "", `"steps":["1 2 3/4 0 5","1 2 3/4 5 0"]`},
		{"/api/explain?board=134802765", "", `"other_goals":[{"name":"spiral","goal":"1 2 3/8 0 4/7 6 5","distance":4}]`},
		{"/api/explain?board=182043765", "", `"inversions":10,`},
		{"/api/stats?size=2x2", "", `"histogram":[1,2,2,2,2,2,1]`},
		{"/api/sample?distance=31&count=2", "", `"board":"8 6 7/2 5 4/3 0 1"`},
		{"/api/sample?unsolvable", "", `"solvable":false`},
		{"/api/validate", `{"board": [[1,2,3],[4,5,6],[0,7,8]], "answer": ["Right", "Right"], "id": 7}`, `{"id":"7","board":"1 2 3/4 5 6/0 7 8","verdict":"correct"`},
		{"/api/validate", `{"board": 763508241, "answer": 26, "goal": "spiral"}`, `"verdict":"suboptimal","distance":24,"length":26`},
		{"/api/validate", `{"board": "123456078", "answer": "LL", "notation": "tile"}`, `"verdict":"correct"`},
		{"/api/validate", `{"board": "123456780", "answer": ""}`, `"verdict":"correct"`},
		{"/?board=123456780", "", `<html lang="en">`},
	} {
		if w := ask(nil, c.target, c.body); w.Code != http.StatusOK || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s %s: got %d %s, want %s", c.target, c.body, w.Code, w.Body, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		target, body string
		status       int
		want         string
	}{
		{"/api/solve", "", 400, "board: it is missing"},
		{"/api/solve?board=123456770", "", 400, "7"},
		{"/api/solve?board=123456780&gaol=spiral", "", 400, `"gaol" is not a parameter`},
		{"/api/solve?board=123456780&goal=spiral&goal=standard", "", 400, "more than once"},
		{"/api/solve?board=123456780&db=table.db", "", 400, `"db" is not a parameter`},
		{"/api/solve?board=123456780&steps=maybe", "", 400, "true or false"},
		{"/api/solve?board=123456780&size=2x3", "", 400, "2x3"},
		{"/api/solve?board=%zz", "", 400, "%zz"},
		{"/api/stats?size=3x4", "", 400, "--db"},
		{"/api/stats?size=4x4", "", 400, "12 cells"},
		{"/api/sample?count=1001", "", 400, "1000"},
		{"/api/sample?count=0", "", 400, "from 1 to"},
		{"/api/sample?count=3&distance=31", "", 400, "only 2"},
		{"/api/validate?goal=spiral", `{"board": "123456780", "answer": ""}`, 400, "no query"},
		{"/api/validate", `[]`, 400, "JSON object"},
		{"/api/validate", `{"board": "123456780"}`, 400, "answer: it is missing"},
		{"/api/validate", `{"answer": "` + strings.Repeat("R", maxBody) + `"}`, 413, "limit"},
		{"/api/validate", "", 405, "POST"},
		{"/", "text", 405, "GET"},
		{"/api/nothing", "", 404, "no such route"},
		{"/../server.go", "", 404, "no such route"},
	} {
		w := ask(nil, c.target, c.body)
		var refusal struct{ Error string }
		if err := json.Unmarshal(w.Body.Bytes(), &refusal); err != nil || w.Code != c.status || !strings.Contains(refusal.Error, c.want) {
			t.Errorf("%s: got %d %s, want %d with %s", c.target, w.Code, w.Body, c.status, c.want)
		}
	}
}

func TestEveryResponseHasThePolicy(t *testing.T) {
	for _, target := range []string{"/", "/main.js", "/api/stats", "/nothing"} {
		policy := ask(nil, target, "").Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", target, policy)
		}
	}
}

func TestATableFileGivesTheDefaultsAndKeepsItsPathPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "private.db")
	if err := lookup.Generate(t.Context(), path, board.MustParse("1 2 3/8 0 4/7 6 5"), nil); err != nil {
		t.Fatal(err)
	}
	db, err := lookup.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if got := ask(db, "/api/solve?board=283164705", "").Body.String(); !strings.Contains(got, "UULDR") {
		t.Errorf("got %s", got)
	}
	for _, target := range []string{"/api/solve?board=283164705&goal=standard", "/api/stats?size=2x3", "/api/solve?board=1230"} {
		if w := ask(db, target, ""); w.Code != http.StatusBadRequest || strings.Contains(w.Body.String(), "private") {
			t.Errorf("%s: got %d %s", target, w.Code, w.Body)
		}
	}
}

func TestMemoryDoesNotGrowWithTheGoalsAskedFor(t *testing.T) {
	size := board.MustParse("123456780").Size()
	heapAfter := func(from, to uint64) int64 {
		for rank := from; rank < to; rank++ {
			goal := strings.ReplaceAll(size.Unrank(rank*113%size.Count()).String(), " ", "+")
			if w := ask(nil, "/api/sample?distance=20&goal="+goal, ""); w.Code != http.StatusOK {
				t.Fatal(w.Body)
			}
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc)
	}
	before := heapAfter(0, 1000)
	if grown := heapAfter(1000, 3000) - before; grown > 200_000 {
		t.Errorf("2,000 more goals kept %d bytes", grown)
	}
}

func TestServeFinishesARequestInHand(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	closed, served := make(chan struct{}), make(chan error)
	go func() { served <- Serve(ctx, &watchedListener{listener, closed}, nil) }()

	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	const body = `{"board": "123456708", "answer": "R"}`
	fmt.Fprintf(conn, "POST /api/validate HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(body))
	replies := bufio.NewReader(conn)
	if line, err := replies.ReadString('\n'); !strings.Contains(line, "100") { // so the handler has begun
		t.Fatal(line, err)
	}
	stop()
	<-closed
	fmt.Fprint(conn, body)
	if rest, err := io.ReadAll(replies); !strings.Contains(string(rest), `"verdict":"correct"`) {
		t.Errorf("got %s, %v", rest, err)
	}
	if err := <-served; err != nil {
		t.Error(err)
	}
}

type watchedListener struct {
	net.Listener
	closed chan struct{}
}

func (l *watchedListener) Close() error {
	defer close(l.closed)
	return l.Listener.Close()
}
