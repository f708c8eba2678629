package builtin

import "github.com/slidedb/slidedb/perm/dense"

// Entries returns nil in WebAssembly, where generating a table is quicker than downloading it.
func Entries(*dense.Layout) []byte { return nil }
