package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/term"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/store/atomicfile"
)

// write lets results write to stdout, or to the file that -o names.
func (a *app) write(results func(io.Writer) error) error {
	if isParquet(a.output) {
		return fmt.Errorf("%s: only export writes Parquet; give the file another name", a.output)
	}
	return a.writeTo(a.output, results)
}

// writeTo lets results write to a file, compressed as its name asks.
func (a *app) writeTo(path string, results func(io.Writer) error) error {
	if path == "" || path == "-" || path == "/dev/stdout" {
		if isTerminal(os.Stdout) {
			return results(terminalWriter{&a.bar})
		}
		return results(os.Stdout)
	}
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() && a.reads(info) {
		return fmt.Errorf("%s is also read by this command, and would be lost: write to another file", path)
	}
	if err != nil || info.Mode().IsRegular() || info.IsDir() {
		return atomicfile.Write(path, func(f *os.File) error { return compress(path, f, results) })
	}
	device, err := os.OpenFile(path, os.O_WRONLY, 0) // /dev/null or a FIFO, which must not be replaced
	if err != nil {
		return err
	}
	return errors.Join(compress(path, device, results), device.Close())
}

// reads reports whether a file is one of the run's inputs.
func (a *app) reads(file os.FileInfo) bool {
	return slices.ContainsFunc(slices.Concat(a.inputs, []string{a.db}), func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, file)
	})
}

// print writes one result: text, or else the record as JSON.
func (a *app) print(text func() string, result any) error {
	return a.write(func(w io.Writer) error {
		if a.format == textFormat {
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

// colour reports whether results may be coloured.
func (a *app) colour() bool {
	return a.output == "" && isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
