//go:build !linux

package runner

import "os"

// MeasuresMemory says whether MaxMemory is enforced on this system.
const MeasuresMemory = false

func resident(int) int64                { return 0 }
func peak(int) int64                    { return 0 }
func peakAtExit(*os.ProcessState) int64 { return 0 }

// AdoptStrays does nothing: only Linux lets us find a child that has left its process group.
func AdoptStrays() {}

// KillStrays does nothing, for the same reason.
func KillStrays(string) {}
