package records

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// What is in this file is not read. It is recognised only so that the error can name the cause.

const formats = "write the boards as plain text, CSV or JSON"

// otherFormats has a group, named for it, for how each begins.
var otherFormats = regexp.MustCompile(`(?i)^(?:\s*;.*\n)*\s*(?:(?P<PDDL>\(\s*define\b)|(?P<HTML><!doctype html|<html|<table)|` +
	`(?P<XML><[?!]|<[a-z][\w:-]*[^<]*>\s*<)|(?P<PDF>%PDF)|(?P<RTF>{\\rtf)|(?P<LaTeX>\\documentclass|\\begin{))`)

// otherFormat returns the error for a file that begins as another format does, or nil.
func (r *Reader) otherFormat() error {
	r.lineEnd(0)
	for i, group := range otherFormats.FindSubmatch(r.rest[:min(len(r.rest), maxHeading)]) {
		if i > 0 && group != nil {
			return fmt.Errorf("this is %s, a format that is not read: %s", otherFormats.SubexpNames()[i], formats)
		}
	}
	return nil
}

var (
	pythonDict   = regexp.MustCompile(`{'.*':`)
	strangeLabel = regexp.MustCompile(`^(\pL[^:]*:|\pL[^\s,;]*)`)
)

// nameCause improves on an error that says why some lines are no board.
func (r *Reader) nameCause(text []byte, err error) error {
	const advice = `part the columns with commas or tabs, not spaces, below a header with "board"`
	start := text[:min(len(text), maxLabel)]
	if pythonDict.Match(start) {
		return errors.New("this is a Python dict, and not JSON: write it with json.dumps")
	}
	if words := strangeLabel.Find(start); words != nil && r.isWholeBoard(text[len(words):]) { // which could name a goal as well as a start
		label := spelling.Quote(string(bytes.TrimSuffix(words, []byte(":"))))
		return fmt.Errorf("%s is not a tile or a known label: write Start: or Goal:, or %s", label, advice)
	}
	if errors.Is(err, spelling.ErrCrowded) && !r.alone {
		return fmt.Errorf("%w, or %s", err, advice)
	}
	return err
}

// strangeHeader reports a first line that has a name for each field of the row below it, but none
// that is known. If that row is just the cells of a board, the names are only a heading.
func (r *Reader) strangeHeader() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	next, more := r.contentFrom(end+1, false)
	if r.records > 0 || !more || !r.isHeading(line) {
		return passage{}, false
	}
	row, _ := r.lineFrom(next)
	for _, delimiter := range []byte(delimiters) {
		names, values := r.splitter.names(r.rest[:end], delimiter), r.splitter.names(row, delimiter)
		hasBoard := slices.ContainsFunc(values, r.isBoardLike) || len(values) > 9 && !r.readsAsBoard(row)
		if len(names) > 1 && len(values) == len(names) && hasBoard {
			return passage{role: fatal, cause: r.noBoardField(names)}, true
		}
	}
	return passage{}, false
}

// sideBySide reports square grids that share their lines: they could be a list, a start and its
// goal, or the steps of a path. Such lines hold each tile as often as there are grids.
func (r *Reader) sideBySide() (_ passage, ok bool) {
	s := &r.scanner
	s.Reset(spelling.SmallTiles)
	from, more := 0, true
	for side := 1; more; side++ {
		line, end := r.lineFrom(from)
		if len(line) > shortText || s.Scan(arrows.ReplaceAll(line, []byte(" "))) != nil || s.Cells() < 2*side*side {
			break
		}
		if grids := s.Copies(side * side); side > 2 && grids > 1 {
			return r.fault(end+1, fmt.Errorf("found %d grids side by side: put each below the one before it", grids)), true
		}
		from, more = r.contentFrom(end+1, false)
	}
	return passage{}, false
}

var arrows = regexp.MustCompile(`[-=]+>|→|,,`)
