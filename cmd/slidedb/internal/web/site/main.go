// Command site writes the static site into the folder that it is given: the page's files,
// over them those of files/, and the JavaScript package in slidedb/. Run it inside the module.
package main

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/web"
)

//go:embed files
var own embed.FS

// packageWriter is the command that writes the JavaScript package.
const packageWriter = "github.com/slidedb/slidedb/cmd/js"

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
	modules, err := os.MkdirTemp("", "slidedb")
	if err != nil {
		return err
	}
	defer os.RemoveAll(modules)
	build := exec.Command("go", "run", packageWriter, filepath.Join(modules, "slidedb"))
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("building the JavaScript package: %w", err)
	}

	files := map[string][]byte{}
	ownFiles, _ := fs.Sub(own, "files") // the name is valid
	for _, from := range []fs.FS{web.Page(), ownFiles, os.DirFS(modules)} {
		if err := addAll(files, from); err != nil {
			return err
		}
	}
	files["offline.js"] = append(release(files), files["offline.js"]...)
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func addAll(files map[string][]byte, from fs.FS) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[name], err = fs.ReadFile(from, name)
		return err
	})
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
