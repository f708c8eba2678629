package statement

import (
	"cmp"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// statements are those of a text, in memory that does not grow with their number.
type statements struct {
	paths  pathSet
	asides pathSet // paths that count only if there is no other statement
	counts []count

	unsolvable   string // the text that says so
	saysSolvable bool
	gaveUp       string // such words as "timed out"
	failure      string // such words as "not solved", unless a later count says that it was
	hasEmptyList bool
	hasBlankPath bool   // nothing followed "Path:"
	isIdle       bool   // the start was shown, or a label with nothing after it
	loneMove     string // the 8 of "Moves: 8", where that may be a count or a move

	garbled         string // what should be a path, but cannot be read
	answerIsGarbled bool
	strayMoves      int       // in the asides, and in short lines of prose
	shortLists      [5]string // lists of unknown words, by their length

	answerLabel   string // the last
	overruled     *Path  // the last path before it, if it arrives or had a label
	lastPath      *Path  // likewise
	hasThought    bool   // a <think> has ended
	earlierCounts int    // how many of the counts came before that label
	tooMany       bool
	cellsPlayed   int
	seen          map[board.Board]bool
	hasTrace      bool
}

// A pathSet keeps those of some paths that could earn different verdicts.
type pathSet struct {
	shortest, longest *Path
	odd               *Path // the first that fares otherwise than they do
	lengths           []int
}

// mostKept bounds the different lengths and counts that an answer may have.
const mostKept = 100

func (s *pathSet) add(p Path, rules *Rules) {
	if len(s.lengths) < mostKept && !slices.Contains(s.lengths, p.Length) {
		s.lengths = append(s.lengths, p.Length)
	}
	switch {
	case s.shortest == nil:
		s.shortest = new(p)
		s.longest = s.shortest
	case p.Arrives(rules) != s.shortest.Arrives(rules) || (p.Illegal > 0) != (s.shortest.Illegal > 0):
		s.odd = cmp.Or(s.odd, new(p))
	case p.Length < s.shortest.Length:
		s.shortest = new(p)
	case p.Length > s.longest.Length:
		s.longest = new(p)
	}
}

func (s *pathSet) answer() Answer {
	a := answerOf(*s.shortest)
	if rival := cmp.Or(s.odd, s.longest); rival != s.shortest {
		a.Rival = rival
	}
	return a
}

// play replays a path. Each replay copies the board, so a large board allows only so many.
func (r *reader) play(code []byte) Path {
	const mostCells = 1 << 26
	p := Path{code: string(code)}
	r.cellsPlayed += r.Start.Size().Cells()
	if r.cellsPlayed > mostCells {
		r.tooMany = true
	} else {
		p.Replay = p.Play(r.Rules, nil)
	}
	return p
}

func (r *reader) addPath(p Path, isLabelled bool) {
	r.paths.add(p, r.Rules)
	r.lastPath = nil
	if isLabelled || p.Arrives(r.Rules) {
		r.lastPath = &p
	}
}

func (r *reader) addCount(c count) {
	for i := r.earlierCounts; i < len(r.counts); i++ {
		earlier := &r.counts[i]
		if change := c.moves - earlier.moves; c.label != "" && c.label == earlier.label && change*change == 1 {
			*earlier, earlier.isRunning = c, true
			return
		}
		if c.moves == earlier.moves && c.isCost == earlier.isCost && !earlier.isRunning {
			return
		}
	}
	if len(r.counts) < mostKept {
		r.counts = append(r.counts, c)
	} else if !c.isCost {
		r.tooMany = true
	}
}

func (r *reader) garble(text string) { r.garbled = cmp.Or(r.garbled, text) }

// overrule drops the paths before the label of an answer, and with them what was said of them.
func (r *reader) overrule(label string) {
	r.endLines()
	r.endBoards()
	if r.paths.shortest != nil || r.hasThought || r.answerLabel != "" {
		r.counts, r.unsolvable, r.saysSolvable, r.loneMove = nil, "", false, ""
	}
	if r.hasThought {
		r.lastPath, r.garbled = nil, ""
		clear(r.shortLists[:])
	}
	r.earlierCounts, r.overruled = len(r.counts), r.lastPath
	r.paths, r.asides, r.strayMoves, r.failure = pathSet{}, pathSet{}, 0, ""
	r.answerLabel, r.answerIsGarbled = label, false
	r.hasEmptyList, r.hasBlankPath, r.isIdle, r.hasThought, r.tooMany = false, false, false, false, false
}

// settle holds the statements against each other.
func (r *reader) settle() Answer {
	switch {
	case r.answerIsGarbled:
		return r.refuseGarbled()
	case r.tooMany:
		return refusal(Conflict, "it has too many statements to compare: pick one out with --answer-regex")
	}
	if r.paths.shortest == nil && r.loneMove != "" {
		if l, ok := readList(r.loneMove, r.Rules, nil); ok && (r.loneMove != "0" || r.hasMoveWords()) {
			r.paths.add(r.play(l.code), r.Rules)
		}
	}
	if r.paths.shortest == nil && r.hasEmptyList && r.unsolvable == "" {
		r.paths.add(Path{Replay: Replay{End: r.Start}}, r.Rules)
	}
	if r.paths.shortest != nil {
		return r.settlePaths()
	}
	a := r.settleWithoutPath()
	switch {
	case a.Exists() && r.answerLabel == "" && r.gaveUp != "":
		return refusal(InDoubt, "it says %s, so the rest proves nothing", quote(r.gaveUp))
	case a.Form == Count:
		return r.settleCount(a)
	case a.Form != Nothing:
		return a
	case r.asides.shortest != nil:
		return r.asides.answer()
	case r.garbled != "":
		return r.refuseGarbled()
	case r.isIdle && r.Start == r.Goal && r.gaveUp == "":
		return Answer{Form: Moves, Path: Path{Replay: Replay{End: r.Start}}, Idle: true}
	case r.answerLabel != "":
		return refusal(InDoubt, "no statement follows %s: pick the answer out with --answer-regex", quote(r.answerLabel))
	}
	return refusal(Nothing, `it states no path, count or "unsolvable": if there is one, pick it out with --answer-regex`)
}

func (r *reader) refuseGarbled() Answer {
	return refusal(InDoubt, "%s cannot be read as moves: try --move-words or --answer-regex", quote(r.garbled))
}

func conflict(one, other string) Answer {
	return refusal(Conflict, "it %s, but also says %s: pick one out with --answer-regex", one, quote(other))
}

// settlePaths fails a path only for "unsolvable", or for a count of its moves that differs.
func (r *reader) settlePaths() Answer {
	a := r.paths.answer()
	if r.unsolvable != "" {
		return conflict("gives "+MoveCount(a.Length, r.Metric), r.unsolvable)
	}
	for _, c := range r.counts {
		isItsMove := a.Length == 1 && r.loneMove != "" && c.moves == atoi(r.loneMove)
		if !c.isCost && !c.isRunning && !isItsMove && !slices.Contains(r.paths.lengths, c.moves) && a.Path.Illegal == 0 {
			return r.refuseCount(&a.Path, c)
		}
	}
	return a
}

func (r *reader) refuseCount(p *Path, c count) Answer {
	other := *r.Rules
	other.Metric = board.MultiTile - other.Metric
	if p.Play(&other, nil).Length == c.moves {
		return refusal(Conflict, "it gives %s, but also says %s: try --metric %v", MoveCount(p.Length, r.Metric), quote(c.text), other.Metric)
	}
	return conflict("gives "+MoveCount(p.Length, r.Metric), c.text)
}

// settleWithoutPath gives the count or "unsolvable", if all that is said of them agrees.
func (r *reader) settleWithoutPath() Answer {
	if r.answerLabel != "" {
		r.counts = r.counts[r.earlierCounts:]
	}
	hasLength := slices.ContainsFunc(r.counts, func(c count) bool { return !c.isCost })
	var first *count
	for i := range r.counts {
		switch c := &r.counts[i]; {
		case c.isCost && (hasLength || r.unsolvable != ""), c.moves == 0 && r.unsolvable != "":
		case r.unsolvable != "":
			return conflict("calls the board unsolvable", c.text)
		case c.isRunning:
			return refusal(Conflict, "it gives several counts, up to %s: pick one out with --answer-regex", quote(c.text))
		case first == nil:
			first = c
		case c.moves != first.moves:
			return conflict("counts "+MoveCount(first.moves, r.Metric), c.text)
		}
	}
	switch {
	case r.unsolvable != "" && r.saysSolvable:
		return conflict("calls the board solvable", r.unsolvable)
	case r.unsolvable != "":
		return Answer{Form: Unsolvable}
	case first != nil:
		return Answer{Form: Count, Length: first.moves}
	}
	return Answer{}
}

// settleCount keeps a count from standing in for a path that is wrong or cannot be read.
func (r *reader) settleCount(a Answer) Answer {
	if p := r.overruled; p != nil && (!p.Arrives(r.Rules) || p.Length == a.Length) {
		return answerOf(*p)
	}
	if p := r.asides.shortest; p != nil && p.Length == a.Length && p.Length > 1 && p.Jump == "" && !isLegend(p.code) {
		return answerOf(*p) // these are the moves that it counts
	}
	if a.Length < len(r.shortLists) {
		r.garble(r.shortLists[a.Length])
	}
	switch {
	case r.garbled != "":
		return r.refuseGarbled()
	case r.strayMoves > 1:
		return refusal(InDoubt, "beside its count it has moves that form no path: pick the answer out with --answer-regex")
	case r.hasBlankPath && a.Length > 0:
		return refusal(InDoubt, "beside its count it has a path of no moves: pick the answer out with --answer-regex")
	case r.failure != "":
		return refusal(InDoubt, "it says %s, so its count proves nothing", quote(r.failure))
	}
	return a
}
