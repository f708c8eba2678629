//go:build !linux

package runner

import (
	"os"
	"syscall"
)

func peakAtExit(*os.ProcessState) int64 { return 0 }
func dieWithUs(*syscall.SysProcAttr)    {}

// Strays are the descendants of programs that have left their process groups. Only Linux
// lets us find them.
type Strays struct{}

// AdoptStrays does nothing.
func AdoptStrays() Strays { return Strays{} }

// Kill does nothing.
func (Strays) Kill(string) {}
