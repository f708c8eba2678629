package complete

import "github.com/slidedb/slidedb/perm/dense"

// builtIn returns nil in WebAssembly, which has no bbolt. There a table is generated.
func builtIn(*dense.Layout) (name string, content []byte) { return "", nil }
