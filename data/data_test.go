package data_test

import (
	"testing"

	"github.com/slidedb/slidedb/data"
	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
)

// The entries are compared and not the bytes, which may change with zstd.
func TestFilesAreFresh(t *testing.T) {
	for goal, file := range map[string][]byte{"123456780": data.Corner, "102345678": data.Edge, "123804765": data.Centre} {
		stored, err := store.Load(goal, file)
		if err != nil || stored.Goal() != board.MustParse(goal) {
			t.Fatalf("the file for %s is wrong (%v): run make data", goal, err)
		}
		fresh, err := generator.Generate(t.Context(), stored.Goal(), board.SingleTile, nil)
		if err != nil {
			t.Fatal(err)
		}
		for index := range fresh.Layout().Len() {
			distance, best, err := stored.At(index)
			if wantDistance, wantBest, _ := fresh.At(index); err != nil || distance != wantDistance || best != wantBest {
				t.Fatalf("entry %d for %s is stale (%v): run make data", index, goal, err)
			}
		}
	}
}
