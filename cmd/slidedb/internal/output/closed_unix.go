//go:build !windows

package output

import (
	"errors"
	"syscall"
)

// IsClosed reports whether an error says that whatever read the results has gone.
func IsClosed(err error) bool { return errors.Is(err, syscall.EPIPE) }
