package locate

import (
	"math"
	"math/cmplx"
	"slices"

	"kucha/internal/intake/photo/raster"
	"kucha/output/form"
)

// frame is a guess at where a page's corner marks are in the view.
type frame struct {
	marks quad
	// misfit is in millimetres: how far the QR code is from where the marks put it, and more for doubtful marks.
	misfit float64
}

func marksOf(f form.Format) (marks quad) {
	for i, mark := range f.Marks() {
		marks[i] = centre(mark)
	}
	return marks
}

// sheet takes the first frame in which all the page's rows are seen, or else the one with the most.
func (v view) sheet(picture raster.Pyramid, page form.Page, c code) (best Sheet) {
	for i, f := range v.frames(page.Format, c) {
		flat := perspective(marksOf(page.Format), f.marks)
		s := Sheet{Page: page, misfit: f.misfit, Frame: func(p raster.Point) raster.Point { return flat(p) * v.zoom }}
		if s.findRows(picture); i == 0 || s.Seen() > best.Seen() {
			best = s
		}
		if best.Seen() == len(page.Rows) {
			break
		}
	}
	return best
}

// frames lists the likeliest frames around a code. Any mark may be missing: under a thumb, torn off, or out of view.
func (v view) frames(format form.Format, c code) (frames []frame) {
	const mostFrames, missingMark = 6, 2.0
	area, marks := format.Code(), marksOf(format)
	across, down := c.corners[1]-c.corners[0]+c.corners[3]-c.corners[2], c.corners[2]-c.corners[0]+c.corners[3]-c.corners[1]
	near := perspective(corners(area), c.corners)
	scale := near.Scale(centre(area))
	var choices [4][]spot // one without a size stands for a missing mark
	for i, mark := range marks {
		// So far from the code its own perspective is mostly noise.
		away := (mark - centre(area)) / complex(2*area.W, 0)
		guess := near(centre(area)) + across*complex(real(away), 0) + down*complex(imag(away), 0)
		choices[i] = append(v.marksNear(guess, 0.6*scale*cmplx.Abs(mark-centre(area)), scale), spot{at: guess})
	}
	choices[1] = []spot{{at: near(marks[1])}}
	misfit := func(q quad) (worst float64) {
		flat := perspective(marks, q)
		for i, p := range corners(area) {
			worst = max(worst, cmplx.Abs(flat(p)-c.corners[i])/scale)
		}
		return worst
	}
	for _, topLeft := range choices[0] {
		for _, bottomLeft := range choices[2] {
			for _, bottomRight := range choices[3] {
				chosen := [...]spot{topLeft, choices[1][0], bottomLeft, bottomRight}
				f := frame{marks: quad{topLeft.at, chosen[1].at, bottomLeft.at, bottomRight.at}}
				for _, i := range []int{0, 3, 2} {
					if chosen[i].side > 0 {
						continue
					}
					f.misfit += missingMark
					climb(f.marks[i:i+1], 16*scale, scale/2, func() float64 {
						return -misfit(f.marks) - 0.005*cmplx.Abs(f.marks[i]-chosen[i].at)/scale
					})
				}
				flat := perspective(marks, f.marks)
				for i, s := range chosen {
					if s.side > 0 {
						f.misfit += 8 * max(0, math.Abs(math.Log(s.side/form.MarkSide/flat.Scale(marks[i])))-0.12)
					}
				}
				if f.misfit += misfit(f.marks); !math.IsNaN(f.misfit) {
					frames = append(frames, f)
				}
			}
		}
	}
	return least(frames, mostFrames, func(f frame) float64 { return f.misfit })
}

// marksNear lists the spots that look like a corner mark, the nearest to a guess first.
func (v view) marksNear(guess raster.Point, reach, scale float64) (marks []spot) {
	const most = 6
	for _, s := range v.spots {
		if size := s.side / scale / form.MarkSide; size > 0.55 && size < 1.8 && cmplx.Abs(s.at-guess) < reach && v.alone(s) {
			marks = append(marks, s)
		}
	}
	return least(distinct(marks, 20*most), most, func(s spot) float64 { return cmplx.Abs(s.at - guess) })
}

// alone reports whether a spot is dark, with paper around most of it.
func (v view) alone(s spot) bool {
	light, middle := 0, raster.At(v.flat, s.at)
	for _, ray := range rays {
		tone := func(sides float64) float64 { return raster.At(v.flat, s.at+ray*complex(sides*s.side, 0)) }
		if min(tone(0.9), tone(1.15)) > (middle+2*255)/3 {
			light++
		}
	}
	return light >= len(rays)/2
}

// hasUnreadHalf reports whether the marks of another half page are next to a sheet, and no sheet is there.
func (v view) hasUnreadHalf(s Sheet, all []Sheet) bool {
	const step, reach = 145i, 12 // millimetres
	if s.Format != form.Half || s.Seen() == 0 {
		return false
	}
	for _, shift := range []raster.Point{step, -step} {
		marks := 0
		for _, mark := range marksOf(s.Format) {
			scale := s.Frame.Scale(mark+shift) / real(v.zoom)
			marks += min(1, len(v.marksNear(s.Frame(mark+shift)/v.zoom, reach*scale, scale)))
		}
		middle := complex(form.Width/2, s.Format.Height/2)
		there := func(o Sheet) bool { return cmplx.Abs(o.Frame(middle)-s.Frame(middle+shift)) < 70*s.Frame.Scale(middle) }
		if marks >= 3 && !slices.ContainsFunc(all, there) {
			return true
		}
	}
	return false
}
