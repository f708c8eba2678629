package audit

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// Shuffles are the boards that one game dealt.
type Shuffles struct {
	Solver     *lookup.Solver // of their goal
	Boards     []board.Board
	BadRecords int
}

// ReadShuffles reads boards that must all have one goal, and so one size. It reports each bad record.
func ReadShuffles(ctx context.Context, feed input.Feed) (s Shuffles, err error) {
	err = feed.Each(ctx, nil, func(it *input.Item) error {
		switch {
		case s.Solver == nil && !it.Board.IsZero() && errors.Is(it.Err, board.ErrTooLarge): // and so is every board of its size
			return fmt.Errorf("%s:%d: %w", it.File, it.Line, it.Err)
		case it.Err != nil:
			s.BadRecords++
			feed.Report(*it)
			return nil
		case s.Solver == nil:
			s.Solver = it.Solver
		case it.Board.Size() != s.Solver.Goal().Size():
			return fmt.Errorf("%s:%d: this board is %v, but the first is %v: audit one size at a time",
				it.File, it.Line, it.Board.Size(), s.Solver.Goal().Size())
		case it.Solver.Goal() != s.Solver.Goal():
			return fmt.Errorf("%s:%d: this board has another goal than the first: audit one goal at a time", it.File, it.Line)
		case len(s.Boards) == lookup.MaxSample:
			return fmt.Errorf("an audit is limited to %d boards", lookup.MaxSample)
		}
		s.Boards = append(s.Boards, it.Board)
		return nil
	})
	if err == nil && s.Solver == nil {
		err = errors.New("found no board to audit")
	}
	return s, err
}
