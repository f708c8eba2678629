// Command fit trains the models of package large from nothing, and writes their files.
//
//	go run ./lookup/internal/large/fit [-rounds N] [-equations N] DIRECTORY [MODEL...]
//
// Without names it trains them all. Answers change with the models, so a model that is
// shipped is replaced only by one that is measured to be better.
package main

import (
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/large"
	"github.com/slidedb/slidedb/perm/board"
)

var models = map[string]large.Fit{
	"square":        {},
	"narrow":        {Narrow: true},
	"square-slides": {Metric: board.MultiTile},
}

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 20, "the number of rounds for each model")
	equations := flag.Int("equations", 30_000, "the number of equations in a round")
	flag.Parse()
	known := slices.Sorted(maps.Keys(models))
	if flag.NArg() == 0 || *rounds < 1 || *equations < 1 {
		log.Fatalf("usage: fit [-rounds N] [-equations N] DIRECTORY [MODEL...], with models from %v", known)
	}
	directory, names := flag.Arg(0), flag.Args()[1:]
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			log.Fatalf("%q is not a model: choose from %v", name, known)
		}
	}
	if err := os.MkdirAll(directory, 0o755); err != nil {
		log.Fatal(err)
	}
	for _, name := range names {
		fit := models[name]
		fit.Rounds, fit.Equations = *rounds, *equations
		fit.Played = func(round int, length float64) {
			log.Printf("%s, round %d: %.3f times the Manhattan distance", name, round+1, length)
		}
		file, err := fit.Run()
		if err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(directory, name+".bin"), file, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
