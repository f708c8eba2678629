//go:build !linux

package runner

import "os"

// MeasuresMemory says whether MaxMemory is enforced on this system.
const MeasuresMemory = false

func resident(int) int64                { return 0 }
func peak(int) int64                    { return 0 }
func peakAtExit(*os.ProcessState) int64 { return 0 }

// Strays are the descendants of programs that have left their process groups. Only Linux
// lets us find them.
type Strays struct{}

// AdoptStrays does nothing.
func AdoptStrays() Strays { return Strays{} }

// Kill does nothing.
func (Strays) Kill(string) {}
