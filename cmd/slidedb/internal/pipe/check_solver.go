package pipe

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A check takes two calls. The first gives Python the boards. The second brings them back, with
// what the function made of each, and so a new process can answer it if the first has died.

// defaultCount is that of slidedb validate solver.
const defaultCount = 200

func solverBoards(ctx context.Context, r request) (header, data []byte, err error) {
	if _, err := api.Grader(r.values); err != nil { // before the function has run for an hour
		return nil, nil, err
	}
	chosen, err := r.selection()
	if err != nil {
		return nil, nil, err
	}
	if r.values.Has("boards") {
		boards, solver, err := r.listedBoards()
		if err != nil {
			return nil, nil, err
		}
		return boardsReply(solver.Goal(), boards)
	}
	solver, err := r.api.Solver(r.values)
	if err != nil {
		return nil, nil, err
	}
	goal := solver.Goal()
	trials, err := grading.Selection{
		All: chosen.all,
		CaseOptions: validate.CaseOptions{
			Count: cmp.Or(chosen.count, defaultCount), Seed: chosen.seed, SolvableOnly: chosen.solvableOnly, Distance: chosen.distance,
		},
	}.Choose(ctx, &input.Source{Choice: tables.Choice{Root: solver, Goal: goal.String()}})
	if err != nil {
		return nil, nil, err
	}
	var boards []board.Board
	for trial := range trials.Each {
		boards = append(boards, trial.Board)
	}
	return boardsReply(goal, boards)
}

// An outcome is what a Python function did with one board.
type outcome struct {
	Answer    string  `json:"answer"`
	Error     string  `json:"error"` // the last line of the traceback, if it raised an exception
	Traceback string  `json:"traceback"`
	Seconds   float64 `json:"seconds"`
}

func (o outcome) run() runner.Outcome {
	run := runner.Outcome{Output: o.Answer, Stderr: o.Traceback, Time: time.Duration(o.Seconds * float64(time.Second))}
	if o.Error != "" {
		run.Status, run.Detail = runner.Raised, "it raised "+o.Error
	}
	return run
}

// A checked is the reply to a check.
type checked struct {
	Summary json.RawMessage `json:"summary"` // as the command prints it with --format json
	Text    string          `json:"text"`
	Plot    string          `json:"plot,omitempty"`
}

func checkSolver(ctx context.Context, r request) (reply, data []byte, err error) {
	chosen, err := r.selection()
	if err != nil {
		return nil, nil, err
	}
	options := report.GradeOptions{Format: "json", Points: 100, Scope: grading.Sampled, Rerun: rerun}
	switch {
	case chosen.all && chosen.distance == nil:
		options.Scope = grading.Exhaustive
	case chosen.all || r.values.Has("boards"):
		options.Scope = grading.Listed
	}

	var summary bytes.Buffer
	grades, err := report.NewGrades(&summary, options)
	if err != nil {
		return nil, nil, err
	}
	defer grades.Close()
	if err := r.gradeOutcomes(ctx, grades.Add); err != nil {
		return nil, nil, err
	}
	if err := grades.Finish(ctx); err != nil {
		return nil, nil, err
	}
	text, err := options.Text(ctx, &grades.Tally)
	if err != nil {
		return nil, nil, err
	}
	reply, err = json.Marshal(checked{Summary: summary.Bytes(), Text: text})
	return reply, nil, err
}

// gradeOutcomes grades the value "outcomes", which has one for each board, and visits the cases in order.
func (r request) gradeOutcomes(ctx context.Context, visit func(*grading.Case) error) error {
	grader, err := api.Grader(r.values)
	if err != nil {
		return err
	}
	boards, solver, err := r.boards()
	if err != nil {
		return err
	}
	var outcomes []outcome
	if json.Unmarshal([]byte(r.values.Get("outcomes")), &outcomes) != nil || len(outcomes) != len(boards) {
		return fmt.Errorf("there must be %d outcomes", len(boards))
	}

	cases := pipeline.Each(ctx, pipeline.Cores(), func(ctx context.Context, c *grading.Case) (err error) {
		if c.Run.Answered() {
			c.Result, err = grader.Grade(ctx, solver, c.Board, c.Run.Output)
		} else {
			c.Result, err = grader.Fail(ctx, solver, c.Board, "", validate.Crash, c.Run.Detail)
		}
		return err
	}, visit)
	function := &runner.Program{Python: "function"}
	for i, b := range boards {
		trial := grading.Trial{Item: input.Item{Board: b, Solver: solver}, ID: strconv.Itoa(i + 1), Number: i + 1}
		c := grading.Case{Trial: trial, Notation: grader.Notation, Run: &grading.Run{Outcome: outcomes[i].run(), Program: function}}
		if cases.Add(&c, pipeline.Weight(solver)) != nil {
			break
		}
	}
	return cases.Wait()
}

// rerun says how to try one case alone.
func rerun(c *grading.Case) string {
	if grading.IsLarge(c.Board) {
		return "check_solver with boards=[report.smallest_failure.board]"
	}
	return fmt.Sprintf("check_solver with boards=[%q]", c.Board)
}
