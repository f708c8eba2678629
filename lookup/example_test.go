package lookup_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func Example() {
	moves, err := lookup.Solve(board.MustParse("1 2 3/4 5 6/0 7 8"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(moves), moves)
	// Output: 2 RR
}

func ExampleNew() {
	b := board.MustParse("[[2,8,3],[1,6,4],[7,0,5]]")
	for _, goal := range []board.Board{b.Size().Standard(), b.Size().Spiral()} {
		table, err := lookup.New(goal)
		if err != nil {
			log.Fatal(err)
		}
		if moves, err := table.Solve(b); errors.Is(err, lookup.ErrUnsolvable) {
			fmt.Println(goal, "is out of reach")
		} else {
			fmt.Println(goal, "takes", moves)
		}
	}
	// Output:
	// 1 2 3/4 5 6/7 8 0 is out of reach
	// 1 2 3/8 0 4/7 6 5 takes UULDR
}

func ExampleTable_AppendSolution() {
	table, err := lookup.New(board.MustParse("123456780"))
	if err != nil {
		log.Fatal(err)
	}
	var moves board.Moves // reused, so that the loop stops allocating
	for _, text := range []string{"867254301", "724506831"} {
		if moves, err = table.AppendSolution(moves[:0], board.MustParse(text)); err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(moves))
	}
	// Output:
	// 31
	// 20
}

func ExampleSolver_Sample() {
	table, err := lookup.New(board.MustParse("123456780"))
	if err != nil {
		log.Fatal(err)
	}
	_, err = table.Solver().Sample(context.Background(), lookup.SampleOptions{Count: 3, Distance: &lookup.Range{Min: 31, Max: 31}})
	fmt.Println(err)
	// Output: cannot draw 3: only 2 boards are at distance 31
}
