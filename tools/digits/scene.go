package main

import (
	"image"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"kucha/internal/intake/photo/digits/network"
	"kucha/internal/intake/photo/raster"
	"kucha/internal/testing/pen"
	"kucha/output/form"
)

// dice are the source of every choice.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) around(spread float64) float64     { return spread * d.NormFloat64() }
func (d dice) chance(p float64) bool             { return d.Float64() < p }

var signs, letters = []rune("---,,,;+=<>?"), []rune("АБВГДЕЖИКЛМНПРСТУФХШЫЯавеикнпртхFLNRVW")

// hand gives a digit, 1 high around the origin. One that is not thin keeps its own thickness, under a fine pen.
type hand func(thin bool) (pen.Shape, int)

// scene is one box of a row, with what surrounds it. Lengths are in pixels.
type scene struct {
	dice
	img           *image.Gray
	mm            float64
	centre        pen.Point
	width, height float64
	turn          float64 // of the paper to the pixels, about the centre
	pen           pen.Pen
	thin          bool
	size, slant   float64 // of the writing
	loose         float64 // how far the writing strays from the middle of a box, as a part of the box
}

// anyDigit asks photograph for whichever digit the hand gives.
const anyDigit = 0

// photograph makes the straightened picture of a box that holds something of the class, and says what that is.
func photograph(d dice, write hand, class int) (*image.Gray, image.Rectangle, int) {
	s := scene{dice: d, mm: d.between(2.6, 4.2), thin: d.chance(0.6)} // a messenger's picture of a whole page
	if d.chance(0.25) {
		s.mm = d.between(4.2, 6.5)
	}
	s.width = form.BoxWidth * s.mm
	s.height = form.RowHeight * s.mm
	s.img = image.NewGray(image.Rect(0, 0, int(12*s.mm)+2, int(13*s.mm)+2))
	for i := range s.img.Pix {
		s.img.Pix[i] = 255
	}
	s.centre = pen.Point{X: float64(s.img.Rect.Dx()) / 2, Y: float64(s.img.Rect.Dy()) / 2}
	s.turn = min(max(d.around(0.12), -0.2), 0.2)
	s.size, s.slant = s.height*(d.between(0.18, 0.52)+d.between(0.18, 0.52)), 0.04+d.around(0.09)
	s.loose = d.between(0.02, 0.11)
	s.pen = pen.Pen{Width: d.between(0.25, 0.65) * s.mm, Darkness: d.between(0.45, 0.95), Uneven: d.between(0, 0.5)}
	switch {
	case d.chance(0.3): // a pencil
		s.pen = pen.Pen{Width: d.between(0.35, 0.75) * s.mm, Darkness: d.between(0.16, 0.5), Uneven: d.between(0.1, 0.6)}
	case d.chance(0.1): // a felt pen
		s.pen.Width = d.between(0.1, 0.16) * s.size
	}

	s.printRow()
	class = s.fill(write, class)
	if d.chance(0.2) { // a photocopy
		s.speckle(0.85)
	}
	img, box := s.straighten(shoot(d, s.img, s.mm, s.pen.Darkness))
	return img, box, class
}

// straighten is the box as the reader gets it: upright, at the network's scale, and found a little off its place.
func (s scene) straighten(shot *image.Gray) (*image.Gray, image.Rectangle) {
	box := image.Rect(0, 0, 37, form.RowHeight*network.PixelsPerMM)
	window := network.Window(box)
	size := complex(float64(window.Dx()), float64(window.Dy())) / network.PixelsPerMM
	middle := complex(s.centre.X+s.around(0.2*s.mm), s.centre.Y+s.around(0.2*s.mm))
	scale := cmplx.Rect(s.mm*(1+s.around(0.015)), s.turn+s.around(0.015))
	toShot := func(p raster.Point) raster.Point { return middle + p*scale }
	return raster.Pyramid{shot}.Straighten(toShot, -size/2, size+0.01+0.01i, network.PixelsPerMM), box.Sub(window.Min)
}

