// Package interrupt turns the signals that end a process into a call, so that it can clean up.
package interrupt

import (
	"os"
	"os/signal"
	"syscall"
)

// Catch calls stop at the first signal. A second ends the process at once.
func Catch(stop func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		if s != syscall.SIGHUP || !signal.Ignored(s) { // catching it would undo nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		<-signals
		signal.Stop(signals)
		stop()
	}()
	// A closed pipe must come back as an error, so that child processes are cleared away.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
}
