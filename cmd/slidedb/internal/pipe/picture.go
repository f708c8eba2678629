package pipe

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/picture"
	"github.com/slidedb/slidedb/perm/board"
)

// drawSolution replies with an SVG of a solution's path or, if that is too large, of its start.
func drawSolution(_ context.Context, r request) (reply, data []byte, err error) {
	var metric board.Metric
	var notation board.Notation
	if err := metric.UnmarshalText([]byte(r.values.Get("metric"))); err != nil {
		return nil, nil, err
	}
	if err := notation.UnmarshalText([]byte(r.values.Get("notation"))); err != nil {
		return nil, nil, err
	}
	start, err := board.Parse(r.values.Get("board"))
	if err != nil {
		return nil, nil, err
	}
	moves, err := notation.Parse(start, r.values.Get("moves"))
	if err != nil {
		return nil, nil, err
	}
	drawn, err := picture.Steps(start, moves, metric, notation)
	if errors.Is(err, picture.ErrTooLarge) {
		drawn = picture.Board(start)
	} else if err != nil {
		return nil, nil, err
	}
	reply, err = json.Marshal(drawn.SVG())
	return reply, nil, err
}