// ink draws a shape, turned with the paper.
func (s scene) ink(p pen.Pen, shape pen.Shape) {
	sin, cos := math.Sincos(s.turn)
	p.Draw(s.Rand, s.img, shape.Map(func(at pen.Point) pen.Point {
		x, y := at.X-s.centre.X, at.Y-s.centre.Y
		return pen.Point{X: s.centre.X + x*cos - y*sin, Y: s.centre.Y + x*sin + y*cos}
	}))
}

// printRow draws the box, its neighbours with what is written in them, and the lines of text above and below.
func (s scene) printRow() {
	var frames pen.Shape
	frame := pen.Shape{{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}}
	for _, side := range []float64{-1, 0, 1} {
		at := pen.Point{X: s.centre.X + side*s.width, Y: s.centre.Y}
		if side != 0 && s.chance(0.3) {
			continue
		}
		frames = append(frames, frame.Place(at, s.width/2, s.height/2, 0)...)
		if side != 0 && s.chance(0.6) {
			s.draw(pen.Invent(s.Rand, '0'+s.Int32N(10), 1).Place(pen.Point{}, s.between(0.9, 1.6), 1, 0), s.stray(at), s.size)
		}
	}
	toner := pen.Pen{Width: s.between(0.2, 0.55) * s.mm, Darkness: s.between(0.5, 1)}
	toner.Uneven = 0.6 * s.Float64() * s.Float64()
	s.ink(toner, frames)
	for _, side := range []float64{-1, 1} {
		if s.chance(0.1) {
			y := s.centre.Y + side*(s.height/2+s.between(2, 3.5)*s.mm)
			for x := s.between(0, 4*s.mm); x < 1.6*s.width; x += 2 * s.mm {
				letter := pen.Invent(s.Rand, letters[s.IntN(len(letters))], 0)
				s.ink(toner, letter.Place(pen.Point{X: x, Y: y}, 2.4*s.mm, 2.4*s.mm, 0))
			}
		}
	}
}

// stray is where the writer aims at the middle of a box.
func (s scene) stray(at pen.Point) pen.Point {
	off := func() float64 { return min(max(s.around(s.loose), -0.3), 0.3) }
	return pen.Point{X: at.X + off()*s.width, Y: at.Y + off()*s.height}
}

func (s scene) draw(shape pen.Shape, at pen.Point, size float64) {
	p := s.pen
	if !s.thin && len(shape[0]) == 1 {
		p.Width = max(1, 1.5*size/dotsHigh) // the dots just meet
	}
	// A wide digit is squeezed, so that it runs only a little over its box.
	var reach float64
	for _, stroke := range shape {
		reach = max(reach, math.Abs(stroke[0].X))
	}
	width := min(size*s.between(0.75, 1.2), s.between(0.42, 0.6)*s.width/reach)
	s.ink(p, shape.Place(at, width, size, s.slant+s.around(0.04)))
}

