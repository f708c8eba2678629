//go:build !wasm

package builtin

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
	"github.com/slidedb/slidedb/store/blockfile"
)

var unpack = flag.Bool("unpack", false, "write the entries anew from the files of package data")

func TestEntriesAreThoseOfTheFiles(t *testing.T) {
	for _, name := range []string{"corner", "edge", "centre"} {
		f, err := blockfile.Open("../../../data/" + name + ".db")
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		layout := dense.NewFrame(board.MustParse(f.Header("goal"))).Layout()
		var want []byte
		for n := range int(layout.Len()) / store.BlockLen(layout) {
			block, err := f.Decode(n, store.BlockLen(layout))
			if want = append(want, block...); err != nil {
				t.Fatal(err)
			}
		}
		if *unpack {
			if err := os.WriteFile(name+".bin", want, 0o644); err != nil {
				t.Fatal(err)
			}
		} else if !bytes.Equal(Entries(layout), want) {
			t.Errorf("%s.bin is stale: run make data", name)
		}
	}
}
