//go:build browser

package web

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"
)

// buildSite returns the files that make site writes.
func buildSite(t *testing.T) fstest.MapFS {
	t.Helper()
	files, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var builtSite = sync.OnceValues(func() (fstest.MapFS, error) {
	dir, err := os.MkdirTemp("", "site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if said, err := exec.Command("go", "run", "./site", dir).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, said)
	}
	files := fstest.MapFS{}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = &fstest.MapFile{Data: content}
		return err
	})
	return files, err
})

// A form is one way to offer the page.
type form struct {
	name, folder string
	handler      http.Handler
}

// staticForm is a plain host of files, with the site in a subfolder.
func staticForm(files fs.FS) form {
	return form{"static", "/class/puzzle/", http.StripPrefix("/class/puzzle", http.FileServerFS(files))}
}

func bothForms(t *testing.T) []form {
	return []form{{"served", "/", handler(openAPI(t, ""))}, staticForm(buildSite(t))}
}

// start returns the address of the page, and its host.
func (f form) start(t *testing.T) (string, *httptest.Server) {
	server := httptest.NewServer(f.handler)
	t.Cleanup(server.Close)
	return server.URL + f.folder, server
}
