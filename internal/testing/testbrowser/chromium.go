package testbrowser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	noChromium = "no Chromium on PATH or in KUCHA_BROWSER"
	// Each window would start processes to draw a toolbar that nobody sees, and a spare one.
	unusedFeatures = "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup," +
		"WebUIOmniboxFullPopup,SpareRendererForSitePerProcess"
	// patience is how long one step may take. Only a failing test waits it out, so it allows for a busy machine.
	patience = time.Minute
)

// stopChromium ends the process, if any test has started it, and removes its profile.
var stopChromium = func() {}

// chromium is the one process that all tests of a package share, since starting it costs more than most tests do.
var chromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(find()), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-features", unusedFeatures), chromedp.WSURLReadTimeout(patience))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	stopChromium = stop
	ctx, _ = chromedp.NewContext(ctx)
	return ctx, chromedp.Do(ctx)
})

// Main is the TestMain of a package whose tests call Start.
func Main(m *testing.M) {
	if find() == "" {
		announce("skipping the browser tests: " + noChromium + "\n")
	}
	m.Run()
	stopChromium()
}

func find() string {
	return firstFound(os.Getenv("KUCHA_BROWSER"), "chromium", "chromium-browser", "google-chrome", "chrome")
}

func need(tb testing.TB, program, missing string) {
	tb.Helper()
	if program != "" {
		return
	}
	if os.Getenv("KUCHA_NEED_BROWSER") != "" {
		tb.Fatal(missing)
	}
	tb.Skip("skipped: " + missing)
}

func firstFound(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func announce(notice string) {
	fmt.Print(notice)
	// go test ./... hides what a passing package prints, so a person at a terminal is told directly.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		_, _ = terminal.WriteString(notice)
		_ = terminal.Close()
	}
}
