//go:build browser

package web

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestSiteWeighsAtMost3MBGzipped(t *testing.T) {
	files := buildSite(t)
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	for _, entry := range entries {
		content, err := fs.ReadFile(files, entry.Name())
		if err != nil {
			t.Fatal(err)
		}
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(content) // a buffer takes anything
		_ = w.Close()
	}
	if t.Logf("it weighs %d bytes", packed.Len()); packed.Len() > 3_000_000 {
		t.Fail()
	}
}

func TestSiteWorksOfflineAfterOneVisit(t *testing.T) {
	b := startBrowser(t)
	url, host := staticForm(buildSite(t)).start(t)
	p := b.open(t, url, twoAway)
	p.shows("#headline", "2 moves to go")
	t.Logf("the first answer showed within %s ms", p.eval("Math.ceil(performance.now())"))
	p.has(`performance.getEntriesByType("resource").filter(r => !r.name.startsWith("`+url+`")).length`, "0")
	p.has("navigator.serviceWorker.controller?.state", "activated")
	p.shows("#api", "")
	host.Close()

	p.fill("#answer", "RR") // which starts another worker
	p.click("#check")
	p.shows("#grade-result", "correct")
	for _, name := range []string{"", "index.html"} {
		p.do(chromedp.Navigate(url + name + fiveAway))
		p.shows("#headline", "5 moves to go")
	}
}

func TestSiteEndsASearchThatNobodyWaitsFor(t *testing.T) {
	b := startBrowser(t)
	url, _ := staticForm(buildSite(t)).start(t)
	p := b.open(t, url, twoAway)
	// One of the 17 boards that take 80 moves, which on small tables takes minutes.
	p.fill("#board-text", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")
	p.eval(`document.querySelector("#set").click()`)
	p.holds("#size", "4x4")
	p.shows("#working", "Working")
	p.eval(`document.querySelector("` + tile(12) + `").click()`)
	p.shows("#played", "R")
	p.fill("#size", "2x2")
	p.shows("#headline", "to go")
	p.has("line.ended > 0", "true")
}
