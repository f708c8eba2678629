package graders_test

import (
	"errors"
	"net/url"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/graders"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func parse(t *testing.T, query string) (validate.Grader, error) {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return graders.New(values.Get)
}

func TestEachOptionSetsItsField(t *testing.T) {
	for query, want := range map[string]validate.Grader{
		"":                                 {},
		"strict=false&illegal_moves=fail":  {},
		"notation=cell&illegal_moves=skip": {Notation: board.CellNotation, SkipIllegal: true},
		"move_words=N, S, W, E&strict=1":   {MoveWords: validate.MoveWords{"N", "S", "W", "E"}, Strict: true},
		"allow_suboptimal=true":            {AllowSuboptimal: true},
		"require_moves=true":               {RequireMoves: true},
	} {
		if got, err := parse(t, query); err != nil || got != want {
			t.Errorf("%s: %+v, %v", query, got, err)
		}
	}
	got, err := parse(t, "answer_regex=a(.)&all_matches=true")
	if err != nil || got.Pattern.String() != "a(.)" || !got.AllMatches {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAnErrorNamesItsOption(t *testing.T) {
	for query, want := range map[string]string{
		"notation=chess":                     "notation",
		"move_words=N,S,W":                   "move_words",
		"move_words=N,S,W,n":                 "move_words",
		"move_words=go up,S,W,E":             "move_words",
		"move_words=N,S,W,E&notation=number": "move_words",
		"illegal_moves=ignore":               "illegal_moves",
		"answer_regex=(":                     "answer_regex",
		"all_matches=true":                   "all_matches",
		"strict=perhaps":                     "strict",
	} {
		_, err := parse(t, query)
		if failure, ok := errors.AsType[*graders.Error](err); !ok || failure.Option != want {
			t.Errorf("%s: %v", query, err)
		}
	}
}
