package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkClass grades 200 Python functions that return at once, so that what it measures is
// the cost of starting them and of confining them.
func BenchmarkClass(b *testing.B) {
	const students = 200
	dir := b.TempDir()
	arguments := []string{"validate", "class", "--python", "{submission}:solve", "-o", filepath.Join(dir, "grades.csv")}
	for student := range students {
		path := filepath.Join(dir, fmt.Sprint("student", student, ".py"))
		if err := os.WriteFile(path, []byte("def solve(board): return 'R'"), 0o600); err != nil {
			b.Fatal(err)
		}
		arguments = append(arguments, path)
	}
	for _, flag := range []string{"--unconfined=true", "--unconfined=false"} {
		b.Run(flag[2:], func(b *testing.B) {
			for b.Loop() {
				if status := run(append(arguments, flag)); status != int(foundFault) {
					b.Fatal("exit status", status)
				}
			}
		})
	}
}
