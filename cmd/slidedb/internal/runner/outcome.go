package runner

import (
	"fmt"
	"time"
)

// An Outcome is what a program did with one board.
type Outcome struct {
	Output string
	Stderr string // its start and its end, if it is long
	Time   time.Duration
	Status Status
	Detail string // in words, unless Status is Finished

	// Advice follows "Try" in a report, if the board fails. It is set where the run itself shows what
	// would help: another expression for a function, or a file that the program was refused.
	Advice string

	Obstacle     Obstacle // the likely reason why it was NotStarted
	OutOfTime    bool     // whether it TimedOut because the TotalTime had run out
	IgnoredStdin bool     // whether it timed out with all of its input unread
}

// A Status is how a program ended.
type Status uint8

// The statuses.
const (
	Finished     Status = iota
	Failed              // exited with a status other than 0, perhaps after answering
	Died                // by a signal, or early in a batch
	Raised              // a function raised an exception
	Overflowed          // printed more than MaxOutput
	OutOfMemory         // used more than MaxMemory
	TimedOut            // was killed for taking too long
	WroteNothing        // finished, but left no AnswerFile
	NotStarted          // could not be built or started

	pastTotalTime // is a limit, and the Outcome calls it TimedOut
)

// Answered reports whether Output is all that the program meant to say.
func (o Outcome) Answered() bool { return o.Status == Finished || o.Status == Failed }

// exceed records that the program went past one of its limits.
func (o *Outcome) exceed(p *Program, limit Status) {
	o.Status = limit
	switch limit {
	case pastTotalTime:
		o.Status, o.OutOfTime = TimedOut, true
		o.Detail, o.Advice = fmt.Sprintf("the total time of %v ran out", p.TotalTime), "a longer --total-time."
	case Overflowed:
		o.Detail = fmt.Sprintf("it printed past the output limit of %d bytes", p.MaxOutput)
	case OutOfMemory:
		o.Detail = fmt.Sprintf("it used more than the memory limit of %.0f MB", float64(p.MaxMemory)/1e6)
	default:
		o.Detail = fmt.Sprintf("it gave no answer in %v", p.Timeout)
	}
}

// keptEnd is how many bytes an ends keeps of each end.
const keptEnd = 2 << 10

// An ends keeps the start and the end of what is written to it: a compiler says what
// matters first, and a traceback last.
type ends struct {
	text    []byte
	dropped bool
}

func (e *ends) Write(text []byte) (int, error) {
	e.text = append(e.text, text...)
	if len(e.text) > 2*keptEnd {
		e.text, e.dropped = append(e.text[:keptEnd], e.text[len(e.text)-keptEnd:]...), true
	}
	return len(text), nil
}

func (e *ends) String() string {
	if e.dropped {
		return string(e.text[:keptEnd]) + "\n…\n" + string(e.text[keptEnd:])
	}
	return string(e.text)
}
