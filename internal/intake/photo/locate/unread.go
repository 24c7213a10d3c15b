package locate

import (
	"image"
	"math/cmplx"
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/intake/photo/raster"
	"kucha/output/form"
)

// A paper whose QR code is hidden must still be noticed, or its pupil would seem absent.

// hasUnreadHalf reports whether another half page is in view next to a sheet, and no sheet is there. It goes by the
// two marks across the cut, since the sheet's frame tells poorly where the far ones are.
func (v view) hasUnreadHalf(s Sheet, all []Sheet) bool {
	const reach = 5 // millimetres
	if s.Format != form.Half || s.Seen() == 0 {
		return false
	}
	marks, middle := marksOf(s.Format), complex(form.Width/2, s.Format.Height/2)
	for way, own := range map[raster.Point][]raster.Point{-1i: marks[:2], 1i: marks[2:]} {
		unseen := func(mark raster.Point) bool {
			across := mark + way*overTheCut
			scale := s.Frame.Scale(across) / real(v.zoom)
			return len(v.marksNear(s.Frame(across)/v.zoom, reach*scale, scale)) == 0
		}
		other := s.Frame(middle + way*complex(form.Half.Height-form.MarkSide+overTheCut, 0))
		inView := image.Pt(int(real(other/v.zoom)), int(imag(other/v.zoom))).In(v.flat.Rect)
		there := func(o Sheet) bool { return cmplx.Abs(o.Frame(middle)-other) < 70*s.Frame.Scale(middle) }
		if inView && !slices.ContainsFunc(own, unseen) && !slices.ContainsFunc(all, there) {
			return true
		}
	}
	return false
}

// hasUnreadNeighbour reports whether there is about as much print away from the sheets as on one, with corner marks.
func (v view) hasUnreadNeighbour(sheets []Sheet) bool {
	const margin, leastMarks = 10, 3
	var onSheets []func(raster.Point) bool
	for _, s := range sheets {
		marks := marksOf(s.Format)
		inView := lists.Map(marks[:], func(p raster.Point) raster.Point { return s.Frame(p) / v.zoom })
		toPaper := perspective(quad(inView), marks)
		onSheets = append(onSheets, func(p raster.Point) bool {
			p = toPaper(p)
			return min(real(p), imag(p), form.Width-real(p), s.Format.Height-imag(p)) > -margin
		})
	}
	away := func(p raster.Point) bool {
		return !slices.ContainsFunc(onSheets, func(on func(raster.Point) bool) bool { return on(p) })
	}
	stray := len(lists.Filter(v.letters, away))
	if 2*stray*len(sheets) < len(v.letters)-stray {
		return false
	}
	middle := complex(form.Width/2, sheets[0].Format.Height/2)
	scale := sheets[0].Frame.Scale(middle) / real(v.zoom)
	marks := lists.Filter(v.spots, func(s spot) bool { return away(s.at) && v.isMark(s, scale) })
	return len(distinct(marks, leastMarks)) == leastMarks
}
