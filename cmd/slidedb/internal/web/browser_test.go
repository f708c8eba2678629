package web

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// findBrowser returns $CHROME, or a Chromium on the PATH.
func findBrowser(t *testing.T) string {
	t.Helper()
	for _, name := range []string{os.Getenv("CHROME"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const message = "found no Chromium to test the page in: install one, or set CHROME to its path"
	if os.Getenv("CI") != "" {
		t.Fatal(message)
	}
	t.Skip(message)
	return ""
}

// A browser is Chromium, with a server of its own to visit.
type browser struct {
	ctx context.Context
	url string
}

func startBrowser(t *testing.T) browser {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findBrowser(t)), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("force-prefers-reduced-motion", true), // so that a tile is never clicked in flight
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),      // Chromium refuses root otherwise
	})
	server := httptest.NewServer(handler(nil))
	t.Cleanup(server.Close)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return browser{ctx, server.URL}
}

// A tab fails its test when a step does, or when the page throws or breaks its policy.
type tab struct {
	*testing.T
	ctx context.Context
}

func (b browser) open(t *testing.T, query string) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	ctx, stop := context.WithTimeout(ctx, time.Minute)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err == nil && !strings.Contains(message.Text, "status of 400") {
				t.Errorf("the console says: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		stop()
		<-done
	})
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(b.url+query))
	return p
}

// do takes steps, and after each waits for the page to settle.
func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	for _, step := range steps {
		if err := chromedp.Do(p.ctx, step); err != nil {
			p.Fatal(err)
		}
		p.await(`document.querySelector("main")?.ariaBusy !== "true"`)
	}
}

func (p tab) await(condition string) {
	p.Helper()
	for p.eval(condition) != "true" {
		time.Sleep(10 * time.Millisecond)
	}
}

func (p tab) eval(expression string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

// fill sets a field as a paste or a choice from a list does.
func (p tab) fill(selector, value string) {
	p.Helper()
	p.eval(fmt.Sprintf(`(field => { field.value = %q; field.dispatchEvent(new Event("change")) })(document.querySelector(%q))`, value, selector))
	p.await(`document.querySelector("main").ariaBusy !== "true"`)
}

// shows checks the visible text of the elements that a selector finds.
func (p tab) shows(selector, want string) {
	p.Helper()
	got := p.eval(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText).join(" ")`, selector))
	if got = strings.Join(strings.Fields(got), " "); !strings.Contains(got, want) || want == "" && got != "" {
		p.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (p tab) has(expression, want string) {
	p.Helper()
	if got := p.eval(expression); got != want {
		p.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func tile(n int) string { return fmt.Sprintf(".tile:nth-child(%d)", n) }
