package output

import (
	"context"
	"io"
	"io/fs"
	"os"
)

// impatient returns a writer that gives up on a full pipe when the run is stopped.
func (t Target) impatient(f *os.File) io.Writer {
	if t.Stop == nil {
		return f
	}
	if info, err := f.Stat(); err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 {
		return f
	}
	return pipeWriter{f, t.Stop}
}

type pipeWriter struct {
	pipe *os.File
	stop <-chan struct{}
}

func (w pipeWriter) Write(text []byte) (int, error) {
	return await(w.stop, func() (int, error) { return w.pipe.Write(text) })
}

// await makes a call that may block for ever. On stop it leaves it behind, for the process is about to end.
func await[T any](stop <-chan struct{}, call func() (T, error)) (none T, _ error) {
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-stop:
		return none, context.Canceled
	}
}
