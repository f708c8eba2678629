package pipe

import (
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// These leave out the pipe and Python, which make bench-python includes.

func benchmarkCall(b *testing.B, m message) {
	s := &server{apis: newAPIs(lookup.SolverOptions{})}
	b.ReportAllocs()
	for b.Loop() {
		if reply := s.answer(b.Context(), m); reply.name != "ok" {
			b.Fatalf("%s", reply.data)
		}
	}
}

func BenchmarkDistance(b *testing.B) {
	benchmarkCall(b, message{name: "distance", data: []byte{1, 2, 3, 4, 0, 5, 7, 8, 6}})
}

func BenchmarkDistancesOfEveryBoard(b *testing.B) {
	size := board.MustParse("123456780").Size()
	var data []byte
	for _, start := range size.Boards(0) {
		for _, tile := range start.Tiles() {
			data = append(data, byte(tile))
		}
	}
	benchmarkCall(b, message{name: "distances", json: []byte(`{"shape":[9]}`), data: data})
}
