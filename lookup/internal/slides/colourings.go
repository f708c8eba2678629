package slides

import (
	"context"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// The colourings of 4x4, by the row of the goal's blank. They were chosen by counting nodes.
// A good one has compact colours, and few tiles that are alike both in it and in its mirror
// image, which is the second view. One that is its own mirror image is hundreds of times slower.
var (
	smallColourings = map[int]string{3: "AAAa/bbAa/bbBa/BBa", 2: "BBAA/BAAa/baa/bbba"}
	largeColourings = map[int]string{3: "AAAa/BAba/Bcbb/Bcc", 2: "BBaa/BAab/AAb/ccAb"}
)

// colouringsOf returns those for the tables of a 4x4 layout.
func colouringsOf(layout symmetry.Layout, byRow map[int]string) (colourings []string) {
	for _, s := range shapesOf(layout) {
		colourings = append(colourings, byRow[s.goalRow])
	}
	return colourings
}

var small sync.Map // a layout to the function that returns its small tables

// smallTables returns the small tables of a 4x4 layout, which it builds once in a process.
func smallTables(layout symmetry.Layout) *Tables {
	once, _ := small.LoadOrStore(layout, sync.OnceValue(func() *Tables {
		t, err := build(context.Background(), layout, colouringsOf(layout, smallColourings), nil)
		if err != nil {
			panic(err) // the colourings are constants, and are tested
		}
		return t
	}))
	return once.(func() *Tables)()
}

// largeMegabytes is the size of each large table.
const largeMegabytes = 127
