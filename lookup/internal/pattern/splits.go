package pattern

import (
	"context"
	"sync"
)

// A Tier is one of the two sets of tables that each layout has.
type Tier uint8

// The tiers.
const (
	Small Tier = iota // a few megabytes, built in hundredths of a second
	Large             // up to a few hundred, built in seconds, for a fortieth of the nodes
)

var smallTables sync.Map // Layout to func() *Tables

// SmallTables returns the Small tables of a layout, which are kept for the life of the program.
func SmallTables(layout Layout) *Tables {
	get, ok := smallTables.Load(layout)
	if !ok {
		get, _ = smallTables.LoadOrStore(layout, sync.OnceValue(func() *Tables {
			t, _ := Build(context.Background(), layout, Small, nil) // only a context could fail it
			return t
		}))
	}
	return get.(func() *Tables)()
}

// Megabytes returns the size of the Large tables of a layout.
func Megabytes(layout Layout) int {
	t, _ := newTables(layout, splitOf(layout, Large)) // a test tries every split
	return int(t.Entries() / 8e6)
}

// splitOf returns the patterns of a tier.
func splitOf(l Layout, tier Tier) string {
	split := []byte(map[string][2]string{
		"4x4": {"aabbaabbaabbcccc", "aaaaaaaabbbbbbbb"},
		"5x3": {"aaaaaabbbbbbccc", "aaaaaaaabbbbbbb"},
		"8x2": {"aaaaaabbbbbbcccc", "aaaaaaaabbbbbbbb"},
		"7x2": {"aaaaaabbbbbbcc", "aaaaaaaabbbbbb"},
		"4x3": {"aaaaaabbbbbb", "aaaaaabbbbbb"},
		"6x2": {"aaaaaabbbbbb", "aaaaaabbbbbb"},
	}[l.size.String()][tier])
	if c := split[l.home]; c != 'c' && split[len(split)-1] == 'c' && len(split) == 16 {
		for i := range split {
			if split[i] == 'c' {
				split[i] = c
				break
			}
		}
	}
	split[l.home] = '.'
	return string(split)
}
