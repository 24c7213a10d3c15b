package pdf

import (
	"math"
	"slices"

	"kucha/output/doc"
	"kucha/output/form"
)

// dropForms takes off a page of Kucha's own worksheets what is there for the camera, and is no part of a statement.
func (p *page) dropForms() {
	var marks, dropped []box
	for _, s := range p.shapes {
		if measures(s.width(), form.MarkSide) && measures(s.height(), form.MarkSide) {
			marks = append(marks, s.box)
		}
	}
	if len(marks) != 4 && len(marks) != 8 {
		return
	}
	for _, format := range []form.Format{form.Half, form.Whole} {
		for _, corner := range marks {
			opposite := func(b box) bool {
				return measures(b.right-corner.left, form.Width) && measures(corner.top-b.bottom, format.Height)
			}
			if slices.ContainsFunc(marks, opposite) {
				dropped = slices.Concat(dropped, marks, p.furniture(format, corner))
			}
		}
	}
	isDropped := func(b box) bool {
		x, y := b.middle(), (b.bottom+b.top)/2
		holds := func(d box) bool { return d.left < x && x < d.right && d.bottom < y && y < d.top }
		return slices.ContainsFunc(dropped, holds)
	}
	p.glyphs = slices.DeleteFunc(p.glyphs, func(g glyph) bool { return isDropped(g.box) })
	p.shapes = slices.DeleteFunc(p.shapes, func(s shape) bool { return isDropped(s.box) })
}

// furniture is a form's QR code, its head under the title, and the captions of its places for corrections.
func (p *page) furniture(format form.Format, corner box) (all []box) {
	head := format.Name()
	head.Y++ // the rule stays
	head.H = 1.1*format.CodeSide - head.Y
	for _, a := range []form.Area{format.Code(), head} {
		left, top := corner.left+a.X/doc.PointMM, corner.top-a.Y/doc.PointMM
		all = append(all, box{left: left, right: left + a.W/doc.PointMM, top: top, bottom: top - a.H/doc.PointMM})
	}
	for _, s := range p.shapes {
		if measures(s.width(), form.Row{}.Correction().W) && measures(s.height(), 0) {
			all = append(all, box{left: s.left, right: s.right, top: s.top, bottom: s.bottom - 3/doc.PointMM})
		}
	}
	return all
}

// measures reports whether a length in points is so many millimetres, but for the width of a line.
func measures(points, mm float64) bool { return math.Abs(points*doc.PointMM-mm) < 0.8 }
