package api

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
)

func solve(dst []byte, r *request) ([]byte, error) {
	answer := record.Solve{SolveOptions: record.SolveOptions{Notation: r.notation(), Steps: r.flag("steps"), All: r.flag("all")}}
	read := r.board
	if r.values.Has("scramble") {
		read = r.scrambled
	}
	b, solver, err := read()
	if err == nil {
		err = answer.Fill(r.ctx, solver, b)
	}
	if err != nil {
		return nil, err
	}
	if dst = answer.AppendJSON(dst); len(dst) > maxReply {
		return nil, tooLong("leave out all")
	}
	return dst, nil
}

func tooLong(advice string) error {
	return fmt.Errorf("the reply would be longer than the limit of %d bytes: %s", maxReply, advice)
}

func explain(dst []byte, r *request) ([]byte, error) {
	notation := r.notation()
	b, solver, err := r.board()
	if err != nil {
		return nil, err
	}
	why, err := record.NewExplain(r.ctx, solver, b, notation)
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, why)
}

func stats(dst []byte, r *request) ([]byte, error) {
	solver, err := r.solver()
	if err != nil {
		return nil, err
	}
	found, err := record.NewStats(r.ctx, solver, nil)
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, found)
}

func sample(dst []byte, r *request) ([]byte, error) {
	answer := record.Solve{SolveOptions: record.SolveOptions{Notation: r.notation()}}
	options := lookup.SampleOptions{
		Count: int(r.number("count", 1, 1, maxCount)), Seed: r.number("seed", rand.Uint64(), 0, math.MaxUint64), Unsolvable: r.flag("unsolvable"),
	}
	if distance := new(lookup.Range); r.parse("distance", distance) {
		options.Distance = distance
	}
	solver, err := r.solver()
	if err != nil {
		return nil, err
	}
	boards, err := solver.Sample(r.ctx, options)
	if err != nil {
		return nil, err
	}
	dst = append(dst, '[')
	for i, b := range boards {
		if i > 0 {
			dst = append(dst, ',')
		}
		if err := answer.Fill(r.ctx, solver, b); err != nil {
			return nil, err
		}
		if dst = answer.AppendJSON(dst); len(dst) > maxReply {
			return nil, tooLong("lower the count")
		}
	}
	return append(dst, ']'), nil
}

func grade(dst []byte, r *request) ([]byte, error) {
	grader := validate.Grader{Notation: r.notation()}
	if !r.values.Has("answer") {
		r.fail("answer", errors.New(`it is missing; "" means no moves`))
	}
	b, solver, err := r.board()
	if err != nil {
		return nil, err
	}
	result, err := grader.Grade(r.ctx, solver, b, r.values.Get("answer"))
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, struct {
		record.Row
		Ignored []string `json:"ignored"`
	}{record.NewRow(r.values.Get("id"), result), r.ignored})
}
