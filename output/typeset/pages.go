package typeset

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/base/parallel"
	"kucha/output/doc"
	"kucha/output/form"
)

// A4 and its margins, in millimetres.
const (
	PageWidth  = 210.0
	PageHeight = 297.0
	margin     = 17.0
	top        = 14.0
	bottom     = PageHeight - 15
	// LineWidth is the room that a figure has.
	LineWidth = PageWidth - 2*margin
)

// Canvas receives the pages.
type Canvas interface {
	NewPage()
	Bookmark(title string, level int, y float64)
	Draw(shape doc.Shape)
}

func heightOf(strips []strip) (height float64) {
	for i, s := range strips {
		height += s.height
		if i > 0 {
			height += s.gap
		}
	}
	return height
}

// pager puts strips on pages. Without a canvas it only counts them.
type pager struct {
	document *doc.Document
	canvas   Canvas
	page     int
	y        float64
	fresh    bool // the page has nothing yet but what is repeated on it
	previous doc.Placement
	// form is the page being filled, if its section has a Form, and formY is where it begins.
	form  form.Page
	formY float64
	err   error
}

func (p *pager) draw(dy float64, shapes ...doc.Shape) {
	for _, shape := range shapes {
		if p.canvas != nil && (shape.Kind != doc.TextShape || shape.Text != "") {
			p.canvas.Draw(shape.Moved(0, dy, 1))
		}
	}
}

func (p *pager) newPage(section laidOut) {
	p.y, _ = section.span()
	p.page, p.formY, p.fresh = p.page+1, p.y, true
	if p.canvas == nil {
		return
	}
	p.canvas.NewPage()
	p.draw(0, fitted(margin, PageHeight-9, p.document.Footer, 8, doc.Regular, doc.Left, LineWidth-15).In(doc.Grey))
	if p.document.Numbered {
		p.draw(0, doc.Text(PageWidth-margin, PageHeight-9, strconv.Itoa(p.page), 9, doc.Regular, doc.Right))
	}
}

func (p *pager) cuttingLine(y float64) {
	cut := doc.Line(margin/2, y, PageWidth-margin/2, y, 0.15).In(doc.Grey)
	cut.Dashed = true
	p.draw(0, cut)
}

// flow places a section, and returns the page on which it starts.
func (p *pager) flow(section laidOut) (firstPage int) {
	p.begin(section)
	p.form = form.Page{Format: section.format, Number: 1}
	for i, s := range section.strips {
		if !p.fresh && p.needsPage(section, i) {
			p.endForm(section)
			p.newPage(section)
			for _, repeated := range section.above(i) {
				p.place(repeated)
			}
			p.fresh = true
		}
		if i == 0 {
			firstPage = p.page
			if section.Placement != doc.Flowing {
				s.gap = 0
			}
			if p.canvas != nil && section.Bookmark != "" {
				y := p.y + choose.If(p.fresh, 0, s.gap) - 2
				p.canvas.Bookmark(Clean(section.Bookmark, doc.Regular), section.Level, y)
			}
		}
		p.place(s)
	}
	p.endForm(section)
	if section.Placement == doc.Slip {
		p.cuttingLine(p.y + 4)
		p.y += 8
	}
	return firstPage
}

// endForm marks a page of a form, now that its rows are known.
func (p *pager) endForm(section laidOut) {
	if section.Form == nil || p.canvas == nil {
		return
	}
	p.form.Code = section.Form.Code
	marks, err := formMarks(p.form)
	p.draw(p.formY, marks...)
	p.err = cmp.Or(p.err, err)
	p.form = form.Page{Format: section.format, Number: p.form.Number + 1, First: p.form.First + len(p.form.Rows)}
}

// begin moves to where the section's placement puts it.
func (p *pager) begin(section laidOut) {
	shares := section.Placement == doc.Flowing || section.Placement == doc.Slip
	switch {
	case section.Placement == doc.HalfPage && p.previous == doc.HalfPage:
		p.cuttingLine(PageHeight / 2)
		p.y = PageHeight - formTop(form.Half) - form.Half.Height
		p.formY, p.fresh = p.y, true
		section.Placement = doc.OwnPages // the page is now full
	case p.page == 0 || !shares || p.previous == doc.OwnPages,
		section.Placement == doc.Slip && !p.fresh && p.y+heightOf(section.strips) > bottom:
		p.newPage(section)
	}
	p.previous = section.Placement
}

// needsPage says whether a strip, or those bound to it, would be cut here and whole on a new page.
func (p *pager) needsPage(section laidOut, i int) bool {
	if section.Placement == doc.HalfPage {
		return false // it was set to fit
	}
	rest := section.strips[i:]
	from, to := section.span()
	room := to + 0.01 - p.y - rest[0].gap
	for b := sameGame; b <= adjacent; b++ {
		if i > 0 && section.strips[i-1].bond >= b {
			continue // the group was judged at its first strip
		}
		group := rest
		if last := slices.IndexFunc(rest, func(s strip) bool { return s.bond < b }); last >= 0 {
			group = rest[:last+1]
		}
		height := heightOf(group)
		if height > room && height <= to-from-heightOf(section.above(i)) {
			return true
		}
	}
	return rest[0].height > room
}

func (p *pager) place(s strip) {
	if !p.fresh {
		p.y += s.gap
	}
	if s.row != nil {
		row := *s.row
		row.Y += p.y - p.formY
		p.form.Rows = append(p.form.Rows, row)
	}
	p.draw(p.y, s.shapes...)
	p.y, p.fresh = p.y+s.height, false
}

// Paginate lays the document out on A4 pages.
func Paginate(ctx context.Context, d doc.Document, canvas Canvas) error {
	var pageOf []int
	if d.Numbered { // the contents need every section's page before the first is drawn
		var err error
		if pageOf, err = paginate(ctx, &d, nil, nil); err != nil {
			return err
		}
	}
	_, err := paginate(ctx, &d, canvas, pageOf)
	return err
}

func paginate(ctx context.Context, d *doc.Document, canvas Canvas, known []int) (pageOf []int, err error) {
	p := pager{document: d, canvas: canvas}
	set := func(i int) (laidOut, error) {
		section, err := d.Section(i)
		return setSection(d, section, known), err
	}
	err = parallel.InOrder(ctx, d.Sections, set, func(section laidOut) error {
		pageOf = append(pageOf, p.flow(section))
		return p.err
	})
	return pageOf, err
}

// Scroll lays the document out as one picture, as long as it needs.
func Scroll(d doc.Document) (doc.Figure, error) {
	const edge = 6
	s := setter{left: edge, width: LineWidth, size: d.TextSize, scale: 1}
	for i := range d.Sections {
		section, err := d.Section(i)
		if err != nil {
			return doc.Figure{}, err
		}
		s.blocks(section.Blocks)
	}
	figure := doc.Figure{Width: LineWidth + 2*edge, Height: edge}
	for _, strip := range s.strips {
		for _, shape := range strip.shapes {
			figure.Add(shape.Moved(0, figure.Height+strip.gap, 1))
		}
		figure.Height += strip.gap + strip.height
	}
	figure.Height += edge
	return figure, nil
}
