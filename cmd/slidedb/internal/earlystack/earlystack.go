// Package earlystack grows the main goroutine's stack once, while it is still empty. Otherwise a
// library's initialisation, which compiles a deeply nested pattern, has it copied three times: 3%
// of a run that solves one board. It imports nothing, so it is initialised before that library.
package earlystack

func init() { frame(0) }

// frame needs a large stack frame, and touches none of it at depth 0.
//
//go:noinline
func frame(depth int) byte {
	if depth == 0 {
		return 0
	}
	var room [40 << 10]byte
	return room[depth] + frame(depth-1)
}
