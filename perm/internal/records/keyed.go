package records

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A file that is one JSON object, and no record, may hold records as its values or in lists. It is
// then read as a list is. Its keys are the ids, and its goal, metric and notation are those of all.

// errSplit is for pandas' orient="split", in which a row's goal would be taken for another board.
var errSplit = errors.New(`the names of the fields stand apart from the rows: give each board a record, as pandas does with orient="records"`)

// enterKeyed takes the brace at offset from, if the object in hand is such a one.
func (r *Reader) enterKeyed(from int, text string) (_ passage, ok bool) {
	if gjson.Get(text, "columns.0").Type == gjson.String && gjson.Get(text, "data.0").IsArray() {
		return passage{role: fatal, cause: errSplit}, true
	}
	f, boards, holders := &r.fields, 0, 0
	for _, value := range gjson.Parse(text).ForEach {
		isBoard, isRecords := r.holdsRecords(value)
		if isRecords {
			holders++
		}
		if isBoard {
			boards++
		}
	}
	isRecord := f.layout.board.found() || r.boardField() != "board" || boards < 2
	if f.layout.board.rank == byOwnName || isRecord && holders == 0 {
		return passage{}, false
	}
	if holders == 0 && boards == 2 && !f.layout.goal.found() {
		r.notice(r.line, fmt.Errorf("these two values are read as two boards: if one is the goal, %w", ErrNeedField))
	}
	r.lists, r.keyed, r.grouped = 1, true, holders > 1
	f.metric, _ = r.Value("metric")
	f.notation, _ = r.Value("notation")
	if text := f.layout.goal.text(f.values); text != "" {
		if read, err := r.parseGoal(text, r.size()); err == nil || f.layout.sureGoal {
			r.goals.read = read
			return passage{goal, from + 1, err}, true
		}
	}
	return passage{role: decoration, end: from + 1}, true
}

// holdsRecords reports whether a value is a board, or else an object that has one or a list of either.
func (r *Reader) holdsRecords(value gjson.Result) (isBoard, isRecords bool) {
	if value.IsObject() {
		var inner fields
		inner.splitObject(value.Raw, r.BoardField)
		return false, r.layoutOf(inner.keys, nil).board.found()
	}
	if value.IsArray() && !r.readsAsBoard([]byte(value.Raw)) {
		if firstIsBoard, firstIsRecords := r.holdsRecords(value.Get("0")); firstIsBoard || firstIsRecords {
			return false, true
		}
	}
	return r.isBoardLike(value.String()) && (r.scanner.Cells() > 4 || !r.scanner.Blankless()), false
}

// key takes a key, so that its value is read next; or both, if that is no record.
func (r *Reader) key() passage {
	key := unquote(string(r.rest[:r.stringEnd(0)]))
	from := r.past(r.past(r.stringEnd(0), " \t\n")+len(":"), " \t\n")
	end, _ := r.bracketsEnd(from, true, MaxRecord)
	value := gjson.Parse(string(r.rest[from:end]))
	isBoard, isRecords := r.holdsRecords(value)
	_, goalRank := r.ranks(key, false)
	switch {
	case goalRank > 0 && !isRecords && !r.goals.standing.IsZero(), strings.EqualFold(key, "metric"), strings.EqualFold(key, "notation"):
		return passage{role: decoration, end: end}
	case !isBoard && !isRecords && !r.holdsBoard(value.Raw):
		return passage{remark, end, fmt.Errorf("%s is skipped, since it holds no board", spelling.Quote(key))}
	}
	r.fields.id = key
	return passage{role: decoration, end: from}
}
