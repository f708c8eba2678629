package api

import (
	"context"
	"fmt"
	"regexp/syntax"
	"time"

	"github.com/slidedb/slidedb/lookup"
)

// cheapBytes is the most text that a call can bring and still be read without a turn in the queue.
const cheapBytes = 16 << 10

// A timeLimit is the cause of a call's running out of time.
type timeLimit time.Duration

func (t timeLimit) Error() string {
	return fmt.Sprintf("the work did not end within the limit of %v", time.Duration(t))
}

// run answers the request, and then gives up any turn that it took.
func (r *request) run(op operation) ([]byte, error) {
	defer r.leaveQueue()
	if r.values.size() > cheapBytes || r.values.Has("answer_regex") {
		if err := r.awaitTurn(); err != nil {
			return nil, err
		}
	}
	if err := r.checkPattern(); err != nil {
		return nil, badValue("answer_regex", err)
	}
	reply, err := op.answer(make([]byte, 0, 256), r)
	if err != nil {
		return nil, err
	}
	return reply, r.checkReply(reply)
}

// admit waits until the request may use a solver, and returns the one to use. An answer from a
// small table costs less than the wait would, so it has none.
func (r *request) admit(solver *lookup.Solver) (*lookup.Solver, error) {
	if solver.Traits().Instant {
		return solver, nil
	}
	if err := r.awaitTurn(); err != nil {
		return nil, err
	}
	solver, err := r.withCompleteTable(solver)
	if err != nil {
		return nil, err
	}
	return r.giveUpInTime(solver)
}

// The shares of the time that is left that a search may have before it gives up: if it is the
// only one, and if it is one of several, as in grading.
const (
	onlySearchShare = 0.8
	searchShare     = 0.25
)

// giveUpInTime shortens a give_up that would outlast the deadline, since whoever gave it would
// rather have the best so far than a Timeout.
func (r *request) giveUpInTime(solver *lookup.Solver) (*lookup.Solver, error) {
	giveUp := r.duration("give_up")
	deadline, hasDeadline := r.ctx.Deadline()
	if giveUp == 0 || !hasDeadline {
		return solver, nil
	}
	share := searchShare
	if r.searchesOnce {
		share = onlySearchShare
	}
	allowed := time.Duration(share * float64(time.Until(deadline)))
	return solver.WithTimeLimit(min(giveUp, max(allowed, time.Millisecond)))
}

func (r *request) awaitTurn() error {
	if r.api.queue == nil || r.hasTurn {
		return nil
	}
	select {
	case r.api.queue <- struct{}{}:
		r.hasTurn = true
		return nil
	case <-r.ctx.Done():
		return context.Cause(r.ctx)
	}
}

func (r *request) leaveQueue() {
	if r.hasTurn {
		<-r.api.queue
	}
}

func (r *request) checkReply(reply []byte) error {
	if limit := r.api.options.Limits.Reply; limit > 0 && len(reply) > limit {
		return fmt.Errorf("the reply would be longer than the limit of %d bytes: ask for fewer boards or solutions", limit)
	}
	return nil
}

// checkPattern refuses a regular expression that is too large. A short one can be, since each
// repetition in x{1000} is compiled apart.
func (r *request) checkPattern() error {
	limit, pattern := r.api.options.Limits.Pattern, r.values.Get("answer_regex")
	if limit == 0 || pattern == "" {
		return nil
	}
	if len(pattern) > limit {
		return fmt.Errorf("it is longer than the limit of %d bytes", limit)
	}
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return err
	}
	program, err := syntax.Compile(tree.Simplify())
	if err == nil && len(program.Inst) > limit {
		return fmt.Errorf("it compiles to more than the limit of %d instructions", limit)
	}
	return err
}
