//go:build !amd64

package fifteen

import "github.com/slidedb/slidedb/lookup/internal/prefetch"

func (v *view) advance(tries []try, before, after []state, probes []prefetch.Entry) []try {
	return v.advanceInGo(tries, before, after, probes)
}
