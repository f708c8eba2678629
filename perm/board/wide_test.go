package board_test

import (
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/slidedb/slidedb/perm/board"
)

// anyShape draws a board on either side of 16 cells, or a narrow one with a side past 64.
func anyShape(t *rapid.T) board.Board {
	sides := []int{rapid.IntRange(2, 5).Draw(t, "short"), rapid.OneOf(rapid.IntRange(2, 9), rapid.IntRange(62, 128)).Draw(t, "long")}
	sides = rapid.Permutation(sides).Draw(t, "sides")
	size, _ := board.NewSize(sides[0], sides[1])
	b, err := board.New(size, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)).Perm(size.Cells())...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func anyMoves(t *rapid.T) board.Moves {
	return rapid.SliceOfN(rapid.SampledFrom(board.Moves{board.Up, board.Down, board.Left, board.Right}), 0, 40).Draw(t, "moves")
}

func TestAnySizeFollowsTheNaiveRules(t *testing.T) {
	steps := map[board.Move][2]int{board.Up: {-1, 0}, board.Down: {1, 0}, board.Left: {0, -1}, board.Right: {0, 1}}
	rapid.Check(t, func(t *rapid.T) {
		start := anyShape(t)
		b, tiles, size, legal := start, start.Tiles(), start.Size(), board.Moves{}
		for _, m := range anyMoves(t) {
			blank := slices.Index(tiles, 0)
			row, column := blank/size.Columns()+steps[m][0], blank%size.Columns()+steps[m][1]
			want := row >= 0 && row < size.Rows() && column >= 0 && column < size.Columns()
			if want {
				tiles[blank], tiles[row*size.Columns()+column], legal = tiles[row*size.Columns()+column], 0, append(legal, m)
			}
			var ok bool
			if b, ok = b.Move(m); ok != want {
				t.Fatalf("%v from %v: legal is %t", m, b, ok)
			}
		}
		if same, _ := board.New(size, tiles...); b != same || b.Blank() != slices.Index(tiles, 0) || b.Parity() != start.Parity() {
			t.Fatalf("got %v, want %v", b, same)
		}
		if end, played := legal.Play(start); end != b || played != len(legal) {
			t.Fatalf("Play gives %v after %d moves", end, played)
		}
		for notation := range board.NumberNotation + 1 {
			for metric := range board.MultiTile + 1 {
				text := string(metric.Append(nil, notation, start, legal))
				if read, err := notation.Parse(start, text); err != nil || !slices.Equal(read, legal) {
					t.Fatalf("%v %v: %q reads as %v, %v", notation, metric, text, read, err)
				}
			}
		}
	})
}

func TestInversionsAndRanksAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyShape(t)
		if rapid.Bool().Draw(t, "early") {
			b = b.Size().Unrank(rapid.Uint64().Draw(t, "rank"))
		}
		tiles, rank := b.Tiles(), new(big.Int)
		var want, got [][2]int
		for i, tile := range tiles {
			digit := 0
			for _, later := range tiles[i+1:] {
				if later < tile {
					digit++
					if later != 0 {
						want = append(want, [2]int{tile, later})
					}
				}
			}
			rank.Add(rank.Mul(rank, big.NewInt(int64(len(tiles)-i))), big.NewInt(int64(digit)))
		}
		for larger, smaller := range b.Inversions() {
			got = append(got, [2]int{larger, smaller})
		}
		columns := b.Size().Columns()
		parity := (len(want) + b.Blank()/columns*(columns-1)) % 2
		if !slices.Equal(got, want) || b.InversionCount() != len(want) || b.Parity() != parity {
			t.Fatalf("%v: %d inversions and parity %d, want %d and %d", b, b.InversionCount(), b.Parity(), len(want), parity)
		}
		if rank.IsUint64() && (b.Rank() != rank.Uint64() || b.Size().Unrank(b.Rank()) != b) || !rank.IsUint64() && b.Rank() != math.MaxUint64 {
			t.Fatalf("%v: rank %d, want %v", b, b.Rank(), rank)
		}
	})
}

