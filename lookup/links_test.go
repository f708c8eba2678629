package lookup_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestLinksOnlyWhatItNeeds(t *testing.T) {
	noFiles := []string{"bbolt", "zstd", "slidedb/data"}
	for _, c := range []struct {
		os, arch string
		never    []string
	}{{"linux", "amd64", []string{"cobra", "parquet"}}, {"js", "wasm", noFiles}, {"wasip1", "wasm", noFiles}} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", ".")
		list.Env = append(os.Environ(), "GOOS="+c.os, "GOARCH="+c.arch, "GOFLAGS=-race=false")
		packages := string(must(list.Output()))
		for _, name := range c.never {
			if strings.Contains(packages, name) {
				t.Errorf("on %s, lookup links %s", c.os, name)
			}
		}
	}
}
