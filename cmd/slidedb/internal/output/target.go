// Package output takes results to stdout or to a file, and sees to it that they destroy nothing.
package output

import (
	"errors"
	"io"
	"os"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/store/atomicfile"
)

// A Target is where a run's results go, and in what form.
type Target struct {
	Path   string // "" or "-" for stdout
	Format Format
	Screen *terminal.Screen
	Stop   <-chan struct{} // if set, ends a wait for a reader that does not read
}

// Write lets results write to the target. A file is compressed as its name asks, and
// appears whole or not at all.
func (t Target) Write(results func(io.Writer) error) error {
	if stream := t.stream(); stream == os.Stdout && terminal.Is(stream) {
		return results(t.Screen)
	} else if stream != nil {
		return compress(t.Path, t.impatient(stream), results)
	}
	if t.IsFile() {
		return atomicfile.Write(t.Path, func(f *os.File) error { return compress(t.Path, f, results) })
	}
	device, err := await(t.Stop, func() (*os.File, error) { return os.OpenFile(t.Path, os.O_WRONLY, 0) })
	if err != nil {
		return err
	}
	return errors.Join(compress(t.Path, t.impatient(device), results), device.Close())
}

// Print writes one result: text, or else the record as JSON.
func (t Target) Print(text func() string, result any) error {
	return t.Write(func(w io.Writer) error {
		if t.Format == Text {
			_, err := io.WriteString(w, text())
			return err
		}
		line, err := record.AppendJSON(nil, result)
		if err == nil {
			_, err = w.Write(append(line, '\n'))
		}
		return err
	})
}

// IsFile reports whether the target is a file of its own, and so neither a stream nor a device.
func (t Target) IsFile() bool { return t.stream() == nil && !isDevice(t.Path) }

// IsTerminal reports whether results go to the screen.
func (t Target) IsTerminal() bool { return t.stream() == os.Stdout && terminal.Is(os.Stdout) }

// Colour reports whether results may be coloured.
func (t Target) Colour() bool {
	return t.stream() == os.Stdout && terminal.CanDraw(os.Stdout) && os.Getenv("NO_COLOR") == ""
}

// isDevice reports whether a path is /dev/null, a FIFO or the like, which must not be replaced.
func isDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}
