package runner

import (
	"context"
	"errors"
	"iter"
	"sync"
)

// A Function is a Python function that is ready to be called, from several goroutines at
// once. Its module is imported once in each interpreter, and again after one is lost.
type Function struct {
	ctx     context.Context
	program *Program

	mu   sync.Mutex
	idle []*worker
}

// Load imports the program's Python function, which can then be called until ctx ends. It
// fails with a *StartError. The caller must Close the Function.
func (p *Program) Load(ctx context.Context) (*Function, error) {
	w, err := p.startWorker(ctx)
	if errors.Is(err, errOutOfTime) { // which is the outcome of each call, and no error
		return &Function{ctx: ctx, program: p}, nil
	} else if err != nil {
		return nil, err
	}
	return &Function{ctx: ctx, program: p, idle: []*worker{w}}, nil
}

// Call calls the function on one board. An error means that the context ended.
func (f *Function) Call(t Task) (outcome Outcome, err error) {
	f.Calls([]Task{t})(func(o Outcome, e error) bool {
		outcome, err = o, e
		return true
	})
	return outcome, err
}

// Calls calls the function on boards in turn, which are sent without waiting for answers.
// A board on which the interpreter is lost costs no other.
func (f *Function) Calls(tasks []Task) iter.Seq2[Outcome, error] {
	return func(yield func(Outcome, error) bool) {
		var w *worker
		for i := range tasks {
			var err error
			if w == nil || w.ended {
				w, err = f.take()
				if err == nil {
					w.send(tasks[i:])
				}
			}
			var outcome Outcome
			failure, cannotStart := errors.AsType[*StartError](err)
			switch {
			case cannotStart:
				outcome, err = failure.Outcome(), nil
			case errors.Is(err, errOutOfTime):
				outcome, err = f.program.Unreached(), nil
			case err == nil:
				outcome, err = w.receive(), context.Cause(f.ctx)
			}
			if !yield(outcome, err) || err != nil {
				w.close()
				return
			}
		}
		if w != nil && !w.ended {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.idle = append(f.idle, w)
		}
	}
}

func (f *Function) take() (*worker, error) {
	f.mu.Lock()
	if last := len(f.idle) - 1; last >= 0 {
		defer f.mu.Unlock()
		w := f.idle[last]
		f.idle = f.idle[:last]
		return w, nil
	}
	f.mu.Unlock()
	return f.program.startWorker(f.ctx)
}

// Close ends the interpreters. No call may be under way.
func (f *Function) Close() {
	for _, w := range f.idle {
		w.close()
	}
}
