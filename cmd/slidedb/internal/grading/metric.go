package grading

import (
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/perm/board"
)

// UseOwnMetric gives the current item the Solver of the metric that its file states,
// as a Parquet file of ours does. If hasField, a field "metric" may state it, as in our JSON.
func UseOwnMetric(in *input.Source, it *input.Item, hasField bool) {
	metric := in.Metadata.Metric
	if it.Err == nil && hasField {
		if name, _ := in.Reader.Field("metric"); name != "" {
			if own := new(board.Metric); own.UnmarshalText([]byte(name)) == nil { // others have that word for other things
				metric = own
			}
		}
	}
	if it.Err == nil && metric != nil {
		it.Solver, it.Err = it.Solver.WithMetric(*metric)
	}
}
