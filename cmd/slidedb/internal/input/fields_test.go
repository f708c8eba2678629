package input

import (
	"errors"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func TestAnotherEncodingIsAnErrorOnlyInAFieldThatIsUsed(t *testing.T) {
	for _, text := range []string{
		"id,name,board\n7,M\xfcller,1230\n", "\ufeffid,name,board\n7,\"M\xfcller\",1230\n", `{"id": 7, "name": "M` + "\xfc" + `ller\t", "board": 1230}`,
	} {
		s := &Source{Reader: board.NewReader(strings.NewReader(text))}
		record, err := s.Reader.Read()
		id, _, idErr := s.Field("id")
		if err = errors.Join(err, record.Err, idErr); err != nil || id != "7" {
			t.Errorf("%q: the id is %q, %v", text, id, err)
		}
		if name, _, err := s.Field("name"); !errors.Is(err, ErrNotUTF8) {
			t.Errorf("%q: the name is %q, %v", text, name, err)
		}
	}
}
