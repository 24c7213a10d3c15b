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

// overTheCut is the millimetres between the nearest marks of a page's two halves.
const overTheCut = 13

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
	const mostFrames = 60 // on a curved page the true marks fit the code worse than squares on the desk may
	area, marks := format.Code(), marksOf(format)
	f := framing{format: format, code: c.corners}
	near := perspective(corners(area), c.corners)
	f.scale = near.Scale(centre(area))
	// Far from the code its own perspective is mostly noise, so the guesses leave it out.
	across, down := (f.code[1]-f.code[0]+f.code[3]-f.code[2])/2, (f.code[2]-f.code[0]+f.code[3]-f.code[1])/2
	for i, mark := range marks {
		away := mark - centre(area)
		guess := near(centre(area)) + across*complex(real(away)/area.W, 0) + down*complex(imag(away)/area.H, 0)
		f.choices[i] = append(v.marksNear(guess, 0.6*f.scale*cmplx.Abs(away), f.scale), spot{at: guess})
	}
	for _, topLeft := range f.choices[0] {
		for _, bottomLeft := range f.choices[2] {
			for _, bottomRight := range f.choices[3] {
				if guess := f.frame([...]spot{topLeft, {at: near(marks[1])}, bottomLeft, bottomRight}); !math.IsNaN(guess.misfit) {
					frames = append(frames, guess)
				}
			}
		}
	}
	return least(frames, mostFrames, func(f frame) float64 { return f.misfit })
}

// framing weighs the marks around one code.
type framing struct {
	format form.Format
	code   quad
	scale  float64 // pixels to a millimetre, at the code
	// choices are the spots that may be each mark. One without a size stands for a missing mark.
	choices [4][]spot
}

func (f *framing) frame(chosen [4]spot) (guess frame) {
	const missingMark, wrongSize, sizeSlack = 6.0, 6, 0.2
	marks := marksOf(f.format)
	for i, s := range chosen {
		guess.marks[i] = s.at
	}
	codeError := func() (worst float64) {
		flat := perspective(marks, guess.marks)
		for i, p := range corners(f.format.Code()) {
			worst = max(worst, cmplx.Abs(flat(p)-f.code[i])/f.scale)
		}
		return worst
	}
	for _, i := range [...]int{0, 3, 2} { // the code itself stands for the top right mark
		if chosen[i].side == 0 {
			guess.misfit += missingMark
			climb(guess.marks[i:i+1], 16*f.scale, f.scale/2, func() float64 {
				return -codeError() - 0.005*cmplx.Abs(guess.marks[i]-chosen[i].at)/f.scale
			})
		}
	}
	flat := perspective(marks, guess.marks)
	for i, s := range chosen {
		if s.side == 0 {
			continue
		}
		guess.misfit += wrongSize * max(0, math.Abs(math.Log(s.side/form.MarkSide/flat.Scale(marks[i])))-sizeSlack)
		inwards := flat(marks[i] + complex(0, math.Copysign(overTheCut, f.format.Height/2-imag(marks[i]))))
		if slices.ContainsFunc(f.choices[i], func(o spot) bool { return o.side > 0 && cmplx.Abs(o.at-inwards) < s.side }) {
			guess.misfit += missingMark // it is the other half's
		}
	}
	guess.misfit += codeError()
	return guess
}

// marksNear lists the spots that look like a corner mark, the nearest to a guess first.
func (v view) marksNear(guess raster.Point, reach, scale float64) (marks []spot) {
	const most = 6
	for _, s := range v.spots {
		if cmplx.Abs(s.at-guess) < reach && v.isMark(s, scale) {
			marks = append(marks, s)
		}
	}
	return least(distinct(marks, 20*most), most, func(s spot) float64 { return cmplx.Abs(s.at - guess) })
}

// isMark reports whether a spot is of a mark's size and dark, with paper around most of it.
func (v view) isMark(s spot, scale float64) bool {
	if size := s.side / scale / form.MarkSide; size <= 0.55 || size >= 1.8 {
		return false
	}
	light, middle := 0, raster.At(v.flat, s.at)
	for _, ray := range rays {
		tone := func(sides float64) float64 { return raster.At(v.flat, s.at+ray*complex(sides*s.side, 0)) }
		if min(tone(0.9), tone(1.15)) > (middle+2*255)/3 {
			light++
		}
	}
	return light >= len(rays)/2
}
