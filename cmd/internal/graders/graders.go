// Package graders makes a validate.Grader from options given by name, so that the command, the
// API and the packages take the same ones.
package graders

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/slidedb/slidedb/lookup/validate"
)

// An Option is one setting of a Grader.
type Option struct {
	Name     string // as a field is named; a flag has hyphens for the underscores
	IsSwitch bool   // whether its value is true or false
	set      func(g *validate.Grader, value string) error
}

// Options lists every option of grading.
func Options() []Option {
	return []Option{
		{Name: "notation", set: func(g *validate.Grader, value string) error { return g.Notation.UnmarshalText([]byte(value)) }},
		{Name: "move_words", set: func(g *validate.Grader, value string) error { return g.MoveWords.UnmarshalText([]byte(value)) }},
		{Name: "illegal_moves", set: setIllegalMoves},
		{Name: "answer_regex", set: setPattern},
		switchOption("all_matches", func(g *validate.Grader) *bool { return &g.AllMatches }),
		switchOption("allow_suboptimal", func(g *validate.Grader) *bool { return &g.AllowSuboptimal }),
		switchOption("require_moves", func(g *validate.Grader) *bool { return &g.RequireMoves }),
		switchOption("strict", func(g *validate.Grader) *bool { return &g.Strict }),
	}
}

// An Error says which option is wrong. Its cause names no flag.
type Error struct {
	Option string // its Name
	Err    error
}

func (e *Error) Error() string { return e.Option + ": " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// New returns the Grader of the options that value gives, as url.Values.Get would: an option
// whose value is empty keeps its default. It fails with an *Error.
func New(value func(name string) string) (validate.Grader, error) {
	var g validate.Grader
	for _, option := range Options() {
		text := value(option.Name)
		if text == "" {
			continue
		}
		if err := option.set(&g, text); err != nil {
			return g, &Error{option.Name, err}
		}
	}
	switch {
	case g.AllMatches && g.Pattern == nil:
		return g, &Error{"all_matches", errors.New("it joins the matches of an answer regex, but none is given")}
	case g.MoveWords != validate.MoveWords{} && !g.Notation.HasLetters():
		return g, &Error{"move_words", fmt.Errorf("they stand for directions, but the %v notation has none", g.Notation)}
	}
	return g, nil
}

func switchOption(name string, field func(*validate.Grader) *bool) Option {
	return Option{Name: name, IsSwitch: true, set: func(g *validate.Grader, value string) error {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%.40q is neither true nor false", value)
		}
		*field(g) = on
		return nil
	}}
}

func setIllegalMoves(g *validate.Grader, value string) error {
	if value != "fail" && value != "skip" {
		return fmt.Errorf("%.40q is not a way to treat illegal moves: choose fail or skip", value)
	}
	g.SkipIllegal = value == "skip"
	return nil
}

func setPattern(g *validate.Grader, value string) (err error) {
	g.Pattern, err = regexp.Compile(value)
	return err
}
