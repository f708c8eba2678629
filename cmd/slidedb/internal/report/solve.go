package report

import (
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/perm/board"
)

// Text shows a solution whole up to mostMoves, and otherwise its firstMoves. DFS finds some
// of 100,000 moves on 3x3, and a 128x128 board takes millions.
const mostMoves, firstMoves = 1000, 40

// AppendSolve appends the answer for a board, less the last newline. Likely is the goal that
// an unsolvable one may have been meant for.
func AppendSolve(dst []byte, s *record.Solve, likely *record.OtherGoal) []byte {
	dst = append(dst, heading(s.Goal, s.Metric, s.Board)...)
	switch {
	case !s.Solvable:
		return append(dst, unsolvable(s.Board, s.Goal, likely)...)
	case s.Length == 0:
		return append(dst, "Distance: 0 moves; this is the goal"...)
	case s.All:
		dst = fmt.Appendf(dst, "Distance: %s, by %s (%s)", plural(s.Length, "move"), plural(len(s.Solutions), "solution"), meaning(s.Notation))
		for _, moves := range s.Solutions {
			dst = s.Spell(append(dst, "\nSolution: "...), moves)
		}
	case s.Optimal():
		dst = append(dst, "Distance: "+plural(s.Length, "move")+"\n"+solution(s.Board, s.Moves, s.Metric, s.Notation)...)
	default:
		dst = append(dst, unproved(s.Length, s.LowerBound)+"\n"+solution(s.Board, s.Moves, s.Metric, s.Notation)...)
	}
	if s.Steps {
		captions := stepCaptions(s.Path, s.Moves, s.Metric, s.Notation)
		dst = append(dst, steps(s.Path, func(i int) string { return captions[i] })...)
	}
	return dst
}

// mostDrawn is the most columns of a drawing. The lines of a wider one would wrap.
const mostDrawn = 32

// heading begins every report on one board. The rest is captions, which a board.Reader skips,
// so that a report with a drawing can be read as input.
func heading(goal board.Board, metric board.Metric, b board.Board) string {
	if b.Size().Columns() > mostDrawn {
		return fmt.Sprintf("%s\nBoard: %s (%v is too wide to draw)\n", shorten(Goal(goal), width), shorten(b.String(), width/2), b.Size())
	}
	return Goal(goal) + "\n" + b.Draw() + metricLine(metric)
}

// metricLine names any metric but the default.
func metricLine(metric board.Metric) string {
	if metric == board.SingleTile {
		return ""
	}
	return "Metric: multi-tile (a line of tiles counts once)\n"
}

func unproved(length, lowerBound int) string {
	return fmt.Sprintf("Length: %s, not proved optimal (no solution has fewer than %s)", plural(length, "move"), Number(lowerBound))
}

func solution(start board.Board, moves board.Moves, metric board.Metric, notation board.Notation) string {
	if len(moves) > mostMoves {
		return fmt.Sprintf("Solution: %s… (%s; --format moves prints it all)", metric.Append(nil, notation, start, moves[:firstMoves]), meaning(notation))
	}
	return fmt.Sprintf("Solution: %s (%s)", metric.Append(nil, notation, start, moves), meaning(notation))
}

// steps returns the section that draws each board of a path, after a newline and with none at its end.
func steps(path []board.Board, caption func(i int) string) string {
	return "\nSteps:\n" + strings.TrimSuffix(strip(path, caption), "\n")
}

// stepCaptions names the move that led to each board of a path.
func stepCaptions(path []board.Board, moves board.Moves, metric board.Metric, notation board.Notation) []string {
	captions := []string{"start"}
	for i, before := range path[:len(path)-1] {
		var slide board.Moves
		slide, moves = metric.Cut(moves)
		captions = append(captions, fmt.Sprintf("%d. %s", i+1, metric.Append(nil, notation, before, slide)))
	}
	return captions
}

// unsolvable says why a board is so, less the last newline.
func unsolvable(b, goal board.Board, likely *record.OtherGoal) string {
	text := "Unsolvable: " + record.ParityArgument(b, goal)
	if likely != nil {
		text += "\nHint: " + reaches(*likely) + ": try --goal " + likely.Name + "."
	}
	return text
}

func reaches(other record.OtherGoal) string {
	if other.Distance == nil {
		return "This board can reach the " + other.Name + " goal"
	}
	return "This board is " + plural(*other.Distance, "move") + " from the " + other.Name + " goal"
}