func TestLinearConflictOnLongLines(t *testing.T) {
	size, _ := board.NewSize(2, 128)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		tiles, order := size.Standard().Tiles(), random.Perm(128)
		rising := make([]int, 128) // the longest rising run that ends at each cell
		for cell, home := range order {
			tiles[cell], rising[cell] = home+1, 1
			for before := range cell {
				if order[before] < home {
					rising[cell] = max(rising[cell], rising[before]+1)
				}
			}
		}
		b, _ := board.New(size, tiles...)
		p := board.NewPuzzle(size.Standard())
		if got, want := p.LinearConflict(b), p.Manhattan(b)+2*(128-slices.Max(rising)); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestShuffleIsSolvableAndEven(t *testing.T) {
	p, random, counts := board.NewPuzzle(board.MustParse("1 2/3 0")), rand.New(rand.NewPCG(3, 4)), map[board.Board]int{}
	for range 12000 {
		counts[p.Shuffle(random)]++
	}
	for b, count := range counts {
		if !p.Solvable(b) || count < 880 || count > 1120 {
			t.Errorf("%v came %d times in 12,000", b, count)
		}
	}
	if b := p.Shuffle(nil); !p.Solvable(b) {
		t.Errorf("with no source of its own it deals %v", b)
	}
}

func TestSlide(t *testing.T) {
	b := board.MustParse("1 2 3/4 5 6/0 7 8")
	for cell, want := range map[int]string{8: "RR", 7: "R", 0: "UU", 3: "U", 4: "", 6: "", 9: "", -1: ""} {
		after, moves := b.Slide(cell)
		if end, _ := moves.Play(b); moves.String() != want || after != end {
			t.Errorf("cell %d: %v by %v, want %s", cell, after, moves, want)
		}
	}
}

func TestSwapOffTheBoardChangesNothing(t *testing.T) {
	b := board.MustParse("1 2 3/4 5 6/7 8 0")
	for _, cell := range []int{9, 16, -1} {
		if b.Swap(0, cell) != b || b.Swap(cell, 8) != b {
			t.Errorf("cell %d: got %v", cell, b.Swap(0, cell))
		}
	}
}

func TestASavedGameLoads(t *testing.T) {
	type game struct {
		Start board.Board
		Moves board.Moves
	}
	saved, loaded := game{board.MustParse("1 2 3/4 5 6/0 7 8"), board.Moves{board.Right, board.Up}}, game{}
	text, _ := json.Marshal(saved)
	if err := json.Unmarshal(text, &loaded); err != nil || loaded.Start != saved.Start || !slices.Equal(loaded.Moves, saved.Moves) {
		t.Errorf("%s loads as %v, %v", text, loaded, err)
	}
}

func TestMetricsCountAndWrite(t *testing.T) {
	moves, _ := board.ParseMoves("r2 Up, L2")
	start := board.MustParse("1 2 3/4 5 6/0 7 8")
	if single, multi := board.SingleTile.Length(moves), board.MultiTile.Length(moves); single != 5 || multi != 3 {
		t.Errorf("%v counts as %d and %d", moves, single, multi)
	}
	for notation, want := range []string{"R2UL2", "L2DR2", "8 6 4"} {
		if got := board.MultiTile.Append(nil, board.Notation(notation), start, moves); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	long, _ := board.ParseMoves("R9D10L127U")
	if string(board.MultiTile.Append([]byte("= "), board.TileNotation, start, long)) != "= L9U10R127D" {
		t.Error("long runs are miswritten")
	}
	for _, text := range []string{"RX", "2R", "R0", "R128", "R99999999999999999999", "é"} {
		if moves, err := board.ParseMoves(text); err == nil {
			t.Errorf("%q reads as %v", text, moves)
		}
	}
}
