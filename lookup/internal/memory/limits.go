//go:build !wasm

package memory

import (
	"runtime/metrics"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// limits returns those of the machine, of a container and of the process that are set.
func limits() []Limit {
	held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}, {Name: "/memory/classes/heap/free:bytes"}}
	metrics.Read(held)
	reusable := held[1].Value.Uint64() + held[2].Value.Uint64()
	all := rlimits(reusable)
	for _, find := range []memlimit.Provider{memlimit.FromCgroup, memlimit.FromSystem} {
		if allowed, err := find(); err == nil {
			all = append(all, Limit{Allowed: allowed, Used: held[0].Value.Uint64() - reusable})
		}
	}
	return all
}
