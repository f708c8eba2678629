package runner

import (
	"errors"
	"math"
	"time"
)

// errOutOfTime says that the TotalTime ran out before a function had been loaded.
var errOutOfTime = errors.New("the total time ran out")

// StartClock begins the program's TotalTime, unless it has begun. Later copies share it.
func (p *Program) StartClock() {
	if p.begun == nil {
		p.begun = new(awake())
	}
}

func (p *Program) timeLeft() time.Duration {
	if p.TotalTime == 0 || p.begun == nil {
		return math.MaxInt64
	}
	return p.TotalTime - (awake() - *p.begun)
}

// OutOfTime reports whether the TotalTime has run out.
func (p *Program) OutOfTime() bool { return p.timeLeft() <= 0 }

// Unreached returns the outcome of a board for which there was no time left.
func (p *Program) Unreached() (o Outcome) {
	o.exceed(p, pastTotalTime)
	o.Detail = "it was not tried: " + o.Detail
	return o
}
