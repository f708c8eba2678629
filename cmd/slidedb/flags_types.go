package main

import (
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/lookup"
)

func complete(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// parsed is a flag whose type reads its own text.
type parsed struct {
	value             encoding.TextUnmarshaler
	placeholder, text string
}

func parsedFlag(cmd *cobra.Command, value encoding.TextUnmarshaler, name, placeholder, usage string) {
	cmd.Flags().Var(&parsed{value: value, placeholder: placeholder}, name, usage)
}

func (p *parsed) Set(text string) error {
	p.text = text
	return p.value.UnmarshalText([]byte(text))
}

func (p *parsed) Type() string { return p.placeholder }

// String returns "" until the flag is given, so that the help shows no default.
func (p *parsed) String() string { return p.text }

// number is a flag that reads decimal only: to the library's own, 010 is eight.
type number[T int | uint64] struct{ value *T }

func numberFlag[T int | uint64](cmd *cobra.Command, value *T, name string, otherwise T, usage string) {
	*value = otherwise
	cmd.Flags().Var(number[T]{value}, name, usage)
}

func (n number[T]) Type() string   { return "N" }
func (n number[T]) String() string { return fmt.Sprint(*n.value) }

func (n number[T]) Set(text string) error {
	value, err := strconv.ParseUint(strings.ReplaceAll(strings.TrimSpace(text), "_", ""), 10, 64)
	*n.value = T(value)
	if errors.Is(err, strconv.ErrRange) || *n.value < 0 {
		return errors.New("it is too large")
	} else if err != nil {
		return errors.New("it must be a whole number, 0 or more")
	}
	return nil
}

// optional is a flag whose value is nil unless it is given.
type optional[T any, P textual[T]] struct {
	value       **T
	placeholder string
}

type textual[T any] interface {
	*T
	encoding.TextUnmarshaler
}

func optionalFlag[T any, P textual[T]](cmd *cobra.Command, value **T, name, placeholder, usage string) {
	cmd.Flags().Var(optional[T, P]{value, placeholder}, name, usage)
}

func (o optional[T, P]) Type() string { return o.placeholder }

func (o optional[T, P]) String() string {
	if *o.value == nil {
		return ""
	}
	return fmt.Sprint(**o.value)
}

func (o optional[T, P]) Set(text string) error {
	*o.value = new(T)
	return P(*o.value).UnmarshalText([]byte(text))
}

func distanceFlag(cmd *cobra.Command, distance **lookup.Range, usage string) {
	optionalFlag(cmd, distance, "distance", "A..B", usage)
}

// enum is a flag that takes one of a few words.
type enum[T ~string] struct {
	value   *T
	choices []T
}

func enumFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices []T) {
	cmd.Flags().Var(enum[T]{value, choices}, name, usage+strings.Join(words(choices), ", "))
	complete(cmd, name, words(choices)...)
}

func (e enum[T]) Type() string   { return "NAME" }
func (e enum[T]) String() string { return string(*e.value) }

func (e enum[T]) Set(text string) (err error) {
	*e.value, err = choose(text, e.choices)
	return err
}

func choose[T ~string](text string, choices []T) (T, error) {
	word := T(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "_", "-"))
	if !slices.Contains(choices, word) {
		return "", fmt.Errorf("choose from %s", strings.Join(words(choices), ", "))
	}
	return word, nil
}

// chooseAll reads the words of a list flag, less any repeats.
func chooseAll[T ~string](flag string, texts []string, choices []T) (chosen []T, err error) {
	if len(texts) == 0 {
		texts = []string{""}
	}
	for _, text := range texts {
		word, err := choose(text, choices)
		if err != nil {
			return nil, fmt.Errorf("%q in --%s: %w", text, flag, err)
		}
		if !slices.Contains(chosen, word) {
			chosen = append(chosen, word)
		}
	}
	return chosen, nil
}

func words[T ~string](choices []T) (texts []string) {
	for _, choice := range choices {
		texts = append(texts, string(choice))
	}
	return texts
}

// noArguments is cobra.NoArgs with a message that fits.
func noArguments(cmd *cobra.Command, arguments []string) error {
	if len(arguments) > 0 {
		return fmt.Errorf("%s takes only flags, not %q (see %s --help)", cmd.Name(), arguments[0], cmd.CommandPath())
	}
	return nil
}
