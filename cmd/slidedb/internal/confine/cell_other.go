//go:build !linux

package confine

import (
	"fmt"
	"os/exec"
)

// Gaps fails with ErrUnsupported.
func Gaps() ([]string, error) { return nil, fmt.Errorf("%w: that takes Linux", ErrUnsupported) }

// A Cell cannot be made on this system.
type Cell struct{}

// NewCell fails with ErrUnsupported.
func NewCell(Rules) (*Cell, error) { return nil, ErrUnsupported }

// Close does nothing.
func (*Cell) Close() {}

// Start fails with ErrUnsupported.
func (*Cell) Start(*exec.Cmd) (*Process, error) { return nil, ErrUnsupported }

// A Process cannot be started on this system.
type Process struct{ Pid, WardenPid int }

// Wait does nothing.
func (*Process) Wait() Exit { return Exit{} }

// Kill does nothing.
func (*Process) Kill() {}

// Close does nothing.
func (*Process) Close() {}
