package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/perm/board"
)

// A neededField is the field that each record must have beside its board. It tells a file
// that lacks the field from one whose first few records do.
type neededField struct {
	name, boardName, flag string

	seen    bool
	missing error // until it is seen
}

// addFlags adds --board-column, and the flag that names the field which holds this.
func (f *neededField) addFlags(cmd *cobra.Command, holds string) {
	f.flag = holds + "-column"
	cmd.Flags().StringVar(&f.boardName, "board-column", "board", "the `NAME` of the field that holds the board")
	cmd.Flags().StringVar(&f.name, f.flag, holds, "the `NAME` of the field that holds the "+holds)
}

// prepare tells a reader the names, which also serve a table that has no header.
func (f *neededField) prepare(r *board.Reader) {
	r.BoardField, r.Columns = f.boardName, []string{f.boardName, f.name}
}

// look returns an error once the current record shows that the whole file lacks the field.
func (f *neededField) look(in *input.Source, it input.Item) error {
	const patience = 100 // records
	switch names := in.Reader.FieldNames(); {
	case f.seen || names != nil && len(names) == 0:
		return nil
	case slices.ContainsFunc(names, func(have string) bool { return strings.EqualFold(have, f.name) }):
		f.seen, f.missing = true, nil
		return nil
	case names == nil:
		return fmt.Errorf("%s: found no header with the fields %q and %q; --board-column and --%s name others", in.File, f.boardName, f.name, f.flag)
	case f.missing == nil:
		f.missing = fmt.Errorf("%s:%d: found no field %q among %.200q; --board-column and --%s name others", in.File, it.Line, f.name, names, f.flag)
	}
	if it.Err != nil || in.Record >= patience {
		return f.missing
	}
	return nil
}
