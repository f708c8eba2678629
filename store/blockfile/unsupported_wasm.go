package blockfile

import (
	"context"
	"errors"
	"fmt"
)

// A File cannot be had in WebAssembly.
type File struct{}

func unsupported(name string) error {
	return fmt.Errorf("%s: %w: WebAssembly has no table files", name, errors.ErrUnsupported)
}

// Open fails with errors.ErrUnsupported.
func Open(path string) (*File, error) { return nil, unsupported(path) }

// Load fails with errors.ErrUnsupported.
func Load(name string, _ []byte) (*File, error) { return nil, unsupported(name) }

// Write fails with errors.ErrUnsupported.
func Write(_ context.Context, path string, _ Content, _ func(done, total uint64)) error {
	return unsupported(path)
}

// The methods let the callers compile. With no File to call them on, they never run.

// Name returns "".
func (*File) Name() string { return "" }

// Header returns "".
func (*File) Header(string) string { return "" }

// Decode fails with errors.ErrUnsupported.
func (*File) Decode(int, int) ([]byte, error) { return nil, errors.ErrUnsupported }

// Raw fails with errors.ErrUnsupported.
func (*File) Raw(int) ([]byte, error) { return nil, errors.ErrUnsupported }

// Guard fails with errors.ErrUnsupported.
func (*File) Guard(func() error) error { return errors.ErrUnsupported }

// Detach fails with errors.ErrUnsupported.
func (*File) Detach() error { return errors.ErrUnsupported }

// Close does nothing.
func (*File) Close() error { return nil }
