package records

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A Goal is a grid, or a name that stands for one in every size. The zero Goal is none.
type Goal struct {
	Grid spelling.Grid
	Name string
}

// IsZero reports whether there is no goal.
func (g *Goal) IsZero() bool { return g.Grid.IsZero() && g.Name == "" }

var (
	errLoneGoal = errors.New("no board follows this goal: put it before the boards that it is for, or one after each")
	errNoGoal   = errors.New("no goal follows this board, as one does those above it")
)

// goals gives the goals that stand in lines of their own to their boards. In a file, either
// each goal holds for the boards after it, or each follows the one board that it is for.
type goals struct {
	read     Goal // that of the passage in hand
	standing Goal // that of the boards to come
	unused   int  // its line, until a board has had it

	begun   bool // some board has come, be it a mistyped one
	follow  bool // each follows its board
	holding bool // held is a start whose goal is still to be taken
	held    Record

	someOwn bool // some record has had a goal in a field

	toldOfLack    bool // that a record after such a one has none
	toldOfOption  bool // that Pairs or GoalField does not apply
	toldOfComment bool // that a goal in one is not used
}

// takeRecord gives r.record its goal, or holds it back until that comes.
func (r *Reader) takeRecord() (ready bool) {
	g, rec := &r.goals, &r.record
	bare := r.fields.names == nil
	r.doubtRecord()
	if bare && r.form.wordsOnly && r.Pairs { // were it counted, every start after it would be taken for a goal
		return true
	} else if g.holding {
		return r.release(Goal{Grid: rec.Grid}, rec.Line, rec.Err)
	}
	switch {
	case bare:
		r.remember()
	case !rec.Goal.IsZero():
		g.someOwn = true
	case g.someOwn && rec.Err == nil && g.standing.IsZero():
		r.noticeOnce(&g.toldOfLack, errors.New("this record has no goal, as one above has, and so gets the default"))
	}
	switch {
	case bare && r.Pairs, bare && r.goalIsNext():
		g.begun = true
		g.held, g.holding = *rec, true
		return false
	case bare && g.follow && rec.Err == nil:
		*rec = Record{Line: rec.Line, Err: errNoGoal}
	case rec.Err == nil && rec.Goal.IsZero():
		rec.Goal = g.standing
		if r.Pairs {
			r.noticeOnce(&g.toldOfOption, errors.New("only bare boards are read in pairs, and this record has fields: give it one for the goal"))
		} else if bare && r.GoalField != "" && !g.toldOfOption {
			r.noticeOnce(&g.toldOfOption, fmt.Errorf("a bare board has no field %s for its goal", spelling.Quote(r.GoalField)))
		}
	case rec.Err == nil && g.unused > 0 && rec.Goal != g.standing:
		r.notice(g.unused, errors.New("this goal is only for the records that have none of their own"))
	}
	g.unused, g.begun = 0, g.begun || !bare || !r.form.wordsOnly
	return true
}

// takeGoal gives the goal just read to the board above it, or to those that come.
func (r *Reader) takeGoal(line int, err error) (ready bool) {
	g := &r.goals
	if r.history.inReport {
		r.history.inReport, r.fields.metric = false, ""
	}
	if g.holding {
		if !g.follow && !r.Pairs {
			g.standing = g.read
		}
		return r.release(g.read, line, err)
	}
	if r.records == 1 && r.table == nil && g.standing.IsZero() && !g.follow {
		r.notice(line, errors.New("this goal is taken for the boards after it, and not for the one above"))
	}
	lone, replaced := g.unused, g.read != g.standing
	g.standing, g.unused = g.read, line
	r.record = Record{Line: lone, Err: errLoneGoal}
	return lone > 0 && replaced
}

// release makes the held start the record in hand, with a goal or the fault of one.
func (r *Reader) release(to Goal, line int, err error) (ready bool) {
	r.record, r.goals.holding = r.goals.held, false
	switch {
	case r.record.Err != nil:
	case err != nil:
		r.record = Record{Line: r.record.Line, Err: fmt.Errorf("its goal on line %d: %w", line, err)}
	default:
		r.record.Goal = to
	}
	return true
}

// finishGoals makes a start with no goal, or a goal with no board, the record in hand.
func (r *Reader) finishGoals() (ready bool) {
	switch g := &r.goals; {
	case g.holding:
		r.record, g.holding = Record{Line: g.held.Line, Err: g.held.Err}, false
		if r.record.Err == nil {
			r.record.Err = errors.New("no goal follows this board, but the boards are read in pairs")
		}
	case g.unused > 0:
		r.record, g.unused = Record{Line: g.unused, Err: errLoneGoal}, 0
	default:
		return false
	}
	return true
}

