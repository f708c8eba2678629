package runner

import (
	"sync"
	"time"
)

// Time limits go by a clock that stands still while we do, as between Ctrl-Z and fg. By the
// wall's clock, every run would have timed out on our return, even one whose answer was waiting.
// No signal tells of every kind of pause, so the clock is read often, and a long gap between
// two readings is taken for one.
const (
	heartbeat  = 25 * time.Millisecond
	longestGap = 100 * time.Millisecond
)

var clock struct {
	sync.Mutex
	lastRead time.Time
	awake    time.Duration
}

// awake returns how long we have been running since the first call.
func awake() time.Duration {
	clock.Lock()
	defer clock.Unlock()
	now := time.Now()
	if clock.lastRead.IsZero() {
		go func() {
			for range time.Tick(heartbeat) {
				awake()
			}
		}()
	} else {
		clock.awake += min(now.Sub(clock.lastRead), longestGap)
	}
	clock.lastRead = now
	return clock.awake
}

// An alarm is a time.AfterFunc that goes by that clock.
type alarm struct {
	ring func()

	mu          sync.Mutex
	timer       *time.Timer
	isSet       bool
	setAt, wait time.Duration
}

func newAlarm(wait time.Duration, ring func()) *alarm {
	a := &alarm{ring: ring, isSet: true, setAt: awake(), wait: wait}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.timer = time.AfterFunc(wait, func() {
		if a.isDue() {
			a.ring()
		}
	})
	return a
}

// isDue reports whether the alarm must ring now. If a pause has made that too early, it waits on.
func (a *alarm) isDue() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.isSet {
		return false
	}
	if left := a.wait - (awake() - a.setAt); left > 0 {
		a.timer.Reset(left)
		return false
	}
	a.isSet = false
	return true
}

func (a *alarm) reset(wait time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.isSet, a.setAt, a.wait = true, awake(), wait
	a.timer.Reset(wait)
}

// stop reports whether it kept the alarm from ringing.
func (a *alarm) stop() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	wasSet := a.isSet
	a.isSet = false
	a.timer.Stop()
	return wasSet
}
