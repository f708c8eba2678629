package lookup_test

import (
	"errors"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

// naiveProof is Verify's twin. It goes board by board, through the Frame that lookups use.
func naiveProof(entries *store.Table) bool {
	frame := dense.NewFrame(entries.Goal())
	for index := range entries.Layout().Len() {
		b := frame.Board(index)
		// With this, the indexes are as many different solvable boards as there are.
		if back, solvable := frame.Index(b); back != index || !solvable {
			return false
		}
		distance, d, _ := entries.At(index)
		least, afterBest := math.MaxInt, math.MaxInt
		for slide, next := range slides(b, entries.Metric()) {
			nextIndex, _ := frame.Index(next)
			after, _, _ := entries.At(nextIndex)
			least = min(least, after)
			if slide[0] == frame.Move(d) {
				afterBest = min(afterBest, after)
			}
		}
		if b == entries.Goal() && distance != 0 || b != entries.Goal() && (distance != least+1 || afterBest != least) {
			return false
		}
	}
	return true
}

// changed returns a copy of a table, in a metric, with its entries changed.
func changed(right *store.Table, metric board.Metric, change func(uint64, int, dense.Direction) (int, dense.Direction)) *store.Table {
	builder, blockLen := must(store.NewBuilder(right.Goal(), metric)), store.BlockLen(right.Layout())
	for index := range int(right.Layout().Len()) {
		distance, d, _ := right.At(uint64(index))
		distance, d = change(uint64(index), distance, d)
		var best [dense.Directions]uint64
		best[d] = 1 << (index % blockLen % 64)
		builder.Set(index/blockLen, index%blockLen/64, distance, &best)
	}
	return builder.Table()
}

// withWrongEntry adds to one entry's distance, in the least steps that its metric's
// encoding has, and turns its direction.
func withWrongEntry(right *store.Table, victim uint64, steps int, turn dense.Direction) *store.Table {
	if right.Metric() == board.SingleTile {
		steps *= 2
	}
	return changed(right, right.Metric(), func(index uint64, distance int, d dense.Direction) (int, dense.Direction) {
		if index == victim {
			return max(distance+steps, 0), d ^ turn
		}
		return distance, d
	})
}

func generated(t testing.TB, goal string, metric board.Metric) *store.Table {
	return must(generator.Generate(t.Context(), board.MustParse(goal), metric, nil))
}

func TestVerifyAgreesWithItsTwinOnEveryChangeToAnEntry(t *testing.T) {
	for _, metric := range metrics {
		for _, goal := range []string{"1 2/3 0", "4 0 2/1 5 3"} {
			right, sound := generated(t, goal, metric), 0
			for victim := range right.Layout().Len() {
				for i := range 3 * int(dense.Directions) {
					entries := withWrongEntry(right, victim, i%3-1, dense.Direction(i/3))
					_, err := lookup.TableOf(entries).Solver().Verify(t.Context(), nil)
					if want := naiveProof(entries); (err == nil) != want || !want && !errors.Is(err, lookup.ErrCorrupt) {
						t.Fatalf("%s, %v, entry %d, change %d: %v", goal, metric, victim, i, err)
					} else if want {
						sound++
					}
				}
			}
			// One change is none, and some only choose another best move.
			if n := int(right.Layout().Len()); sound < n || sound > 2*n {
				t.Errorf("%s, %v: %d changed tables are sound", goal, metric, sound)
			}
		}
	}
}

func TestVerifyReachesEveryCellAndBlock(t *testing.T) {
	for _, metric := range metrics {
		// 2x5 has several blocks to a cell, and 3x3 a cell on no edge.
		for goal, victims := range map[string][]uint64{
			"1 2 3 4 5/6 7 0 8 9": {20159, 10*181440 - 1},
			"102345678":           {0, 20160 + 1, 2*20160 + 2, 3*20160 + 3, 4*20160 + 4, 5*20160 + 5, 6*20160 + 6, 7*20160 + 7, 9*20160 - 1},
		} {
			right := generated(t, goal, metric)
			if _, err := lookup.TableOf(right).Solver().Verify(t.Context(), nil); err != nil || len(goal) == 9 && !naiveProof(right) {
				t.Errorf("%s, %v: a right table fails (%v)", goal, metric, err)
			}
			for _, victim := range victims {
				_, err := lookup.TableOf(withWrongEntry(right, victim, 1, 0)).Solver().Verify(t.Context(), nil)
				if !errors.Is(err, lookup.ErrCorrupt) {
					t.Errorf("%s, %v, entry %d: %v", goal, metric, victim, err)
				}
			}
		}
	}
}

// In these tables every move leads one closer, so only the rest of the proof can tell.
func TestVerifyRefusesConsistentLies(t *testing.T) {
	single, ring := generated(t, "1 2 3/4 5 0", board.SingleTile), generated(t, "1 2/3 0", board.SingleTile)
	longWayRound := map[uint64][2]int{} // 2x2 is a ring of 12 boards
	for at, d := ring.Layout().Goal(), 1; d < 12; d++ {
		step := []dense.Direction{dense.Right, dense.Up, dense.Left, dense.Down}[d%4]
		at, _ = ring.Layout().Step(at, step)
		longWayRound[at] = [2]int{d, int(step.Opposite())}
	}
	for name, entries := range map[string]*store.Table{
		"all too far":      changed(single, board.SingleTile, func(_ uint64, distance int, d dense.Direction) (int, dense.Direction) { return distance + 2, d }),
		"the other metric": changed(single, board.MultiTile, func(_ uint64, distance int, d dense.Direction) (int, dense.Direction) { return distance, d }),
		"the long way round": changed(ring, board.SingleTile, func(index uint64, _ int, _ dense.Direction) (int, dense.Direction) {
			return longWayRound[index][0], dense.Direction(longWayRound[index][1])
		}),
	} {
		_, err := lookup.TableOf(entries).Solver().Verify(t.Context(), nil)
		if !errors.Is(err, lookup.ErrCorrupt) || strings.Contains(err.Error(), "lead one closer") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOneWrongEntryIsFoundAndNeverBelieved(t *testing.T) {
	for _, metric := range metrics {
		right, path := generated(t, "123456780", metric), filepath.Join(t.TempDir(), "wrong.db")
		for _, c := range []struct {
			name, victim string
			steps        int
			turn         dense.Direction
		}{
			{"too far", "867254301", 1, 0}, {"too near", "182043765", -1, 0}, {"a false goal", "123456078", -1, 0},
			{"the goal", "123456780", 1, 0}, {"a wasted move", "123405786", 0, 1}, {"an illegal move", "123456078", 0, 1},
		} {
			victim := board.MustParse(c.victim)
			index, _ := dense.NewFrame(right.Goal()).Index(victim)
			if err := withWrongEntry(right, index, c.steps, c.turn).Save(t.Context(), path, right.Goal(), nil); err != nil {
				t.Fatal(err)
			}
			table := must(lookup.Open(path))
			_, err := table.Solver().Verify(t.Context(), nil)
			if !errors.Is(err, lookup.ErrCorrupt) || !strings.Contains(err.Error(), "wrong.db") {
				t.Errorf("%v, %s: Verify gave %v", metric, c.name, err)
			}
			for range 6000 { // past the point where shortcuts are made
				if moves, err := table.Solve(victim); !errors.Is(err, lookup.ErrCorrupt) {
					t.Fatalf("%v, %s: Solve gave %v, %v", metric, c.name, moves, err)
				}
			}
		}
	}
}

// BenchmarkVerify has a target: at most 5 times as long as generating the file.
func BenchmarkVerify(b *testing.B) {
	for _, metric := range metrics {
		for _, size := range []string{"3x4", "2x6"} {
			b.Run(size+"-"+metric.String(), func(b *testing.B) {
				path, start := filepath.Join(b.TempDir(), "table.db"), time.Now()
				if err := solverIn(goalOf(size, "standard"), metric).Save(b.Context(), path, nil); err != nil {
					b.Fatal(err)
				}
				generating, table := time.Since(start), must(lookup.Open(path))
				defer table.Close()
				for b.Loop() {
					if _, err := table.Solver().Verify(b.Context(), nil); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(generating), "of-generate")
			})
		}
	}
}
