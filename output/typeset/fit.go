package typeset

import "kucha/output/doc"

const (
	// A half page leaves a margin on both sides of the cut, and has narrower ones at its sides.
	halfRoom      = PageHeight/2 - top - 4
	lowerHalf     = PageHeight/2 + 5
	compactMargin = 12.0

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
		if set, ok := f.largest(true, func(l laidOut) bool { return heightOf(l.strips) <= halfRoom }); ok {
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
		if set, ok := f.largest(false, f.within(max(1, section.Pages))); ok {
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
	if compact {
		body.left, body.width = compactMargin, PageWidth-2*compactMargin
	}
	head := setter{left: body.left, width: body.width, size: runningText}
	head.blocks(f.section.Continued(f.document.Lang))
	if len(head.strips) > 0 {
		head.push(0, loose) // it holds the gap under the head
	}
	body.blocks(f.section.Blocks)
	return laidOut{f.section, body.strips, head.strips}
}
