//go:build linux && large

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Each toy writes to its home and its temporary folder, and then answers.
func TestLargeLanguagesRunConfinedWithNoFurtherFlag(t *testing.T) {
	const python = `import os, tempfile
def solve(board):
    open(os.path.expanduser("~/x"), "w").close(), tempfile.mkstemp()
    return "RR"
if __name__ == "__main__": print(solve(input()))`
	const golang = `package main
import ("fmt"; "os")
func main() {
	home, _ := os.UserHomeDir()
	if _, err := os.CreateTemp("", "x"); err == nil && os.WriteFile(home+"/x", nil, 0o600) == nil { fmt.Println("RR") }
}`
	const c = `#include <stdio.h>
#include <stdlib.h>
int main(void) { if (system("touch ~/x $TMPDIR/x") == 0) puts("RR"); }`
	const java = `import java.io.File;
public class Solver {
	public static void main(String[] arguments) throws Exception {
		File.createTempFile("toy", "");
		new File(System.getProperty("user.home"), "x").createNewFile();
		System.out.println("RR");
	}
}`
	const node = `const os = require("os");
for (const folder of [os.homedir(), os.tmpdir()]) require("fs").writeFileSync(folder + "/x", "");
console.log("RR");`

	venv := filepath.Join(t.TempDir(), "venv")
	for name, toy := range map[string]struct{ needs, file, source, build, run string }{
		"Python":     {"python3", "solver.py", python, "", "-- python3 solver.py"},
		"a function": {"python3", "solver.py", python, "", "--python solver.py:solve"},
		"a venv":     {"python3", "solver.py", python, "", "--python solver.py:solve --interpreter " + venv + "/bin/python"},
		"C":          {"cc", "solver.c", c, "cc -o solver *.c", "-- ./solver"},
		"Go":         {"go", "solver.go", golang, "", "-- go run solver.go"},
		"Java":       {"javac", "Solver.java", java, "javac *.java", "-- java Solver"},
		"Node":       {"node", "solver.js", node, "", "-- node solver.js"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(toy.needs); err != nil && os.Getenv("CI") != "" {
				t.Fatal(err)
			} else if err != nil {
				t.Skip(err)
			}
			if strings.Contains(toy.run, venv) {
				if said, err := exec.Command("python3", "-m", "venv", "--without-pip", venv).CombinedOutput(); err != nil {
					t.Fatalf("%v: %s", err, said)
				}
			}
			submission := t.TempDir()
			if err := os.WriteFile(filepath.Join(submission, toy.file), []byte(toy.source), 0o600); err != nil {
				t.Fatal(err)
			}
			arguments := []string{"validate", "class", submission, "--board", "123456078", "--timeout", "1m", "--build", toy.build}
			if said, err := exec.Command("slidedb", append(arguments, strings.Fields(toy.run)...)...).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, said)
			}
		})
	}
}
