//go:build wasm

package lookup_test

import (
	"errors"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// These tests run under Node, which has no files for the package's other tests:
//
//	GOOS=js GOARCH=wasm go test -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run Wasm ./lookup
//	GOOS=wasip1 GOARCH=wasm go test -exec "node --no-warnings testdata/wasi.mjs" -run Wasm ./lookup

func TestWasmSolves(t *testing.T) {
	if moves := must(lookup.Solve(board.MustParse("867254301"))); len(moves) != 31 {
		t.Errorf("the solution is %v", moves)
	}
	for _, k := range smallTables {
		if goal := goalOf(k.size, k.goal); goal.Size().Cells() < 10 {
			k.check(t, tableIn(t.Context(), goal, k.metric))
		}
	}
}

func TestWasmRefusesFiles(t *testing.T) {
	_, opened := lookup.Open("table.db")
	saved := standard.Save(t.Context(), "table.db", nil)
	if !errors.Is(opened, errors.ErrUnsupported) || !errors.Is(saved, errors.ErrUnsupported) {
		t.Errorf("opening gave %v, and saving %v", opened, saved)
	}
}
