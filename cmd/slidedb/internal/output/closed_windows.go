package output

import (
	"errors"
	"syscall"
)

// errNoData is ERROR_NO_DATA, "the pipe is being closed", which package syscall does not name.
const errNoData syscall.Errno = 232

// IsClosed reports whether an error says that whatever read the results has gone. Windows
// never gives EPIPE.
func IsClosed(err error) bool {
	return errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, errNoData)
}
