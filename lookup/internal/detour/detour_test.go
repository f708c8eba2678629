package detour

import (
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

// Within its length, the automaton must allow one path to each board: the first of the shortest.
func TestOnlyFirstPathsAreAllowed(t *testing.T) {
	const longest = 10
	order := Order{board.Up, board.Down, board.Left, board.Right}
	for _, text := range []string{"3x3", "5x5", "9x2"} {
		size, _ := board.ParseSize(text)
		exits := ExitsOf(size, order)
		automaton := Avoiding(&exits, longest)
		for _, blank := range []int{0, size.Cells() / 2} {
			type reached struct {
				board board.Board
				arc   Arc
			}
			start := size.BlankFirst().Swap(0, blank)
			seen, level := map[board.Board]bool{start: true}, []reached{{start, automaton.Start[blank]}}
			for range longest {
				var next []reached
				for _, from := range level {
					arcs := automaton.Arcs[from.arc.First():][:from.arc.Count()]
					for m, after := range from.board.Neighbours() {
						allowed := len(arcs) > 0 && order[arcs[0].Exit()%4] == m
						if allowed == seen[after] {
							t.Fatalf("%s: from %v, %v is allowed: %t", text, from.board, m, allowed)
						}
						if allowed {
							seen[after] = true
							next, arcs = append(next, reached{after, arcs[0]}), arcs[1:]
						}
					}
				}
				level = next
			}
		}
	}
}
