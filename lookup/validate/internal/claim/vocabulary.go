package claim

import (
	"strings"
	"sync"
)

// A class is a set of parts that a token can play.
type class uint64

const (
	// Values.
	direction class = 1 << iota
	number
	fraction // a number that is not whole
	repeat   // "twice", "x3"
	step     // the number of a step
	aBoard
	badBoard // most of a board
	empty    // [] or ""

	// Punctuation.
	colon
	comma
	dash
	fullStop
	question
	newline
	opening
	closing

	// Words. The vocabulary shows what each means.
	unknown
	filler
	means
	machinery
	joiner
	because
	moving
	swapping
	unit
	units
	measure
	cost
	topic
	optimal
	statistic
	several
	parity
	item
	boardWord
	goalWord
	blankWord
	tileWord
	tilesWord
	negation
	no
	yes
	untrue
	null
	solvable
	possible
	cannot
	solved
	done // a past participle
	found
	negative // it holds its own negation: un-solvable
	needed
	self
	modal
	conditional
	bound
	shorter
	knowing
	hedge
	retraction
	fault
	times

	value       = direction | number | fraction | repeat | aBoard | badBoard | empty
	punctuation = colon | comma | dash | fullStop | question | newline | opening | closing
	word        = ^(value | step | punctuation)
)

// vocabulary has the words that are understood, in lower case. It is made on first use, to
// keep it out of the start of every program.
var vocabulary = sync.OnceValue(func() map[string]class {
	classes := map[string]class{}
	for c, words := range map[class]string{
		// Words that change no claim.
		filler: `a an the this that these those it its it's that's there there's here here's is are was were be been being
			has have had do does did will of to in into on at for from as used use which what one ones all any
			given following follows below above provided specified current initial start starting original
			order list string letters format notation overall full complete completed whole entire exactly just also both
			status verdict conclusion summary info note type name check sorry unfortunately sadly ok okay
			warning fact particular specific between indeed actually definitely clearly simply provably mathematically
			you your us let's get gets got make made apply perform performed take taken taking give gives
			need needs requires require consists contains achieve achieved arrive searched exhausted entered detected
			determined conclude concluded bfs dfs ids iddfs ucs ida idastar astar star breadth uniform greedy
			python json text txt plaintext bash textbf texttt mathrm mathbf rightarrow quad deque array vec optional
			sliding standard odd even mismatch transform space square away done finished`,
		filler | machinery:        `input output value message search response reply`,
		filler | machinery | item: `solver algorithm method`,
		filler | means:            `with by via using`,
		joiner:                    `and then next first second third finally lastly last now afterwards followed`,
		because:                   `because since so therefore thus hence due but however meaning means`,

		// Words about moves, and their number.
		moving:        `go goes going went moved moving slid shift shifts shifted push pushed press direction dir operator play`,
		moving | unit: `move step action slide turn`,
		swapping:      `swap swaps swapped swapping switch exchange`,
		units:         `moves steps actions slides turns directions movements operations plies instructions commands`,
		measure:       `length len count number num takes took`,
		cost:          `cost depth distance dist`,
		topic:         `solution sol soln res answer ans path sequence route plan result way boxed`,
		optimal:       `optimal optimum optimally shortest minimum minimal min fewest best total`,
		times:         `times x`,
		blankWord:     `blank empty gap hole zero`,
		tileWord:      `tile piece block`,
		tilesWord:     `tiles pieces`,

		// Numbers beside these are no counts of moves.
		statistic: `node nodes states boards expanded expanding expansions explored visited generated evaluated examined
			enqueued dequeued iteration iterations time runtime elapsed seconds sec secs s ms milliseconds ns µs
			memory ram kb mb bytes max maximum size frontier fringe queue heuristic manhattan hamming misplaced
			estimate estimated remaining priority g h f row rows column columns col index cell id level
			seed line version branching threshold bound`,
		statistic | several: `solutions paths`,
		parity:              `inversion inversions parity`,
		item:                `case test problem question attempt trial run task scenario instance game round`,
		item | boardWord:    `puzzle board state configuration config position grid arrangement layout matrix permutation`,
		goalWord:            `goal target desired final end`,

		// Words about whether there is a solution.
		negation:                     `not never non neither nor without`,
		negation | possible | cannot: `cannot can't cant`,
		negation | self:              `unable fail fails failed failure`,
		negation | no:                `no`,
		negation | untrue:            `false`,
		negation | null:              `none null nil nothing undefined`,
		yes:                          `yes true success successful successfully`,
		solvable:                     `solvable solveable soluble solvability`,
		solvable | negative:          `unsolvable unsolveable insolvable insoluble unsoluble nonsolvable`,
		possible:                     `possible feasible reachable`,
		possible | negative:          `impossible infeasible unfeasible unreachable`,
		solved:                       `solve solves reach reaches reaching`,
		solved | done:                `solved reached`,
		solved | negative:            `unsolved`,
		found:                        `found exist exists`,
		needed:                       `needed required necessary already`,
		self:                         `i i'm i've i'll we me my our find`,
		modal:                        `can could would should must`,

		// Words that put a claim in doubt: in their sentence, in their clause, or anywhere. A
		// retraction does so only after one.
		conditional:   `if whether unless when only assuming suppose checking`,
		bound:         `or than least most about around approximately approx roughly nearly almost over under within more less may`,
		shorter:       `shorter fewer better faster`,
		knowing:       `sure certain know tell say determine idea guarantee guaranteed verified verify checked`,
		fault:         `error errors exception invalid`,
		fault | hedge: `wrong`,
		retraction:    `wait oops hmm`,
		hedge: `maybe perhaps probably possibly likely unlikely might seems seem appears looks guess guessing doubt unsure uncertain
			unclear unknown unverified mistake incorrect inaccurate illegal ignore disregard scratch
			correction apologize apologise apologies recheck reconsider instead kidding joking supposedly refuse
			undo repeat reverse reversed backwards north south east west etc continued partial incomplete truncated
			far timeout timed limit cutoff exceeded aborted abort interrupted killed stopped stuck cancelled canceled
			crashed traceback panic segmentation overflow todo implemented too dozen hundred thousand`,
	} {
		for w := range strings.FieldsSeq(words) {
			classes[w] |= c
		}
	}
	return classes
})

