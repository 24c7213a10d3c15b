package typeset

import (
	"kucha/output/doc"
	"kucha/output/form"
)

const (
	// The sizes are in points.
	smallestText = 8.5
	sizeStep     = 0.5
	runningText  = 9.5
)

// laidOut is a section with its strips.
type laidOut struct {
	doc.Section
	strips []strip
	// running heads the section's further pages.
	running []strip
	// format is that of the section's Form.
	format form.Format
}

// span is the heights between which the section stands on a page of its own, or on an upper half.
func (l laidOut) span() (from, to float64) {
	if l.Form == nil {
		return top, bottom
	}
	return formTop(l.format), formTop(l.format) + l.format.Height
}

// above lists what is repeated over a strip when it begins a page.
func (l laidOut) above(i int) (repeated []strip) {
	if i > 0 {
		repeated = append(repeated, l.running...)
	}
	if header := l.strips[i].header; header != nil {
		repeated = append(repeated, *header)
	}
	return repeated
}

// fitter sets one section at various sizes.
type fitter struct {
	document *doc.Document
	section  doc.Section
	pageOf   []int
}

// setSection gives a section the largest type in which it meets its placement.
func setSection(d *doc.Document, section doc.Section, pageOf []int) laidOut {
	f := fitter{d, section, pageOf}
	if section.Placement == doc.HalfPage {
		if set, ok := f.largest(true, func(l laidOut) bool { return heightOf(l.strips) <= form.Half.Height }); ok {
			return set
		}
		// It takes whole pages of its own, but a paper of several still tries for half as many.
		f.section.Placement = doc.OwnPages
		if section.Pages > 1 {
			if set, ok := f.largest(true, f.within((section.Pages+1)/2)); ok {
				return set
			}
		}
	}
	if f.section.Placement == doc.OwnPages {
		fits := f.within(max(1, section.Pages))
		set, ok := f.largest(false, fits)
		if !ok && section.Form != nil {
			set, ok = f.largest(true, fits)
		}
		if ok {
			return set
		}
	}
	return f.set(d.TextSize, false)
}

func (f fitter) within(pages int) func(laidOut) bool {
	return func(l laidOut) bool {
		p := pager{document: f.document}
		p.flow(l)
		return p.page <= pages
	}
}

func (f fitter) largest(compact bool, fits func(laidOut) bool) (laidOut, bool) {
	for size := f.document.TextSize; size >= smallestText; size -= sizeStep {
		if set := f.set(size, compact); fits(set) {
			return set, true
		}
	}
	return laidOut{}, false
}

func (f fitter) set(size float64, compact bool) laidOut {
	body := setter{left: margin, width: LineWidth, size: size, compact: compact, pageOf: f.pageOf}
	body.scale = min(1, size/f.document.TextSize+0.03)
	head := setter{left: body.left, width: body.width, size: runningText}
	set, blocks := laidOut{Section: f.section, format: form.Whole}, f.section.Blocks
	continued := f.section.Continued(f.document.Lang)
	if f.section.Placement == doc.HalfPage {
		set.format = form.Half
	}
	if set.Form != nil {
		body.left, body.width, body.form = formLeft+form.Left, form.Right-form.Left, set.Form
		head = body
		fields := blocks[1].(doc.Fields)
		body.formHead(blocks[0].(doc.Title), fields, set.format)
		head.formHead(continued[0].(doc.Title), fields, set.format)
		blocks = blocks[2:]
	} else if head.blocks(continued); len(head.strips) > 0 {
		head.push(0, loose) // it holds the gap under the head
	}
	body.blocks(blocks)
	set.strips, set.running = body.strips, head.strips
	return set
}
