package input

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
)

// Boards returns every board of a feed. It fails at the first bad record.
func (f Feed) Boards(ctx context.Context) (boards []board.Board, err error) {
	err = f.Each(ctx, nil, func(it *Item) error {
		if it.Err != nil {
			return fmt.Errorf("%s:%d: %w", it.File, it.Line, it.Err)
		}
		boards = append(boards, it.Board)
		return nil
	})
	return boards, err
}
