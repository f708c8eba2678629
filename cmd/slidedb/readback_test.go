package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

// succeed runs slidedb and returns its stdout.
func succeed(t *testing.T, arguments ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "slidedb", arguments...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("slidedb %q: %v\n%s%s", arguments, err, out, &stderr)
	}
	return string(out)
}

// answersIn returns solve's record of each board of a file, given no flag that says what they mean.
func answersIn(t *testing.T, path string) []string {
	t.Helper()
	return slices.Sorted(strings.Lines(succeed(t, "solve", "-i", path, "--format", "jsonl")))
}

// randomPuzzle returns the flags of a small puzzle with any goal, metric and notation.
func randomPuzzle(random *rand.Rand) []string {
	size, _ := board.NewSize(2+random.IntN(2), 2+random.IntN(2))
	goals := append(size.NamedGoals(), size.Unrank(random.Uint64()))
	return []string{
		"--goal", goals[random.IntN(len(goals))].String(),
		"--metric", board.Metric(random.IntN(2)).String(),
		"--notation", board.Notations()[random.IntN(len(board.Notations()))].String(),
	}
}

func TestWhateverWeWriteReadsBackToTheSameAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 23))
	writers := map[string][]string{
		"solve":   {".csv", ".json", ".jsonl", ".parquet", ".csv.gz"},
		"sample":  {".csv", ".json", ".jsonl", ".parquet"},
		"export":  {".csv", ".tsv", ".jsonl", ".parquet"},
		"search":  {".csv", ".jsonl"},
		"explain": {".json"},
	}
	for round := range 6 {
		puzzle, dir := randomPuzzle(random), t.TempDir()
		t.Run(strings.Join(puzzle, " "), func(t *testing.T) {
			t.Parallel()
			draw := slices.Concat([]string{"sample", "--count", "2", "--distance", "3..5", "--seed", strconv.Itoa(round)}, puzzle)
			boards := filepath.Join(dir, "boards.txt")
			succeed(t, append(draw, "-o", boards)...)
			want := slices.Sorted(strings.Lines(succeed(t, slices.Concat([]string{"solve", "-i", boards, "--format", "jsonl"}, puzzle)...)))

			for command, extensions := range writers {
				arguments := slices.Concat([]string{command, "-i", boards}, puzzle)
				if command == "sample" {
					arguments = draw
				}
				for _, extension := range extensions {
					path := filepath.Join(dir, command+extension)
					succeed(t, slices.Concat(arguments, []string{"-o", path})...)
					if got := answersIn(t, path); !slices.Equal(got, want) {
						t.Errorf("%s reads back as\n%s, not as\n%s", filepath.Base(path), got, want)
					}
					if command == "solve" {
						succeed(t, "validate", "answers", path, "--answer-column", "solution")
					}
				}
			}

			table := filepath.Join(dir, "table.csv")
			succeed(t, slices.Concat([]string{"export", "--distance", "3..5", "-o", table}, puzzle)...)
			if got := answersIn(t, table); !slices.Contains(got, want[0]) {
				t.Errorf("a whole table reads back without %s", want[0])
			}
		})
	}
}

func TestRecordsOfMixedPuzzlesKeepTheirOwn(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(24, 24)), t.TempDir()
	mixed := `{"board": "123456078"}` + "\n"
	for seed := range 8 {
		mixed += succeed(t, append([]string{"sample", "--format", "jsonl", "--seed", strconv.Itoa(seed)}, randomPuzzle(random)...)...)
	}
	first := filepath.Join(dir, "mixed.jsonl")
	if err := os.WriteFile(first, []byte(mixed), 0o600); err != nil {
		t.Fatal(err)
	}
	want, from := answersIn(t, first), first
	for i, step := range []string{"solve .csv", "export .parquet", "export .tsv", "solve .parquet", "search .csv", "export .jsonl"} {
		command, extension, _ := strings.Cut(step, " ")
		to := filepath.Join(dir, fmt.Sprint(i, extension))
		succeed(t, command, "-i", from, "-o", to)
		if got := answersIn(t, to); !slices.Equal(got, want) {
			t.Fatalf("after %s the records are\n%s, not\n%s", step, got, want)
		}
		from = to
	}
}

func TestATextReportKeepsItsGoalAndMetric(t *testing.T) {
	report := filepath.Join(t.TempDir(), "report.txt")
	text := succeed(t, "solve", "120345678", "--goal", "blank-first", "--metric", "multi-tile", "--steps") + "\n" + succeed(t, "solve", "123456078")
	if err := os.WriteFile(report, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var got []struct{ Distance int }
	err := json.Unmarshal([]byte(succeed(t, "solve", "-i", report, "--format", "json")), &got)
	if err != nil || fmt.Sprint(got) != "[{1} {2}]" {
		t.Errorf("the distances are %v, %v", got, err)
	}
}
