package terminal

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheLineOfProgress(t *testing.T) {
	for _, c := range []struct {
		done, total  uint64
		status, want string
	}{
		{1, 4, "", "Reading [==========>                             ] 25%"},
		{math.MaxUint64 - 1, math.MaxUint64, "", "Reading [=======================================>] 99%"},
		{1, 4, "Answered: 7", "Reading 25%. Answered: 7"},
		{4, 4, "Answered: 7", "Answered: 7"},
		{4, 4, "", ""},
	} {
		if got := (&Screen{job: "Reading", done: c.done, total: c.total, status: c.status}).line(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestOnlyALongJobShowsAndANoticeTakesItsPlace(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	defer func(stderr *os.File) { os.Stderr = stderr }(os.Stderr)
	os.Stderr = file
	synctest.Test(t, func(*testing.T) {
		var s Screen
		s.once.Do(func() { s.live = true })
		s.Status("quick")
		time.Sleep(patience / 2)
		s.Clear()
		s.Status("long")
		time.Sleep(2 * patience)
		s.Warn("notice")
		time.Sleep(2 * patience)
	})
	if got, _ := os.ReadFile(file.Name()); string(got) != "\rlong\r    \rnotice\n" {
		t.Errorf("wrote %q", got)
	}
}
