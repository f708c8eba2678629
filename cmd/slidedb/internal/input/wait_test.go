package input

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReadingAFileReportsItsProgress(t *testing.T) {
	var told [][2]uint64
	text, err := io.ReadAll(&trackedReader{in: iotest.OneByteReader(strings.NewReader("abc")), size: 3, progress: func(done, total uint64) {
		told = append(told, [2]uint64{done, total})
	}})
	if want := [][2]uint64{{1, 3}, {2, 3}, {3, 3}}; string(text) != "abc" || err != nil || !slices.Equal(slices.Compact(told), want) {
		t.Errorf("read %q, %v, and was told %v", text, err, told)
	}
}
