package lookup

import (
	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/store"
)

// TableOf lets tests make a Table of entries that are fresh, or wrong.
func TableOf(entries *store.Table) *Table {
	t, _ := asTable(complete.NewTable(entries), nil)
	return t
}