// classOf returns the class of a word, which follows another. Both are in lower case.
func classOf(before, w string) class {
	switch before + " " + w {
	case "give up", "gave up", "giving up", "gives up", "given up", "i think", "i believe", "i hope", "i suspect",
		"ran out", "out of", "time out", "for now", "so on", "me try", "second thought", "best estimate", "my estimate":
		return hedge
	case "set up", "setting up", "to answer", "cannot answer", "can't answer", "an answer", "no result",
		"was given", "is given", "answer given", "was provided", "is provided", "answer provided", "answer from",
		"solution provided", "solution given", "are swapped", "top left", "top right", "bottom left", "bottom right":
		return unknown
	case "a puzzle", "a board", "any puzzle", "any board": // and so not this one
		return conditional
	case "found after", "reached after", "solved after", "i checked", "i verified", "after checking", "to repeat",
		"breadth first", "depth first", "best first", "no valid", "no legal":
		return filler
	case "not have", "doesn't have":
		return found
	case "i'm afraid", "turns out":
		return because
	case "the space":
		return blankWord
	case "current depth":
		return statistic
	case "no solutions", "no paths":
		return topic
	case "solution size", "path size":
		return measure
	}
	if c, ok := vocabulary()[w]; ok {
		return c
	}
	switch {
	case strings.HasSuffix(w, "n't"):
		return negation
	case strings.HasSuffix(w, "moves"), strings.HasSuffix(w, "steps"), strings.HasSuffix(w, "length"), w == "movecount", w == "stepcount":
		return units // a variable's name, such as nmoves
	}
	return 0
}

func isSearching(w string) bool {
	return w == "exploring" || w == "expanding" || w == "visiting" || w == "searching" || w == "examining" || w == "exhausting"
}

// valueOf returns the number that a word names, up to ninety.
func valueOf(w string) (int, bool) {
	for i, name := range [...]string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen",
		"fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty", "thirty", "forty", "fifty", "sixty",
		"seventy", "eighty", "ninety",
	} {
		if name == w {
			return i + 9*max(0, i-20), true
		}
	}
	return 0, false
}
