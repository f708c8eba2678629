//go:build !wasm

package complete

import (
	"path/filepath"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

func TestThreeByThreeIsReadFromTheFilesOfData(t *testing.T) {
	for goal, want := range map[string]string{"123456780": "data/corner.db", "123045678": "data/edge.db", "123804765": "data/centre.db"} {
		table, err := Small(board.MustParse(goal), board.SingleTile)
		if err != nil || table.Name() != want {
			t.Errorf("the goal %s is not answered from %s (%v)", goal, want, err)
		}
	}
}

func TestWithNoTemporaryDirectoryItIsGenerated(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, missing)
	}
	entries, err := loadSmall(dense.NewFrame(board.MustParse("123456780")), board.SingleTile)
	if err != nil {
		t.Fatal(err)
	}
	if distance, err := NewTable(entries).Distance(board.MustParse("867254301")); distance != 31 || entries.Name() != "the 3x3 table" {
		t.Errorf("%s gives the distance %d (%v)", entries.Name(), distance, err)
	}
}
