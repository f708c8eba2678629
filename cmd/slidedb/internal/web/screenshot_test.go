//go:build browser

package web

import (
	"flag"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshotPath = flag.String("screenshot", "", "write the manual's picture of the page to this file")

// TestScreenshot checks that the manual's picture shows what it is meant to.
func TestScreenshot(t *testing.T) {
	url, _ := form{folder: "/", handler: handler(openAPI(t, ""))}.start(t)
	p := startBrowser(t).open(t, url, "?board=724506831#moves=DRL")
	p.do(chromedp.EmulateViewport(1400, 880))
	p.fill("#answer", "22")
	p.click("#check")
	p.shows("#headline", "19 moves to go")
	p.shows("#wasted", "Move 3")
	p.sees("#grade-result")
	p.sees("#heuristics")
	if *screenshotPath == "" {
		return
	}
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(*screenshotPath, picture, 0o666); err != nil {
		t.Fatal(err)
	}
}
