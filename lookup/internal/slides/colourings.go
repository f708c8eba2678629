package slides

import (
	"context"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// The colourings of 4x4, by the row of the goal's blank. They were chosen by counting nodes.
// A good one has compact colours, and is unlike its mirror image, which is the second view.
var (
	smallColourings = map[int]string{3: "aaab/aAbb/BAAb/BBA", 2: "aaab/aAbb/AAb/BBBA"}
	largeColourings = map[int]string{3: "aabb/acbA/BcAA/BBA", 2: "aabb/acbA/cAA/BBBA"}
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
