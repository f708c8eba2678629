// Command site writes the static site into the folder that it is given: the page's files,
// over them those of files/, and the API compiled to WebAssembly. Run it inside the module.
package main

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/web"
)

//go:embed files
var own embed.FS

const program = "github.com/slidedb/slidedb/cmd/slidedb/internal/web/wasm"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: site FOLDER")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	files := map[string][]byte{}
	ownFiles, _ := fs.Sub(own, "files") // the name is valid
	if err := errors.Join(os.MkdirAll(dir, 0o777), addAll(files, web.Page()), addAll(files, ownFiles)); err != nil {
		return err
	}
	if err := addProgram(files, dir); err != nil {
		return err
	}
	files["offline.js"] = append(release(files), files["offline.js"]...)
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func addAll(files map[string][]byte, from fs.FS) error {
	entries, err := fs.ReadDir(from, ".")
	for i := 0; i < len(entries) && err == nil; i++ {
		files[entries[i].Name()], err = fs.ReadFile(from, entries[i].Name())
	}
	return err
}

// addProgram compiles the API, and adds it with the loader of the same release of Go.
func addProgram(files map[string][]byte, dir string) error {
	path := filepath.Join(dir, "slidedb.wasm")
	// There is no race detector for WebAssembly, whatever GOFLAGS says.
	build := exec.Command("go", "build", "-race=false", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", path, program)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("go build: %w", err)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	if files["slidedb.wasm"], err = os.ReadFile(path); err != nil {
		return err
	}
	files["wasm_exec.js"], err = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	return err
}

// release returns the first line of offline.js: the files to keep, and a hash of them all. A
// browser looks for a change in that script alone.
func release(files map[string][]byte) []byte {
	names, hash := slices.Sorted(maps.Keys(files)), sha256.New()
	for _, name := range names {
		hash.Write(files[name])
	}
	list, _ := json.Marshal(names) // strings always encode
	return fmt.Appendf(nil, "const release = { hash: \"%.8x\", files: %s };\n\n", hash.Sum(nil), list)
}
