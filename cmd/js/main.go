// Command js writes the JavaScript package's modules into the folder that it is given: those
// of src/, and the handlers compiled to WebAssembly. Run it inside the Go module.
package main

import (
	"embed"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed src/*.js
var source embed.FS

const program = "github.com/slidedb/slidedb/cmd/js/wasm"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: js FOLDER")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	modules, _ := fs.Sub(source, "src") // the name is valid
	if err := os.CopyFS(dir, modules); err != nil {
		return err
	}
	size, err := compile(filepath.Join(dir, "slidedb.wasm"))
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "size.js"), fmt.Appendf(nil, "export const programSize = %d;\n", size), 0o666); err != nil {
		return err
	}
	return copyLoader(filepath.Join(dir, "wasm_exec.js"))
}

// compile writes the WebAssembly program, and returns its size in bytes.
func compile(path string) (int64, error) {
	// There is no race detector for WebAssembly, whatever GOFLAGS says.
	build := exec.Command("go", "build", "-race=false", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", path, program)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return 0, fmt.Errorf("go build: %w", err)
	}
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

// copyLoader copies the script that starts a Go program. It must be of the compiler's own release.
func copyLoader(path string) error {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(path, loader, 0o666)
}
