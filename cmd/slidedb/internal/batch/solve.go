package batch

import (
	"context"
	"io"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// Solve returns the question that solves a board.
func Solve(format output.Format, metric board.Metric, options record.SolveOptions) Question {
	if format == output.Parquet {
		return solveExport(options.Notation)
	}
	b := Batch{Header: options.CSVHeader(metric)}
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
		answer, solved := &record.Solve{SolveOptions: options}, new(ahead)
		return func(ctx context.Context, dst []byte, items []input.Item) ([]byte, error) {
			it := &items[0]
			if err := answer.Complete(ctx, it.Solver, it.Board, solved.take(ctx, &answer.Answer, items)); err != nil {
				return dst, err
			} else if appendAnswer != nil {
				return appendAnswer(answer, dst), nil
			}
			likely, err := likelyGoal(ctx, it, answer.Solvable)
			return report.AppendSolve(dst, answer, likely), err
		}
	}
	return b
}

// aheadLen is the few dozen boards that Solver.SolveAll is best with.
const aheadLen = 32

// An ahead holds the answers to the boards that come next, which are solved faster together.
type ahead struct {
	boards    [aheadLen]board.Board
	answers   [aheadLen]lookup.Answer
	errs      [aheadLen]error
	next, end int
}

// take gives the answer for the first item, which holds until the next call.
func (a *ahead) take(ctx context.Context, answer *lookup.Answer, items []input.Item) error {
	if a.next == a.end {
		a.next, a.end = 0, 0
		for ; a.end < min(len(items), aheadLen) && items[a.end].Solver == items[0].Solver && items[a.end].Err == nil; a.end++ {
			a.boards[a.end] = items[a.end].Board
		}
		items[0].Solver.SolveAll(ctx, a.answers[:], a.errs[:], a.boards[:a.end])
	}
	a.next++
	*answer = a.answers[a.next-1]
	return a.errs[a.next-1]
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
func Explain(format output.Format, notation board.Notation) Question {
	explain := func(ctx context.Context, dst []byte, items []input.Item) ([]byte, error) {
		why, err := record.NewExplain(ctx, items[0].Solver, items[0].Board, notation)
		switch {
		case err != nil:
			return dst, err
		case format == output.Text:
			return append(dst, report.Explain(why, notation)...), nil
		}
		return record.AppendJSON(dst, why)
	}
	return Batch{Weight: wordy, NewAnswerer: func(io.Writer) Answerer { return explain }}
}
