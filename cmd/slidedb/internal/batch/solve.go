package batch

import (
	"context"
	"io"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// solveFields are all that a record of solve may have, in any format.
var solveFields = []string{
	"board", "goal", "solvable", "distance", "solution", "length", "lower_bound", "steps", "solutions", "metric", "notation", "error", "line",
}

// Solve returns the question that solves a board, in the notation of its item.
func Solve(format output.Format, options record.SolveOptions) Question {
	if format == output.Parquet {
		return solveExport(options.Known)
	}
	b := Batch{Header: strings.Join(options.Columns(), ","), Fields: solveFields}
	if options.Steps || options.All || format == output.Text {
		b.Weight = wordy
	}
	appendAnswer := (*record.Solve).AppendJSON
	switch format {
	case output.Text:
		appendAnswer = nil
	case output.CSV:
		appendAnswer = (*record.Solve).AppendCSV
	case output.Moves:
		appendAnswer = (*record.Solve).AppendMoves
	case output.Length:
		appendAnswer = (*record.Solve).AppendLength
	}
	b.NewAnswerer = func(io.Writer) Answerer {
		answer, group := &record.Solve{SolveOptions: options}, new(solvedGroup)
		return func(ctx context.Context, dst []byte, items []input.Item) ([]byte, error) {
			it := &items[0]
			answer.Notation = it.Notation
			var err error
			if options.Known != nil {
				err = answer.Fill(ctx, it.Solver, it.Board)
			} else {
				err = answer.Complete(ctx, it.Solver, it.Board, group.take(ctx, &answer.Answer, items))
			}
			if err != nil {
				return dst, err
			}
			if options.Solved != nil {
				if err := options.Solved(answer); err != nil {
					return dst, err
				}
			}
			if appendAnswer != nil {
				return appendAnswer(answer, dst), nil
			}
			likely, err := likelyGoal(ctx, it, answer.Solvable)
			return report.AppendSolve(dst, answer, likely), err
		}
	}
	return b
}

// groupLen is the few dozen boards that Solver.SolveAll is best with.
const groupLen = 32

// A solvedGroup holds the answers to the next few boards, which are solved faster together.
type solvedGroup struct {
	boards    [groupLen]board.Board
	answers   [groupLen]lookup.Answer
	errs      [groupLen]error
	next, end int
}

// take gives the answer for the first item, which holds until the next call.
func (g *solvedGroup) take(ctx context.Context, answer *lookup.Answer, items []input.Item) error {
	if g.next == g.end {
		g.solve(ctx, items[:min(len(items), groupLen)])
	}
	*answer = g.answers[g.next]
	err := g.errs[g.next]
	g.next++
	return err
}

// solve answers the first items, as far as they share a Solver.
func (g *solvedGroup) solve(ctx context.Context, items []input.Item) {
	solver := items[0].Solver
	g.next, g.end = 0, 0
	for i := range items {
		if items[i].Solver != solver || items[i].Err != nil {
			break
		}
		g.boards[i] = items[i].Board
		g.end++
	}
	solver.SolveAll(ctx, g.answers[:], g.errs[:], g.boards[:g.end])
}

// likelyGoal returns the goal to hint at, if any. Whoever stated a goal is taken at their word.
func likelyGoal(ctx context.Context, it *input.Item, solvable bool) (*record.OtherGoal, error) {
	if solvable || it.GoalStated {
		return nil, nil
	}
	return record.LikelyGoal(ctx, it.Solver, it.Board)
}

// wordy is the weight of an answer that takes longer to write than to find.
const wordy = pipeline.Full / 128

// Explain returns the question that explains a board.
func Explain(format output.Format) Question {
	explain := func(ctx context.Context, dst []byte, items []input.Item) ([]byte, error) {
		it := &items[0]
		why, err := record.NewExplain(ctx, it.Solver, it.Board, it.Notation)
		switch {
		case err != nil:
			return dst, err
		case format == output.Text:
			return append(dst, report.Explain(why, it.Notation)...), nil
		}
		return record.AppendJSON(dst, why)
	}
	return Batch{Weight: wordy, NewAnswerer: func(io.Writer) Answerer { return explain }}
}
