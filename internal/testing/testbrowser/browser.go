// Package testbrowser drives headless Chromium and Firefox for tests.
package testbrowser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Browser is one person's browser, with cookies of its own.
type Browser struct {
	tb  testing.TB
	ctx context.Context
}

// Start opens a window that shares no cookies or storage with any other. Without Chromium it skips the test,
// which in CI is a failure.
func Start(tb testing.TB) *Browser {
	tb.Helper()
	need(tb, find(), noChromium)
	shared, err := chromium()
	if err != nil {
		tb.Fatal(err)
	}
	ctx, closeWindow := chromedp.NewContext(shared, chromedp.WithNewBrowserContext())
	tb.Cleanup(closeWindow)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1200, 800)); err != nil {
		tb.Fatal(err)
	}
	return &Browser{tb, ctx}
}

func (b *Browser) try(what string, step func(context.Context) error) {
	b.tb.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := step(ctx); err != nil {
		page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		b.tb.Fatalf("%s: %v\n%s", what, err, page)
	}
}

func (b *Browser) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	b.tb.Helper()
	b.try(what, func(ctx context.Context) error { return chromedp.Do(ctx, steps...) })
}

// Eval runs a script that gives a string.
func (b *Browser) Eval(script string) (result string) {
	b.tb.Helper()
	b.try(script, func(ctx context.Context) (err error) {
		result, err = chromedp.Run(ctx, chromedp.Evaluate[string](script))
		return err
	})
	return result
}

// Open goes to an address.
func (b *Browser) Open(url string) { b.tb.Helper(); b.do(url, chromedp.Navigate(url)) }

// Resize makes the window so many pixels wide.
func (b *Browser) Resize(width int64) {
	b.tb.Helper()
	b.do("resize", chromedp.EmulateViewport(width, 700))
}

// AllowScripts switches pages' own scripts on or off, as a messenger's preview does.
func (b *Browser) AllowScripts(allowed bool) {
	b.tb.Helper()
	b.do("scripts", chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		disabled := emulation.SetScriptExecutionDisabledParams{Value: !allowed}
		_, err := cdp.Call(ctx, tab, emulation.SetScriptExecutionDisabled, disabled)
		return err
	}))
}

// Reload loads the page again.
func (b *Browser) Reload() { b.tb.Helper(); b.do("reload", chromedp.Reload()) }

// Follow presses Enter on something that leads to another page, and waits for it.
func (b *Browser) Follow(selector string) {
	b.tb.Helper()
	b.Eval("window.left = true; window.confirm = () => true; ''")
	b.do(selector, chromedp.Focus(chromedp.CSS(selector)), chromedp.KeyEvent("\r"))
	b.until(selector, "!window.left && document.readyState === 'complete'")
}

func (b *Browser) until(what, condition string) {
	b.tb.Helper()
	b.try(what, func(ctx context.Context) error {
		for ctx.Err() == nil { // a script fails while the page is changing
			if done, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](condition)); done {
				return nil
			}
			time.Sleep(20 * time.Millisecond)
		}
		return ctx.Err()
	})
}

// Type replaces a field's text by key presses.
func (b *Browser) Type(selector, text string) {
	b.tb.Helper()
	b.Set(selector, "")
	b.do(selector, chromedp.SendKeys(chromedp.CSS(selector), text))
}

// Set gives a field or a select a value, as pasting or choosing does.
func (b *Browser) Set(selector, value string) {
	b.tb.Helper()
	const script = `{
		const e = document.querySelector(%q);
		e.value = %q;
		e.dispatchEvent(new Event('change', {bubbles: true}));
		''
	}`
	b.Eval(fmt.Sprintf(script, selector, value))
}

// Send chooses files in a field that sends them at once.
func (b *Browser) Send(selector string, paths ...string) {
	b.tb.Helper()
	b.do(selector, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// Upload chooses files.
func (b *Browser) Upload(selector string, paths ...string) {
	b.tb.Helper()
	b.Send(selector, paths...)
	// A folder is listed in the background.
	b.until(selector+" should hold a file", fmt.Sprintf("document.querySelector(%q).files.length > 0", selector))
}

// Expect waits until an element shows the text.
func (b *Browser) Expect(selector, text string) {
	b.tb.Helper()
	shown := fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.innerText.includes(%q))", selector, text)
	// A page shows its text before its scripts have run, and the next step may need them.
	b.until(selector+" should show "+text, "document.readyState === 'complete' && "+shown)
}

// Inspect fails if the page lacks a message, has an unnamed field or scrolls sideways, on
// a desktop or a phone. With KUCHA_SCREENSHOTS set to a folder, it saves both pictures there.
func (b *Browser) Inspect(name string) {
	b.tb.Helper()
	const firstFault = `document.documentElement.scrollWidth > innerWidth ? 'it scrolls sideways' :
		(document.documentElement.outerHTML.match(/‹[a-z]+\.\S+›|\{0.{0,20}\}|ZgotmplZ|no value/) || [''])[0] ||
		[...document.querySelectorAll('input:not([type=hidden]), select, textarea')]
			.filter(e => !e.labels.length && !e.ariaLabel).map(e => e.name + ' has no label').join()`
	for _, width := range []int64{375, 1200} {
		b.Resize(width)
		if fault := b.Eval(firstFault); fault != "" {
			b.tb.Errorf("%s at %d px: %s", name, width, strings.TrimSpace(fault))
		}
		if dir := os.Getenv("KUCHA_SCREENSHOTS"); dir != "" {
			b.try(name, func(ctx context.Context) error {
				picture, err := chromedp.Run(ctx, chromedp.FullScreenshot(100))
				if err != nil {
					return err
				}
				return os.WriteFile(filepath.Join(dir, fmt.Sprint(name, "-", width, ".png")), picture, 0o644)
			})
		}
	}
}

// Press sends keys, such as those of chromedp's kb, to whatever has the focus. As on a real
// keyboard, a key's character goes with its press, so a script that stops one stops both.
func (b *Browser) Press(keys string) {
	b.tb.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		if len(events) == 3 {
			events[0].Text = events[1].Text
			events = slices.Delete(events, 1, 2)
		}
		b.do("keys", chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
			_, pressed := cdp.Call(ctx, tab, input.DispatchKeyEvent, *events[0])
			_, released := cdp.Call(ctx, tab, input.DispatchKeyEvent, *events[1])
			return errors.Join(pressed, released)
		}))
	}
}
