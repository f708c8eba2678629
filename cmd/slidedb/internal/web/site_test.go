//go:build browser

package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strings"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestSiteWeighsAtMost3MBGzipped(t *testing.T) {
	var packed bytes.Buffer
	for _, file := range buildSite(t) {
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(file.Data) // a buffer takes anything
		_ = w.Close()
	}
	if packed.Len() > 3_000_000 {
		t.Errorf("it weighs %d bytes", packed.Len())
	}
}

func TestSiteWorksOfflineAfterOneVisit(t *testing.T) {
	b := startBrowser(t)
	url, host := staticForm(buildSite(t)).start(t)
	p := b.open(t, url, twoAway)
	p.shows("#headline", "2 moves to go")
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

// A bucket of files, for one, serves index.html by its name alone.
func TestSiteWorksOfflineFromAHostThatServesNoFolder(t *testing.T) {
	files := buildSite(t)
	url, host := form{folder: "/index.html", handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file, exists := files[strings.TrimPrefix(r.URL.Path, "/")]
		if !exists {
			http.NotFound(w, r)
			return
		}
		http.ServeContent(w, r, r.URL.Path, time.Time{}, bytes.NewReader(file.Data))
	})}.start(t)
	p := startBrowser(t).open(t, url, twoAway)
	p.has("navigator.serviceWorker.controller?.state", "activated")
	host.Close()
	p.do(chromedp.Navigate(url + fiveAway))
	p.shows("#headline", "5 moves to go")
}

// pausedClock gives the page timers of a minute or more that run only by clock.pass(seconds).
const pausedClock = `{
	const { setTimeout, clearTimeout } = window, timers = new Map()
	let now = 0, last = 1e9
	window.setTimeout = (job, delay, ...rest) => delay < 60_000 ? setTimeout(job, delay, ...rest) : (timers.set(++last, [now + delay, job]), last)
	window.clearTimeout = id => timers.delete(id) || clearTimeout(id)
	window.clock = { pass(seconds) {
		now += 1000 * seconds
		timers.forEach(([due, job], id) => due <= now && timers.delete(id) && job())
	} }
}`

func TestSiteWaitsForADownloadOnlyWhileItArrives(t *testing.T) {
	files := buildSite(t)
	program, site := files["slidedb/slidedb.wasm"].Data, staticForm(files)
	parts, plainHost := make(chan []byte), site.handler
	site.handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".wasm") {
			plainHost.ServeHTTP(w, r)
			return
		}
		for {
			select {
			case part := <-parts:
				if part == nil {
					return
				}
				_, _ = w.Write(part) // the page may have given up
				_ = http.NewResponseController(w).Flush()
			case <-r.Context().Done():
				return
			}
		}
	})
	url, _ := site.start(t)
	p := startBrowser(t).newTab(t, url)
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: pausedClock})
	if err := chromedp.Do(p.ctx, chromedp.Navigate(url+twoAway)); err != nil {
		t.Fatal(err)
	}
	quarter := len(program)/4 + 1

	parts <- program[:quarter]
	p.shows("#download", "25%")
	p.eval("clock.pass(61)")
	p.shows("#play-error", "The solver could not be loaded")
	p.shows("#download", "")

	p.eval(`document.querySelector("#retry").click()`)
	for i, share := range []string{"25%", "50%", "75%"} {
		parts <- program[i*quarter : (i+1)*quarter]
		p.shows("#download", share)
		p.eval("clock.pass(50)")
	}
	parts <- program[3*quarter:]
	close(parts)
	p.shows("#headline", "2 moves to go")
	p.shows("#download, #play-error", "")
}

func TestSiteTellsALostConnectionFromALackOfMemory(t *testing.T) {
	url, _ := staticForm(buildSite(t)).start(t)
	p := startBrowser(t).open(t, url, twoAway)
	p.eval("line.dead = true")
	p.click("#check") // which needs another worker
	p.shows("#grade-result", "its script did not arrive. Is the connection lost?")
	p.eval("line.dead = false")
	p.fill("#answer", "RR")
	p.click("#check")
	p.shows("#grade-result", "correct")
}

func TestSiteEndsASearchThatNobodyWaitsFor(t *testing.T) {
	b := startBrowser(t)
	url, _ := staticForm(buildSite(t)).start(t)
	p := b.open(t, url, twoAway)
	p.fill("#board-text", eightyMoves)
	p.eval(`document.querySelector("#set").click()`)
	p.holds("#size", "4x4")
	// The quick answer that comes first ends by itself, so wait for the long search.
	p.has(`line.sent.some((values) => values.includes("give_up"))`, "true")
	p.eval(`document.querySelector("` + tile(12) + `").click()`)
	p.shows("#played", "R")
	p.fill("#size", "2x2")
	p.shows("#headline", "to go")
	p.has("line.ended > 0", "true")
}
