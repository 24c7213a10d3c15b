package locate

import (
	"image"
	"math"
	"slices"

	"kucha/internal/intake/photo/raster"
	"kucha/output/form"
)

const (
	// reach is how far, in millimetres, a row is sought from where the one above it leads to expect it.
	reach = 10
	// pixels is to a millimetre, in that search.
	pixels = 3
)

// findRows seeks the rows from the top, where the QR code holds the frame to the paper.
func (s *Sheet) findRows(picture raster.Pyramid) {
	var drift raster.Point
	lastY := math.Inf(-1)
	for i, row := range s.Rows {
		t := templateOf(row)
		for _, other := range s.Rows[max(0, i-1):min(len(s.Rows), i+2)] {
			if other != row {
				t.leeway = min(t.leeway, 0.55*math.Abs(other.Y-row.Y))
			}
		}
		b, seen := t.fit(picture, s.Frame, drift)
		// Rows look alike. But if all are seen, each under the last, none was taken for its neighbour.
		if y := row.Y + imag(b.by[0]); seen && y > lastY+form.RowHeight/2 {
			lastY, drift = y, b.by[0]
		} else {
			b, seen = bend{b.area, quad{drift}}, false
		}
		frame := s.Frame
		place := Place{func(p raster.Point) raster.Point { return frame(b.apply(p)) }, seen}
		for _, p := range corners(b.area) {
			if p = place.Map(p); !image.Pt(int(real(p)), int(imag(p))).In(picture[0].Rect) {
				s.Cut, place.Seen = true, false
			}
		}
		s.Places = append(s.Places, place)
	}
}

// Name finds the place for the name by the lines above and below it.
func (s Sheet) Name(picture raster.Pyramid) Place {
	const label, class = 36, 40
	area := s.Format.Name()
	var strokes []stroke
	for x := area.Right() - class; x > area.X+label; x -= form.BoxWidth {
		strokes = append(strokes, stroke{complex(x, area.Y), level}, stroke{complex(x, area.Bottom()), level})
	}
	for _, x := range []float64{area.X + 5, area.X + 20, area.Right() - 20, area.Right() - 5} {
		strokes = append(strokes, stroke{complex(x, area.Y), level})
	}
	b, seen := template{strokes, area, reach}.fit(picture, s.Frame, 0)
	if !seen {
		return Place{Map: s.Frame}
	}
	for i, by := range b.by {
		b.by[i] = complex(0, imag(by)) // level lines say nothing of x
	}
	return Place{func(p raster.Point) raster.Point { return s.Frame(b.apply(p)) }, true}
}

// bend moves the points of an area: all alike, by their x, by their y, and by the square of their x.
type bend struct {
	area form.Area
	by   quad
}

func (b *bend) apply(p raster.Point) raster.Point {
	off := p - centre(b.area)
	x, y := max(-1.3, min(1.3, 2*real(off)/b.area.W)), max(-3, min(3, 2*imag(off)/b.area.H))
	return p + b.by[0] + b.by[1]*complex(x, 0) + b.by[2]*complex(y, 0) + b.by[3]*complex(x*x-0.4, 0)
}

// stroke is a piece of a row's printed lines, about as long as a box's side.
type stroke struct {
	middle raster.Point
	way    int
}

// The ways of a stroke.
const (
	level = iota
	upright
)

var directions = [...]raster.Point{level: 1, upright: 1i}

// template is printed lines to be found.
type template struct {
	// strokes begin with the one from which the search spreads.
	strokes []stroke
	area    form.Area
	// leeway is how far up or down they may be.
	leeway float64
}

// templateOf lists a row's strokes from the right.
func templateOf(row form.Row) template {
	var strokes []stroke
	line := func(a form.Area, y float64) {
		for x := a.Right(); x-form.BoxWidth > a.X-0.1; x -= form.BoxWidth {
			strokes = append(strokes, stroke{complex(x-form.BoxWidth/2, y), level})
		}
	}
	for _, box := range slices.Backward(row.Boxes()) {
		for _, x := range []float64{box.Right(), box.X} {
			if side := (stroke{complex(x, box.Y+box.H/2), upright}); !slices.Contains(strokes, side) {
				strokes = append(strokes, side)
			}
		}
		line(box, box.Y)
		line(box, box.Bottom())
	}
	if row.Numbers > 0 {
		line(row.Correction(), row.Correction().Bottom())
	}
	area := row.Field()
	area.W = form.Right - area.X
	return template{strokes, area, reach}
}

// surroundings is the paper around a row, straightened by the frame alone.
type surroundings struct {
	origin raster.Point
	// ridges say, for each way, how much darker a pixel is than both its sides; lines average that along a stroke.
	ridges, lines [2]*image.Gray
}

func (s *surroundings) at(g *image.Gray, p raster.Point) float64 {
	return raster.At(g, (p-s.origin)*pixels)
}

