package web

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
)

func solve(dst []byte, r *request) ([]byte, error) {
	answer := record.Solve{SolveOptions: record.SolveOptions{Notation: r.notation(), Steps: r.flag("steps"), All: r.flag("all")}}
	b, table, err := r.board()
	if err == nil {
		err = answer.Fill(r.Context(), table.Solver(), b)
	}
	if err != nil {
		return nil, err
	}
	return answer.AppendJSON(dst), nil
}

func explain(dst []byte, r *request) ([]byte, error) {
	notation := r.notation()
	b, table, err := r.board()
	if err != nil {
		return nil, err
	}
	why, err := record.NewExplain(r.Context(), table.Solver(), b, notation)
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, why)
}

func stats(dst []byte, r *request) ([]byte, error) {
	table, err := r.table()
	if err != nil {
		return nil, err
	}
	found, err := table.Stats(r.Context(), nil)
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
	table, err := r.table()
	if err != nil {
		return nil, err
	}
	boards, err := table.Sample(r.Context(), options)
	dst = append(dst, '[')
	for i := 0; i < len(boards) && err == nil; i++ {
		if i > 0 {
			dst = append(dst, ',')
		}
		err = answer.Fill(r.Context(), table.Solver(), boards[i])
		dst = answer.AppendJSON(dst)
	}
	return append(dst, ']'), err
}

func grade(dst []byte, r *request) ([]byte, error) {
	grader := validate.Grader{Notation: r.notation()}
	if !r.values.Has("answer") {
		r.fail("answer", errors.New(`it is missing; "" means no moves`))
	}
	b, table, err := r.board()
	if err != nil {
		return nil, err
	}
	result, err := grader.Grade(table, b, r.values.Get("answer"))
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, record.NewRow(r.values.Get("id"), result))
}
