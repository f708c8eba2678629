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

// A format is a way to print results.
type format string

const (
	textFormat  format = "text"
	jsonFormat  format = "json"
	jsonlFormat format = "jsonl"
	csvFormat   format = "csv"
	movesFormat format = "moves"
	junitFormat format = "junit"
)

func (a *app) goalFlags(cmd *cobra.Command) {
	cmd.Flags().Var(parsed{&a.size, "RxC"}, "size", "rows and columns, up to 12 cells (default: the board's, else 3x3)")
	cmd.Flags().StringVar(&a.goal, "goal", "", "the `GOAL`: standard (default), blank-first, spiral, or any board")
	complete(cmd, "size", "2x2", "2x3", "2x4", "2x5", "2x6", "3x2", "3x3", "3x4", "4x2", "4x3", "5x2", "6x2")
	complete(cmd, "goal", "standard", "blank-first", "spiral")
}

func (a *app) tableFlags(cmd *cobra.Command) {
	a.goalFlags(cmd)
	a.dbFlag(cmd)
}

func (a *app) dbFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.db, "db", "", "use this table `FILE`; its goal and size become the defaults")
}

func (a *app) notationFlag(cmd *cobra.Command) {
	cmd.Flags().Var(parsed{&a.notation, "NAME"}, "notation", "moves name where the blank goes (default), where the tile goes, or its number")
	complete(cmd, "notation", "blank", "tile", "number")
}

func (a *app) inputFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().StringArrayVarP(&a.inputs, "input", "i", nil, usage+" (repeatable; - is stdin)")
}

func (a *app) preloadFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.preload, "preload", false, "keep a 12-cell table in memory (240 MB), to answer many boards quickly")
}

func (a *app) outputFlag(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&a.output, "output", "o", "", "write to this `FILE`, whole or not at all")
}

// resultFlags adds -o, and --format with text and these others.
func (a *app) resultFlags(cmd *cobra.Command, others ...format) {
	a.format = textFormat
	enumFlag(cmd, &a.format, "format", "", append([]format{textFormat}, others...))
	a.outputFlag(cmd)
}

func complete(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// parsed is a flag whose type reads its own text. It shows no default in the help.
type parsed struct {
	value       encoding.TextUnmarshaler
	placeholder string
}

func (p parsed) Set(text string) error { return p.value.UnmarshalText([]byte(text)) }
func (p parsed) Type() string          { return p.placeholder }
func (p parsed) String() string        { return "" }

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
	if *n.value = T(value); errors.Is(err, strconv.ErrRange) || *n.value < 0 {
		return errors.New("it is too large")
	} else if err != nil {
		return errors.New("it must be a whole number, 0 or more")
	}
	return nil
}

// distanceFlag adds --distance. The function that it returns gives nil if it was not used.
func distanceFlag(cmd *cobra.Command, usage string) func() *lookup.Range {
	distance := new(lookup.Range)
	cmd.Flags().Var(parsed{distance, "A..B"}, "distance", usage)
	return func() *lookup.Range {
		if !cmd.Flags().Changed("distance") {
			return nil
		}
		return distance
	}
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
