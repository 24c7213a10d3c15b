package testbrowser

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

// Back goes to the previous page of the tab's history, and waits for it. The browser may bring the page back from
// its memory, which the driver does not notice: Reload before Type, Upload or Follow.
func (b *Browser) Back() {
	b.tb.Helper()
	left := b.Eval("navigation.currentEntry.key")
	b.Eval("setTimeout(() => history.back()); ''")
	b.until("back", fmt.Sprintf("navigation.currentEntry.key !== %q && document.readyState === 'complete'", left))
}

// Click clicks the middle of an element with the mouse.
func (b *Browser) Click(selector string) { b.tb.Helper(); b.ClickAcross(selector, 0.5) }

// ClickAcross clicks at a part of an element's width, from 0 at the left to 1 at the right.
func (b *Browser) ClickAcross(selector string, part float64) {
	b.tb.Helper()
	b.do(selector, chromedp.MouseClickXY(b.across(selector, part)))
}

// DoubleClick clicks twice with the mouse.
func (b *Browser) DoubleClick(selector string) {
	b.tb.Helper()
	x, y := b.across(selector, 0.5)
	b.do(selector, chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

func (b *Browser) across(selector string, part float64) (x, y float64) {
	b.tb.Helper()
	// A click that falls while a part of the page is being replaced would miss.
	b.until(selector+" should stand still", "!document.querySelector('[aria-busy=true]')")
	const script = `{
		const e = document.querySelector(%q);
		e.scrollIntoView({block: 'nearest'});
		const box = e.getBoundingClientRect();
		(box.x + box.width * %f) + ' ' + (box.y + box.height / 2)
	}`
	if _, err := fmt.Sscan(b.Eval(fmt.Sprintf(script, selector, part)), &x, &y); err != nil {
		b.tb.Fatal(err)
	}
	return x, y
}

// Holds waits until a field has the value. That of a file's field is the file's name.
func (b *Browser) Holds(selector, value string) {
	b.tb.Helper()
	const script = `(e => e.files ? e.files[0]?.name ?? '' : e.value)(document.querySelector(%q)) === %q`
	b.until(selector+" should hold "+value, fmt.Sprintf(script, selector, value))
}

// Shows waits until an element is on the screen, or else is not.
func (b *Browser) Shows(selector string, shown bool) {
	b.tb.Helper()
	const script = `!!document.querySelector(%q)?.checkVisibility() === %t`
	b.until(fmt.Sprintf("%s shown should be %t", selector, shown), fmt.Sprintf(script, selector, shown))
}
