//go:build browser

package web

import (
	_ "embed"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

//go:embed testdata/smoke.js
var smokeScript string

// TestFirefox needs no driver: the host adds a script to the page, which plays and reports.
func TestFirefox(t *testing.T) {
	firefox := findBrowser(t, "FIREFOX", "firefox-esr", "firefox")
	for _, f := range bothForms(t) {
		t.Run(f.name, func(t *testing.T) {
			reports := make(chan string, 1)
			f.handler = withSmokeScript(f.handler, reports)
			page, host := f.start(t)
			profile := newProfile(t, host)
			browser := exec.Command(firefox, "--headless", "--no-remote", "--profile", profile, page+twoAway)
			browser.Env = append(os.Environ(), "HOME="+profile)
			browser.Stderr, browser.WaitDelay = io.Discard, 10*time.Second // its children hold the pipe, so Wait waits for them too
			if err := browser.Start(); err != nil {
				t.Fatal(err)
			}
			defer func() { _, _ = browser.Process.Kill(), browser.Wait() }()
			select {
			case report := <-reports:
				if report != "passed" {
					t.Error(report)
				}
			case <-time.After(wait + time.Minute):
				t.Error("the page never reported")
			}
		})
	}
}

func withSmokeScript(page http.Handler, reports chan<- string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Host != "": // Firefox's own traffic
			http.NotFound(w, r)
		case r.URL.Path == "/report":
			report, _ := io.ReadAll(r.Body)
			reports <- string(report)
		case strings.HasSuffix(r.URL.Path, "/main.js"):
			script := httptest.NewRecorder()
			page.ServeHTTP(script, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
			w.Header().Set("Content-Type", "text/javascript")
			fmt.Fprint(w, script.Body, smokeScript)
		default:
			page.ServeHTTP(w, r)
		}
	})
}

// newProfile returns a profile whose proxy is the test's own host, so that nothing leaves the machine.
func newProfile(t *testing.T, host *httptest.Server) string {
	proxy, _ := url.Parse(host.URL) // it is valid
	var settings strings.Builder
	for name, value := range map[string]string{
		"network.proxy.type": "1", "network.proxy.failover_direct": "false", "network.proxy.allow_bypass": "false", "network.dns.disabled": "true",
		"network.proxy.http": `"127.0.0.1"`, "network.proxy.http_port": proxy.Port(),
		"network.proxy.ssl": `"127.0.0.1"`, "network.proxy.ssl_port": proxy.Port(),
	} {
		fmt.Fprintf(&settings, "user_pref(%q, %s);\n", name, value)
	}
	dir, err := os.MkdirTemp("", "firefox") // t.TempDir fails a test if a last child of the browser still writes there
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if err := os.WriteFile(filepath.Join(dir, "user.js"), []byte(settings.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}
