package api

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func (r *request) sampleOptions() lookup.SampleOptions {
	mostBoards := cmp.Or(r.api.options.Limits.Count, lookup.MaxSample)
	options := lookup.SampleOptions{
		Count:      int(r.number("count", 1, 1, uint64(mostBoards))),
		Seed:       r.number("seed", rand.Uint64(), 0, math.MaxUint64),
		Unsolvable: r.flag("unsolvable"),
		Even:       r.flag("even"),
		BlankHome:  r.flag("blank_home"),
	}
	if text := r.joined("distance", ".."); text != "" {
		options.Distance = new(lookup.Range)
		r.fail("distance", options.Distance.UnmarshalText([]byte(text)))
	}
	return options
}

// draw draws the request's sample, and returns it with its Solver.
func (r *request) draw() ([]board.Board, *lookup.Solver, error) {
	options := r.sampleOptions()
	solver, err := r.solver()
	if err != nil {
		return nil, nil, err
	}
	options.Exclude, err = r.excluded(solver.Goal().Size())
	if err != nil {
		return nil, nil, err
	}
	drawn, err := solver.Sample(r.ctx, options)
	return drawn, solver, err
}

func (r *request) excluded(size board.Size) (boards []board.Board, _ error) {
	if r.values.Get("exclude") == "" {
		return nil, nil
	}
	for i, text := range r.items("exclude") {
		b, err := size.Parse(text)
		if err == nil && b.Size() != size {
			err = fmt.Errorf("it is %v, but the sample is of %v", b.Size(), size)
		}
		if err != nil {
			return nil, badValue("exclude", fmt.Errorf("board %d: %w", i+1, err))
		}
		boards = append(boards, b)
	}
	return boards, r.err
}

// sample draws boards, and solves each.
func sample(dst []byte, r *request) ([]byte, error) {
	answer := record.Solve{SolveOptions: record.SolveOptions{Notation: r.notation()}}
	drawn, solver, err := r.draw()
	if err != nil {
		return nil, err
	}
	dst = append(dst, '[')
	for i, b := range drawn {
		if i > 0 {
			dst = append(dst, ',')
		}
		if err := answer.Fill(r.ctx, solver, b); err != nil {
			return nil, err
		}
		dst = answer.AppendJSON(dst)
		if err := r.checkReply(dst); err != nil {
			return nil, err
		}
	}
	return append(dst, ']'), nil
}

// boards draws the boards that the command would, as flat lists of tiles.
func boards(dst []byte, r *request) ([]byte, error) {
	drawn, _, err := r.draw()
	if err != nil {
		return nil, err
	}
	tiles := make([][]int, len(drawn))
	for i, b := range drawn {
		tiles[i] = b.Tiles()
	}
	return record.AppendJSON(dst, tiles)
}
