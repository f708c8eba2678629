package pipe

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
)

func heuristicBoards(ctx context.Context, r request) (header, data []byte, err error) {
	if _, err := r.requirements(); err != nil { // before the function has run for an hour
		return nil, nil, err
	}
	trial, solver, err := r.drawTrial(ctx)
	if err != nil {
		return nil, nil, err
	}
	r.lastTrial.Store(&keptTrial{r.values.Get("check"), trial})
	return boardsReply(solver.Goal(), trial.Boards)
}

// A keptTrial waits for the second call of its check, which is then spared drawing it again.
type keptTrial struct {
	check string // the name that Python gave the check
	*audit.Trial
}

func (r request) drawTrial(ctx context.Context) (*audit.Trial, *lookup.Solver, error) {
	chosen, err := r.selection()
	if err != nil {
		return nil, nil, err
	}
	if r.values.Has("boards") {
		return r.listedTrial()
	}
	solver, err := r.api.Solver(r.values)
	if err != nil {
		return nil, nil, err
	}
	trial, err := audit.Draw(ctx, solver, validate.AuditSample{Count: chosen.count, Distance: chosen.distance, Seed: chosen.seed})
	return trial, solver, err
}

func (r request) listedTrial() (*audit.Trial, *lookup.Solver, error) {
	boards, solver, err := r.listedBoards()
	if err != nil {
		return nil, nil, err
	}
	trial := audit.Listed(solver, boards)
	if len(trial.Boards) == 0 {
		return nil, nil, &api.Error{Kind: api.Unsolvable, Message: "None of the boards can reach the goal."}
	}
	return trial, solver, nil
}

// trialAgain returns the Trial whose boards the request brings back.
func (r request) trialAgain(ctx context.Context) (*audit.Trial, error) {
	if kept := r.lastTrial.Swap(nil); kept != nil && kept.check == r.values.Get("check") {
		return kept.Trial, nil
	}
	boards, solver, err := r.boards()
	if err != nil {
		return nil, err
	}
	trial, _, err := r.drawTrial(ctx)
	if err == nil && !slices.Equal(trial.Boards, boards) { // give_up has made the draw depend on the clock
		trial = audit.Listed(solver, boards)
	}
	return trial, err
}

func (r request) requirements() (options audit.Options, err error) {
	err = cmp.Or(
		r.decode("require_consistent", "true or false", &options.Consistent),
		r.decode("min_mean", "a number", &options.MinMean),
	)
	if options.MinMean < 0 {
		return options, errors.New("there is a problem with min_mean: it must be 0 or more")
	}
	return options, err
}

// checkHeuristic audits the value "estimates", which has a number or null for each board. The
// value "unread" tells of the first board for which the function gave no number.
func checkHeuristic(ctx context.Context, r request) (reply, data []byte, err error) {
	options, err := r.requirements()
	if err != nil {
		return nil, nil, err
	}
	trial, err := r.trialAgain(ctx)
	if err != nil {
		return nil, nil, err
	}
	boards := trial.Boards
	estimates, err := r.estimates(len(boards))
	if err != nil {
		return nil, nil, err
	}
	findings, err := trial.Values(ctx, estimates, options)
	if err != nil {
		return nil, nil, err
	}
	var unread *struct {
		outcome
		Index uint `json:"index"`
	}
	if err := r.decode("unread", "an outcome", &unread); err != nil {
		return nil, nil, err
	}
	if unread != nil && unread.Index < uint(len(boards)) {
		findings.Unread = audit.Unread{Board: boards[unread.Index], Outcome: unread.run()}
	}

	var summary bytes.Buffer
	var text strings.Builder
	err = cmp.Or(
		report.GradeOptions{Format: "json"}.WriteAudit(&summary, findings),
		report.GradeOptions{Format: "text"}.WriteAudit(&text, findings),
	)
	if err != nil {
		return nil, nil, err
	}
	reply, err = json.Marshal(checked{summary.Bytes(), text.String(), report.AuditPlot(findings)})
	return reply, nil, err
}

// estimates returns so many numbers, with NaN where there is none.
func (r request) estimates(count int) ([]float64, error) {
	var given []*float64
	if json.Unmarshal([]byte(r.values.Get("estimates")), &given) != nil || len(given) != count {
		return nil, fmt.Errorf("there must be %d estimates", count)
	}
	estimates := make([]float64, count)
	for i, estimate := range given {
		estimates[i] = math.NaN()
		if estimate != nil {
			estimates[i] = *estimate
		}
	}
	return estimates, nil
}
