package lookup

import "github.com/slidedb/slidedb/perm/dense"

// builtIn has no files in WebAssembly, where generating a table is quicker than
// downloading it.
func builtIn(*dense.Layout) []byte { return nil }
