package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

const benchBoards = 181440

// benchFile writes a line for every solvable board, in random order.
func benchFile(b *testing.B, header string, line func(board.Board, board.Moves) string) string {
	table, err := lookup.New(board.MustParse("123456780"))
	if err != nil {
		b.Fatal(err)
	}
	boards, err := table.Solver().Sample(b.Context(), lookup.SampleOptions{Count: benchBoards})
	if err != nil {
		b.Fatal(err)
	}
	text := []byte(header)
	for _, start := range boards {
		moves, _ := table.Solve(start)
		text = append(append(text, line(start, moves)...), '\n')
	}
	path := filepath.Join(b.TempDir(), "input")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// benchCommand times a command, and returns the nanoseconds that it takes for each of n boards.
func benchCommand(b *testing.B, n int, arguments ...string) float64 {
	for b.Loop() {
		if status := run(arguments); status != 0 {
			b.Fatal("exit status", status)
		}
	}
	return perBoard(b, n)
}

func perBoard(b *testing.B, n int) float64 {
	each := float64(b.Elapsed()) / float64(b.N) / float64(n)
	b.ReportMetric(each, "ns/board")
	return each
}

func BenchmarkSolveFile(b *testing.B) {
	path := benchFile(b, "", func(start board.Board, _ board.Moves) string { return start.String() })
	var naiveCost float64
	b.Run("naive", func(b *testing.B) {
		for b.Loop() {
			in, err := os.Open(path)
			if err != nil {
				b.Fatal(err)
			}
			var text []byte
			for lines := bufio.NewScanner(in); lines.Scan(); {
				moves, _ := lookup.Solve(board.MustParse(lines.Text()))
				text = fmt.Appendln(text[:0], moves)
			}
			in.Close()
		}
		naiveCost = perBoard(b, benchBoards)
	})
	b.Run("idastar", func(b *testing.B) {
		benchCommand(b, benchBoards, "search", "--algorithm", "idastar", "-i", path, "--format", "moves", "-o", os.DevNull)
	})
	for _, format := range []string{"moves", "csv", "jsonl"} {
		b.Run(format, func(b *testing.B) {
			b.ReportMetric(naiveCost/benchCommand(b, benchBoards, "solve", "-i", path, "--format", format, "-o", os.DevNull), "x-naive")
		})
	}
}

// BenchmarkValidateAnswers has a target: at most 1,000 ns a board, reading included.
func BenchmarkValidateAnswers(b *testing.B) {
	answers := func(header, format string) string {
		return benchFile(b, header, func(start board.Board, moves board.Moves) string { return fmt.Sprintf(format, start, moves) })
	}
	paths := map[string]string{"csv": answers("board,answer\n", "%v,%v"), "jsonl": answers("", `{"board": "%v", "answer": "%v"}`)}
	var naiveCost float64
	b.Run("naive", func(b *testing.B) {
		for b.Loop() {
			gradeNaively(b, paths["jsonl"])
		}
		naiveCost = perBoard(b, benchBoards)
	})
	for _, format := range []string{"csv", "jsonl"} {
		b.Run(format, func(b *testing.B) {
			b.ReportMetric(naiveCost/benchCommand(b, benchBoards, "validate", "answers", paths[format], "-o", os.DevNull), "x-naive")
		})
	}
}

// gradeNaively decodes each record with the standard library, and grades it on one core.
func gradeNaively(b *testing.B, path string) {
	text, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	table, _ := lookup.New(board.MustParse("123456780"))
	for line := range bytes.Lines(text) {
		var record struct {
			Board  board.Board
			Answer string
		}
		if err := json.Unmarshal(line, &record); err != nil {
			b.Fatal(err)
		}
		if result, err := (validate.Grader{}).Grade(b.Context(), table, record.Board, record.Answer); !result.Passed {
			b.Fatal(result.Detail, err)
		}
	}
}

// BenchmarkValidateSolver has a target: under a second, of which the solver takes a little.
func BenchmarkValidateSolver(b *testing.B) {
	benchCommand(b, 2*benchBoards, "validate", "solver", "--batch", "--all", "-o", os.DevNull, "--", "slidedb", "solve", "--format", "moves")
}
