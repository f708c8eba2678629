//go:build large

package search_test

import "github.com/slidedb/slidedb/cmd/internal/search"

func deepest(search.Method) int { return 100 }
