//go:build browser

package web

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// wait is how long a page may take to do what a test expects, on a busy machine.
const wait = 3 * time.Minute

//go:embed testdata/line.js
var lineScript string

// findBrowser returns the program in an environment variable, or the first of some on the PATH.
func findBrowser(t *testing.T, variable string, names ...string) string {
	t.Helper()
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("found no %s to test the page in: install it, or set %s to its path", names[0], variable)
	return ""
}

// A browser is Chromium.
type browser struct{ ctx context.Context }

func startBrowser(t *testing.T) browser {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findBrowser(t, "CHROME", "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU, chromedp.WSURLReadTimeout(wait),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("force-prefers-reduced-motion", true), // so that a tile is never clicked in flight
		chromedp.Flag("disable-smooth-scrolling", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses root otherwise
	})
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return browser{ctx}
}

// A tab fails its test when a step does, or when the page throws or breaks its policy.
type tab struct {
	*testing.T
	ctx context.Context
	url string // of the page, less the query
}

func (b browser) open(t *testing.T, url, query string) tab {
	t.Helper()
	p := b.newTab(t, url)
	p.do(chromedp.Navigate(url + query))
	return p
}

func (b browser) newTab(t *testing.T, url string) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	ctx, stop := context.WithTimeout(ctx, 5*wait)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err == nil && isFault(message) {
				t.Errorf("the console says: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		stop()
		<-done
	})
	p := tab{t, ctx, url}
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: lineScript})
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800)); err != nil {
		t.Fatal(err)
	}
	return p
}

// isFault leaves out a refused request, which the page expects, and the warnings that come and
// go with the browser's release and the machine's speed.
func isFault(message chromedp.ConsoleMessage) bool {
	isRefusal := strings.Contains(message.Text, "status of 400") || strings.Contains(message.Text, "status of 503")
	return message.IsException() || message.Type == chromedp.ConsoleError && !isRefusal
}

func call[P, R any](p tab, command cdp.Command[P, R], params P) {
	p.Helper()
	if _, err := chromedp.Call(p.ctx, command, params); err != nil {
		p.Fatal(err)
	}
}

// do takes steps, and after each waits for the page to settle.
func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	for _, step := range steps {
		if err := chromedp.Do(p.ctx, step); err != nil {
			p.Fatal(err)
		}
		p.settle()
	}
}

// settle waits until the page waits for nothing but what the test holds back.
func (p tab) settle() {
	p.Helper()
	p.has(`line.held.length > 0 || !document.querySelector("main[aria-busy=true], .working:not([hidden])")`, "true")
}

func (p tab) eval(expression string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

// await waits for an expression's value to be right.
func (p tab) await(expression, want string, isRight func(got string) bool) {
	p.Helper()
	for end := time.Now().Add(wait); !isRight(p.eval(expression)); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			p.Fatalf("%s is %q, want %q", expression, p.eval(expression), want)
		}
	}
}

func (p tab) has(expression, want string) {
	p.Helper()
	p.await(expression, want, func(got string) bool { return got == want })
}

// shows waits for the visible text of the elements that a selector finds to hold a text, or to be empty.
func (p tab) shows(selector, want string) {
	p.Helper()
	text := fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText).join(" ")`, selector)
	p.await(text, want, func(got string) bool {
		got = strings.Join(strings.Fields(got), " ")
		return got == want || want != "" && strings.Contains(got, want)
	})
}

// holds waits for a field to have a value.
func (p tab) holds(selector, want string) {
	p.Helper()
	p.has(fmt.Sprintf("document.querySelector(%q).value", selector), want)
}

func (p tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func (p tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// fill sets a field as a paste or a choice from a list does.
func (p tab) fill(selector, value string) {
	p.Helper()
	p.eval(fmt.Sprintf(`(field => {
		field.value = %q
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }))
	})(document.querySelector(%q))`, value, selector))
	p.settle()
}

// typeGoal enters a goal of the player's own, as the keyboard does.
func (p tab) typeGoal(goal string) {
	p.Helper()
	p.fill("#goal", "")
	p.fill("#own-goal", goal)
	p.do(chromedp.Focus(chromedp.CSS("#own-goal")), chromedp.KeyEvent(kb.Enter))
}

// sees waits for all of an element to be in the window.
func (p tab) sees(selector string) {
	p.Helper()
	p.has(fmt.Sprintf("line.inSight(%q)", selector), "true")
}

// centre returns the middle of an element.
func (p tab) centre(selector string) (x, y float64) {
	p.Helper()
	at := p.eval(fmt.Sprintf(`(r => r.x + r.width / 2 + " " + (r.y + r.height / 2))(document.querySelector(%q).getBoundingClientRect())`, selector))
	if _, err := fmt.Sscan(at, &x, &y); err != nil {
		p.Fatal(err)
	}
	return x, y
}

// swipe draws a finger from the middle of an element.
func (p tab) swipe(selector string, right, down float64) {
	p.Helper()
	x, y := p.centre(selector)
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	for _, share := range []float64{0.5, 1} {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x + share*right, Y: y + share*down}}})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	p.settle()
}

// hold keeps back the questions to the routes that a pattern matches, until release.
func (p tab) hold(routes string) { p.eval("line.holding = /" + routes + "/") }

func (p tab) release() {
	p.Helper()
	p.eval("line.release()")
	p.settle()
}

// back goes back in the history, and waits for the page to have heard of it.
func (p tab) back() {
	p.Helper()
	p.eval(`window.left = false, addEventListener("popstate", () => window.left = true), history.back()`)
	p.has("window.left", "true")
	p.settle()
}

func tile(n int) string { return fmt.Sprintf(".tile:nth-child(%d)", n) }