// fill writes in the box itself.
func (s scene) fill(write hand, class int) int {
	at := s.stray(s.centre)
	near := func(spread float64) pen.Point {
		return pen.Point{X: at.X + s.around(spread*s.size), Y: at.Y + s.around(spread*s.size)}
	}
	invent := func(chars ...rune) pen.Shape { return pen.Invent(s.Rand, chars[s.IntN(len(chars))], s.between(0.3, 1)) }
	if s.chance(0.25) {
		s.soil()
	}
	if class == network.Empty {
		return class
	}
	shape, digit := write(s.thin)
	switch class {
	case anyDigit:
		s.draw(shape, at, s.size)
		if s.thin && s.chance(0.04) { // gone over twice
			s.draw(shape, near(0.015), s.size)
		}
		return digit
	case network.Spoilt:
		if s.chance(0.92) {
			s.draw(shape, at, s.size)
		}
		switch {
		case s.chance(0.06):
			s.cover(near(0.15))
		case s.chance(0.35):
			s.strike(near(0.12))
		case s.chance(0.2):
			s.pen.Width *= s.between(1, 4)
			s.draw(invent(pen.Blot), near(0.08), s.size*s.between(0.8, 1.3))
		default:
			s.draw(invent(pen.CrossingOut), near(0.06), s.size*s.between(0.9, 1.3))
		}
	case network.Overwritten:
		// One digit may hide another wholly, as 8 does 3; then the box holds the 8.
		second, other := shape, digit
		for other == digit || !differ(shape, second) {
			shape, digit = write(s.thin)
			second, other = write(s.thin)
			second = second.Place(pen.Point{X: s.around(0.07), Y: s.around(0.05)}, 1, s.between(0.9, 1.2), 0)
		}
		s.draw(shape, at, s.size)
		s.pen.Width *= s.between(1, 1.4)
		s.draw(second, at, s.size)
	case network.Crowded:
		second, _ := write(s.thin)
		apart := s.between(0.18, 0.3) * s.width
		if s.chance(0.2) { // astride a line
			s.draw(shape, pen.Point{X: s.centre.X + math.Copysign(s.between(0.42, 0.5), s.around(1))*s.width, Y: at.Y}, s.size)
			break
		}
		if s.chance(0.25) { // a sign squeezed in beside the digit
			second, apart = invent('-', ','), apart*math.Copysign(1, s.around(1))
		}
		narrow := min(1, 0.6*s.width/s.size)
		s.draw(shape.Place(pen.Point{}, narrow, 1, 0), pen.Point{X: s.centre.X - apart, Y: at.Y}, s.size)
		s.draw(second.Place(pen.Point{}, narrow, 1, 0), pen.Point{X: s.centre.X + apart, Y: near(0.06).Y}, s.size)
	case network.Sign:
		s.draw(invent(signs...), near(0), min(s.size, 0.7*s.height))
	case network.Letter:
		s.draw(invent(letters...), at, s.size)
	}
	return class
}

// strike draws a line through the whole answer, so it leaves the box on one side at least.
func (s scene) strike(through pen.Point) {
	way, slope := math.Copysign(s.width, s.around(1)), s.around(0.2)
	back := -way * s.between(0.35, 1.2)
	s.ink(s.pen, pen.Shape{{
		{X: through.X + back, Y: through.Y + back*(slope+s.around(0.05))}, through,
		{X: through.X + 1.2*way, Y: through.Y + 1.2*way*slope},
	}})
}

// cover hides the box under a finger or a glare.
func (s scene) cover(at pen.Point) {
	radius, tone, w := s.between(5, 9)*s.mm, uint8(min(s.between(0, 350), 255)), s.img.Rect.Dx()
	for i := range s.img.Pix {
		if math.Hypot(float64(i%w)-at.X, float64(i/w)-at.Y) < radius {
			s.img.Pix[i] = tone
		}
	}
}

// differ reports whether a fifth of each shape lies well clear of the other.
func differ(a, b pen.Shape) bool {
	clearOf := func(these, those []pen.Point) bool {
		count := 0
		for _, p := range these {
			if !slices.ContainsFunc(those, func(q pen.Point) bool { return (p.X-q.X)*(p.X-q.X)+(p.Y-q.Y)*(p.Y-q.Y) < 0.01 }) {
				count++
			}
		}
		return 5*count > len(these)
	}
	first, second := slices.Concat(a...), slices.Concat(b...)
	return clearOf(first, second) && clearOf(second, first)
}

// soil adds what is no writing: a copier's specks, and the ghost of a digit rubbed out or showing through the sheet.
func (s scene) soil() {
	s.speckle(0.35)
	if s.chance(0.15) {
		ghost := pen.Invent(s.Rand, '0'+s.Int32N(10), 1).Place(s.stray(s.centre), s.size, s.size, 0)
		s.ink(pen.Pen{Width: s.between(0.5, 1) * s.mm, Darkness: s.between(0.005, 0.03)}, ghost)
	}
}

// speckle adds specks, each with the same chance of one more.
func (s scene) speckle(more float64) {
	for s.chance(more) {
		at := pen.Point{X: s.between(0, float64(s.img.Rect.Dx())), Y: s.between(0, float64(s.img.Rect.Dy()))}
		s.ink(pen.Pen{Width: s.between(0.1, 0.45) * s.mm, Darkness: s.between(0.2, 1)}, pen.Shape{{at}})
	}
}