// goalIsNext reports whether the goal of the board just taken follows it. The first board of a
// file settles which way round they come. It is not kept waiting for that.
func (r *Reader) goalIsNext() bool {
	g := &r.goals
	g.follow = g.follow || r.form.ownGoal
	if r.lists > 0 || !g.follow && (g.begun || r.form.wordsOnly || !g.standing.IsZero()) {
		return false
	}
	at, end, ok := r.goalAhead(0, g.follow)
	if !ok || g.follow {
		return ok
	}
	// Another goal that comes as soon as this one did shows pairs. A board with none is the
	// first of those for which this one stands.
	from, more := r.contentFrom(end, true)
	for lines := r.lineAt(at) - 1; more && lines > 0 && !g.follow; lines-- {
		next := r.lineEnd(from) + 1
		_, _, g.follow = r.goalAhead(next, true)
		from, more = r.contentFrom(next, true)
	}
	_, more = r.contentFrom(end, true)
	return g.follow || !more || r.form.labelled
}

// goalAhead finds the passage of a goal, if that is the first content from an offset on.
func (r *Reader) goalAhead(from int, wait bool) (at, end int, ok bool) {
	for at = from; r.arrived(at) || wait && r.has(at); at = end + 1 {
		if l := r.labelAt(at); l.names == aGoal {
			if p, ok := r.goalPassage(l, true); ok {
				return at, p.end, true
			}
		}
		end = r.lineEnd(at)
		if !isFiller(r.rest[at:end]) {
			break
		}
	}
	return 0, 0, false
}

// goalPassage reads the goal that a label introduces into r.goals.read. It reports false if
// the label turns out to be other words, as in "Target: 20 moves".
func (r *Reader) goalPassage(l label, afterStart bool) (_ passage, ok bool) {
	from := l.value
	if l.comment && (!l.alone || !afterStart) {
		return passage{}, false
	}
	if l.alone {
		if from, ok = r.contentFrom(r.lineEnd(from)+1, true); !ok {
			return passage{goal, from, fmt.Errorf("goal: %w", spelling.ErrNoBoard)}, l.sure && !l.comment
		}
	}
	line, end := r.lineFrom(from)
	whole := strings.Trim(string(line[:min(len(line), spelling.MaxText+1)]), padding+"'`")
	text := goalText.FindStringSubmatch(whole)[1]
	var err error
	if _, framed := r.frameAt(from); framed || text == whole && strings.ContainsAny(text, "0123456789([{") {
		read := r.headedBoardAt(from, r.Size)
		r.goals.read, end, err = Goal{Grid: read.grid}, read.end, read.err
		if err == nil && read.grid.IsZero() {
			err = spelling.ErrNoBoard
		}
		if err != nil {
			err = fmt.Errorf("goal: %w", err)
		}
	} else {
		r.goals.read, err = r.parseGoal(text, r.Size)
	}
	promised := l.sure && !l.comment && (l.marked || l.alone || text != "" && spelling.IsDigit(text[0]))
	return passage{goal, end + 1, err}, err == nil || promised || distinctDigits(r.rest[min(from, end):end]) >= manyDigits
}

// goalText is a goal, less bold type and less the name or size that reports put after it.
var goalText = regexp.MustCompile(`(?s)^(?:\*\*)?(.*?)(?:\*\*)?(?: \([^([]*[a-z][^([]*\))?$`)

// parseGoal reads a goal that is one value.
func (r *Reader) parseGoal(text string, size spelling.Size) (Goal, error) {
	if packed, ok := spelling.Quick(text); ok {
		return Goal{Grid: spelling.Grid3x3(packed)}, nil
	}
	if !strings.ContainsAny(text, "0123456789") {
		if !utf8.ValidString(text) {
			return Goal{}, fmt.Errorf("goal: %s %w", spelling.Quote(text), spelling.ErrNotUTF8)
		}
		name := strings.TrimSuffix(text, ".")
		return Goal{Name: name}, r.CheckGoalName(name)
	}
	grid, err := r.parseValue(text, size)
	if err != nil {
		return Goal{}, fmt.Errorf("goal: %w", err)
	}
	return Goal{Grid: grid}, nil
}

// size returns the size for a list of cells that has none: that of its goal, or the given one.
func (r *Reader) size() spelling.Size {
	switch g := &r.goals; {
	case !r.Size.IsZero():
		return r.Size
	case g.holding:
		return g.held.Grid.Size
	}
	return r.goals.standing.Grid.Size
}
