//go:build !large

package search_test

import "github.com/slidedb/slidedb/cmd/internal/search"

// deepest keeps the slow methods to short distances; make test-large lifts that.
func deepest(method search.Method) int {
	switch method.Algorithm {
	case search.DFS:
		return 4
	case search.IDS, search.BFS, search.UCS:
		return 21
	}
	return 100
}
