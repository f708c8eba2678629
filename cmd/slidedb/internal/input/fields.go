package input

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slidedb/slidedb/cmd/internal/record"
)

// ErrNotUTF8 is wrapped by the error for a field in another encoding.
var ErrNotUTF8 = errors.New("is not UTF-8: save the file as UTF-8")

// Field returns a copy of a field of the current record, and false if that is null or missing.
// Text that is not UTF-8 is an error, which does not name the file or the line.
func (s *Source) Field(name string) (text string, given bool, err error) {
	text, given = s.Reader.Field(name)
	if !utf8.ValidString(text) {
		return "", given, fmt.Errorf("the field %q, which holds %.40q, %w", name, text, ErrNotUTF8)
	}
	return strings.Clone(text), given, nil
}

// chooseKept takes the names of the fields to keep. A record's goal, metric and notation are carried
// over anyway, so to name one only makes sure of its column.
func (s *Source) chooseKept(names []string) error {
	seen := map[string]bool{}
	for _, name := range names {
		name = strings.TrimSpace(name)
		lower := strings.ToLower(name)
		switch meaning := record.MeaningAmong([]string{lower}); {
		case name == "":
			return errors.New("a field to keep has no name")
		case seen[lower]:
			return fmt.Errorf("the field %q is listed twice to be kept", name)
		case meaning != record.Meaning{}:
			s.Forced = s.Forced.Or(meaning)
		default:
			s.Keep = append(s.Keep, name)
		}
		seen[lower] = true
	}
	return nil
}

// keep gives the item its kept fields. It fails as soon as it is plain that the file lacks one.
func (s *Source) keep(it *Item) error {
	it.Kept = make(record.Kept, len(s.Keep))
	names := s.Reader.FieldNames()
	for i, name := range s.Keep {
		text, given, err := s.Field(name)
		if it.Err == nil {
			it.Err = err
		}
		isJSON := s.Reader.FieldIsJSON(name) || s.Metadata.isNumber(name)
		it.Kept[i] = record.Value{Text: text, Null: !given, Literal: isJSON}
		s.file.hasKept[i] = s.file.hasKept[i] || s.Reader.HasField(name)
	}
	if s.file.names == nil && len(names) > 0 {
		s.file.names = slices.Clone(names)
	}
	if it.Err == nil && (names == nil || s.Reader.InTable()) { // a later object may yet have the field
		return s.missingField()
	}
	return nil
}

// missingField returns the error for a field to keep that no record of the file has had.
func (s *Source) missingField() error {
	const mostNames = 30
	i := slices.Index(s.file.hasKept, false)
	switch names := s.file.names; {
	case i < 0:
		return nil
	case names == nil:
		return fmt.Errorf("%s: found no header with a field %q to keep", s.File, s.Keep[i])
	default:
		return fmt.Errorf("%s: found no field %q to keep among %.200q", s.File, s.Keep[i], names[:min(len(names), mostNames)])
	}
}
