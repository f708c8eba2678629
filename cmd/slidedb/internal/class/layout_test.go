//go:build unix

package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// zipped returns a zip of entries that hold their own names. NAME>TARGET is a link.
func zipped(names ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, name := range names {
		header, content := &zip.FileHeader{Name: name}, name
		if link, target, isLink := strings.Cut(name, ">"); isLink {
			header.Name, content = link, target
			header.SetMode(fs.ModeSymlink | 0o777)
		} else if isZip(name) {
			content = zipped("inner/solver.py")
		}
		entry, _ := w.CreateHeader(header)
		_, _ = entry.Write([]byte(content))
	}
	w.Close()
	return packed.String()
}

// claiming returns a zip whose one entry states a size that it does not have.
func claiming(size uint64, content string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	entry, _ := w.CreateRaw(&zip.FileHeader{Name: "solver.py", UncompressedSize64: size, CompressedSize64: uint64(len(content))})
	_, _ = entry.Write([]byte(content))
	w.Close()
	return packed.String()
}

type files map[string]string

// handIn makes files in a new working folder. One with no content holds its own name.
func handIn(t *testing.T, given files) {
	t.Chdir(t.TempDir())
	for name, content := range given {
		if content == "" {
			content = name
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

// prepared returns the content of the file that would be run for the first submission, or the error.
func prepared(t *testing.T, module, build string) string {
	r := &run{Class: Class{Build: build, BuildTimeout: time.Minute}}
	r.Exam.Program = runner.Program{Python: module + ":solve", Interpreter: "sh"}
	scratch, _ := realPath(t.TempDir())
	d, err := newDesk(scratch)
	if err != nil {
		t.Fatal(err)
	}
	p := r.Exam.Program
	err = r.prepare(t.Context(), &p, r.Gather([]string{"*"})[0], d)
	if left, _ := os.ReadDir(string(d)); len(left) != 3 {
		t.Errorf("the desk holds %v", left)
	}
	if err != nil {
		return err.Error()
	}
	content, _ := os.ReadFile(p.Module)
	return string(content)
}

func TestTheProgramIsFoundAsItWasHandedIn(t *testing.T) {
	for name, c := range map[string]struct {
		given               files
		module, build, want string
	}{
		"a lone folder":      {given: files{"a/hw/src/solver.py": "", "a/.DS_Store": ""}, want: "a/hw/src/solver.py"},
		"one level down":     {given: files{"a/src/solver.py": "", "a/README": "", "a/doc/x": ""}, want: "a/src/solver.py"},
		"the top first":      {given: files{"a/solver.py": "", "a/old/solver.py": ""}, want: "a/solver.py"},
		"another case":       {given: files{"a/Solver.PY": "", "a/b.py": ""}, want: "a/Solver.PY"},
		"both at once":       {given: files{"a/x/Solver.py": "", "a/README": ""}, want: "a/x/Solver.py"},
		"a folder's case":    {given: files{"a/Src/Solver.py": "", "a/README": ""}, module: "src/solver.py", want: "a/Src/Solver.py"},
		"an expected folder": {given: files{"a/src/solver.py": ""}, module: "src/solver.py", want: "a/src/solver.py"},
		"a build one down":   {given: files{"a/src/m.c": "", "a/README": ""}, build: "cat *.c > solver.py", want: "a/src/m.c"},
		"a zip":              {given: files{"a.ZIP": zipped("hw/solver.py", "__MACOSX/hw/._solver.py")}, want: "hw/solver.py"},
		"a zip of Windows":   {given: files{"a.zip": zipped(`hw\`, `hw\solver.py`)}, want: `hw\solver.py`},
		"a zip in a folder":  {given: files{"a/code.zip": zipped("solver.py"), "a/notes.txt": ""}, want: "solver.py"},
		"a zip in a zip":     {given: files{"a.zip": zipped("a.zip")}, want: "inner/solver.py"},
		"a zip of data":      {given: files{"a/data.zip": zipped("solver.py"), "a/solver.py": ""}, want: "a/solver.py"},
		"a zip's one file":   {given: files{"a.zip": zipped("mine.py", "README")}, module: placeholder, want: "mine.py"},
		"Canvas": {
			given: files{"ada_LATE_12_34_solver-2.py": "", "ada_LATE_12_35_heap.py": "heap", "ben_13_36_solver.py": ""},
			build: "cat heap.py >> solver.py", want: "ada_LATE_12_34_solver-2.pyheap",
		},
		"Moodle, with no folders": {
			given: files{"Ada L_7_assignsubmission_file_solver.py": "", "Ada L_7_assignsubmission_file_heap-2.py": "heap"},
			build: "cat heap-2.py >> solver.py", want: "Ada L_7_assignsubmission_file_solver.pyheap",
		},
		"a zip from Canvas": {given: files{"ada_12_34_hw-1.zip": zipped("solver.py"), "ada_12_35_report.pdf": ""}, want: "solver.py"},

		"two that fit":  {given: files{"a/x/solver.py": "", "a/y/solver.py": ""}, want: "solver.py is in both x and y, and only one can be graded"},
		"none":          {given: files{"a/main.py": ""}, want: "it has no solver.py: it holds main.py"},
		"a PDF":         {given: files{"a.pdf": ""}, module: placeholder, want: "it holds no program: a.pdf is a PDF"},
		"a RAR archive": {given: files{"a/hw.rar": ""}, want: "it holds no program: hw.rar is a RAR archive"},
	} {
		t.Run(name, func(t *testing.T) {
			handIn(t, c.given)
			if c.module == "" {
				c.module = "solver.py"
			}
			if got := prepared(t, c.module, c.build); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestABadZipHarmsNothing(t *testing.T) {
	outside := t.TempDir()
	for want, archive := range map[string]string{
		"entry ../solver.py leaves":     zipped("../solver.py"),
		`entry ..\..\solver.py leaves`:  zipped(`..\..\solver.py`),
		"/solver.py leaves":             zipped(outside + "/solver.py"),
		"out":                           zipped("out>"+outside, "out/solver.py"),
		"escapes":                       zipped("solver.py>"+outside+"/solver.py", "solver.py"),
		"limit of 256 MB":               claiming(mostUnpackedBytes+1, "x"),
		"past the limit":                claiming(1<<64-1, "x"),
		"unpacked: zip: not a valid":    claiming(1, "more than it says"),
		"a.zip could not be unpacked: ": "no zip at all",
	} {
		t.Run(want, func(t *testing.T) {
			handIn(t, files{"a.zip": archive})
			if got := prepared(t, "solver.py", ""); !strings.Contains(got, want) || !strings.Contains(got, "could not be unpacked") {
				t.Error(got)
			}
			if written, _ := os.ReadDir(outside); len(written) > 0 {
				t.Errorf("it wrote %v", written)
			}
		})
	}
}

func TestEachStudentHasOneRow(t *testing.T) {
	handIn(t, files{"ada_12_34_a.py": "", "ada_12_35_b.py": "", "ada_99_36_a.py": "", "cy.py": "", ".hidden": ""})
	for module, want := range map[string]string{
		"a.py":      "ada_12 ada_99 cy.py",
		placeholder: "ada_12_34_a.py ada_12_35_b.py ada_99_36_a.py cy.py",
	} {
		var c Class
		c.Exam.Program.Python = module + ":solve"
		var names []string
		for _, entry := range NewBook(c.Gather([]string{"*"})).Entries {
			names = append(names, entry.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: %s", module, got)
		}
	}
}