func newSurroundings(picture raster.Pyramid, frame raster.Map, area form.Area) *surroundings {
	const side, half = 3, 3 * pixels // of a ridge and of a stroke, in pixels
	s := &surroundings{origin: corner(area)}
	g := picture.Straighten(frame, s.origin, complex(area.W, area.H), pixels)
	for way, steps := range [...][2]int{level: {1, g.Stride}, upright: {g.Stride, 1}} {
		along, across := steps[0], steps[1]
		ridges, lines := image.NewGray(g.Rect), image.NewGray(g.Rect)
		for i := side * across; i < len(g.Pix)-side*across; i++ {
			paper := int(min(g.Pix[i-side*across], g.Pix[i+side*across]))
			ridges.Pix[i] = uint8(255 * max(0, paper-int(g.Pix[i])) / (paper + 1))
		}
		// Roots favour a line that is whole, however pale, over a few dark letters. A pixel aside will do.
		sums := make([]int32, len(g.Pix))
		for i := g.Stride; i < len(g.Pix)-g.Stride; i++ {
			nearby := max(ridges.Pix[i-across], ridges.Pix[i], ridges.Pix[i+across])
			sums[i] = sums[i-along] + roots[nearby] + roots[ridges.Pix[i]]/4
		}
		for i := (half + 1) * along; i < len(g.Pix)-half*along-g.Stride; i++ {
			lines.Pix[i] = uint8((sums[i+half*along] - sums[i-(half+1)*along]) / (2*half + 1))
		}
		s.ridges[way], s.lines[way] = ridges, lines
	}
	return s
}

var roots = func() (table [256]int32) {
	for i := range table {
		table[i] = int32(12 * math.Sqrt(float64(max(0, i-4))))
	}
	return table
}()

// fit bends strokes to the picture, and reports whether they are all there.
func (t template) fit(picture raster.Pyramid, frame raster.Map, drift raster.Point) (b bend, seen bool) {
	strokes, around := t.strokes, t.area.Grown(reach+6)
	around.X, around.Y = around.X+real(drift), around.Y+imag(drift)
	s := newSurroundings(picture, frame, around)
	b = s.search(t, drift)
	strengths := make([]float64, len(strokes))
	score := func() (total float64) {
		for i, st := range strokes {
			strengths[i] = 0
			for _, step := range [...]raster.Point{-3, -1.5, 0, 1.5, 3} {
				strengths[i] += math.Sqrt(s.at(s.ridges[st.way], b.apply(st.middle+step*directions[st.way]))) / 5
			}
			total += strengths[i]
		}
		return total
	}
	climb(b.by[:], 0.5, 0.06, score)
	usual := score() / float64(len(strokes))
	// A digit may hide one stroke. A row that is a box off lacks at least three.
	faint := slices.DeleteFunc(strengths, func(strength float64) bool { return strength > 0.4*usual })
	return b, usual > 2.5 && len(faint) <= 1+len(strokes)/20
}

// search tries every shift of a template and, where its first strokes fit, every slope and length.
func (s *surroundings) search(t template, drift raster.Point) (best bend) {
	const mostShifts, turns = 24, 10
	strokes, area, pivot := t.strokes, t.area, t.strokes[0].middle
	score := func(strokes []stroke, shift, stretch raster.Point) (total int) {
		for _, st := range strokes {
			p := st.middle + shift + stretch*complex(real(st.middle-pivot), 0) - s.origin
			lines := s.lines[st.way]
			if i := int(imag(p)*pixels)*lines.Stride + int(real(p)*pixels); i >= 0 && i < len(lines.Pix) {
				total += int(lines.Pix[i])
			}
		}
		return total
	}
	// Only the best shift in each two millimetres square is kept.
	type shift struct {
		by    raster.Point
		score int
	}
	shifts := make([]shift, reach*reach)
	far := func(st stroke) bool { return math.Abs(real(pivot-st.middle)) > 1.5*form.BoxWidth }
	near := slices.DeleteFunc(slices.Clone(strokes), far)
	for y := range 2 * reach * pixels {
		for x := range 2 * reach * pixels {
			by, kept := complex(float64(x)/pixels-reach, float64(y)/pixels-reach), &shifts[y/(2*pixels)*reach+x/(2*pixels)]
			if now := score(near, drift+by, 0); now >= kept.score && math.Abs(imag(by)) <= t.leeway {
				*kept = shift{drift + by, now}
			}
		}
	}
	most, step := -1, 0.7/area.W
	for _, sh := range least(shifts, mostShifts, func(s shift) float64 { return -float64(s.score) }) {
		for length := -turns; length <= turns; length++ {
			for slope := -turns; slope <= turns; slope++ {
				stretch := complex(float64(length)*step, float64(slope)*step)
				if now := score(strokes, sh.by, stretch); now > most {
					middle := sh.by + stretch*complex(real(centre(area)-pivot), 0)
					most, best = now, bend{area, quad{middle, stretch * complex(area.W/2, 0)}}
				}
			}
		}
	}
	return best
}
