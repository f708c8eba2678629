package parallel

import (
	"errors"
	"sync/atomic"
)

// A Task is one share of a round of IDA*, such as the subtrees below a few nodes.
type Task struct {
	Number     int
	lastWanted *atomic.Int64
}

// ErrOvertaken ends a task that is no longer wanted.
var ErrOvertaken = errors.New("overtaken")

// Check returns ErrOvertaken once an earlier task has found a solution, or any has failed. A
// task calls it now and then, and returns that error.
func (t Task) Check() error {
	if int64(t.Number) > t.lastWanted.Load() {
		return ErrOvertaken
	}
	return nil
}

// Round does the tasks of a round of IDA* on all cores, and returns their solutions in order:
// all of them, or else those of the first task that has any. A solution ends only the later
// tasks, so the result is that of one core.
func Round[S any](tasks int, all bool, newWorker func() func(Task) ([]S, error)) ([]S, error) {
	found, errs := make([][]S, tasks), make([]error, tasks)
	var lastWanted atomic.Int64
	lastWanted.Store(int64(tasks))
	endAfter := func(task int64) {
		for last := lastWanted.Load(); task < last && !lastWanted.CompareAndSwap(last, task); {
			last = lastWanted.Load()
		}
	}
	Each(tasks, 1, func() func(int) {
		do := newWorker()
		return func(n int) {
			task := Task{n, &lastWanted}
			if task.Check() != nil {
				return
			}
			solutions, err := do(task)
			switch {
			case errors.Is(err, ErrOvertaken):
				return
			case err != nil:
				endAfter(-1)
			case len(solutions) > 0 && !all:
				endAfter(int64(n))
			}
			found[n], errs[n] = solutions, err
		}
	})
	for _, err := range errs {
		if err != nil { // which may have cut short the task that had the first solution
			return nil, err
		}
	}
	var solutions []S
	for _, some := range found {
		solutions = append(solutions, some...)
		if len(solutions) > 0 && !all {
			break
		}
	}
	return solutions, nil
}
