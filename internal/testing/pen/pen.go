// Package pen writes invented handwriting into a picture, for tests and for training the reader of digits.
package pen

import (
	"image"
	"math"
	"math/rand/v2"
)

// Pen is what a shape is drawn with.
type Pen struct {
	Width    float64 // in pixels
	Darkness float64 // 1 is black; a ballpoint is about 0.7, a faint pencil 0.2
	Uneven   float64 // from 0 to 1: how much of the darkness is lost to light pressure and the paper's grain
}

// Write fills the boxes from the left with a ballpoint, in a tidy hand. A space leaves a box empty.
func Write(r *rand.Rand, img *image.Gray, boxes []image.Rectangle, text string) {
	for i, char := range []rune(text) {
		Pen{Width: float64(boxes[i].Dx()) / 18, Darkness: 0.75, Uneven: 0.2}.Fill(r, img, boxes[i], char)
	}
}

// Fill writes one character in a box, in a tidy hand. A CrossingOut gets a digit under it.
func (p Pen) Fill(r *rand.Rand, img *image.Gray, box image.Rectangle, char rune) {
	if char == ' ' {
		return
	}
	if char == CrossingOut {
		p.Fill(r, img, box, '0'+r.Int32N(10))
	}
	centre := Point{float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y) / 2}
	size := min(float64(box.Dy()), 1.25*float64(box.Dx())) * (0.62 + 0.12*r.Float64())
	p.Draw(r, img, Invent(r, char, 0.3).Place(centre, size, size, 0.2*r.Float64()))
}

// Draw darkens the picture along a shape given in pixels.
func (p Pen) Draw(r *rand.Rand, img *image.Gray, shape Shape) {
	reach := p.Width/2 + 0.5
	var area image.Rectangle
	for _, stroke := range shape {
		for _, at := range stroke {
			area = area.Union(around(at, at, reach))
		}
	}
	area = area.Intersect(img.Rect)

	// Strokes are merged first, so that the joints of a line are no darker than the line.
	cover := make([]float64, area.Dx()*area.Dy())
	for _, stroke := range shape {
		for i, to := range stroke {
			from := stroke[max(i-1, 0)]
			near := around(from, to, reach).Intersect(area)
			for y := near.Min.Y; y < near.Max.Y; y++ {
				for x := near.Min.X; x < near.Max.X; x++ {
					cell := &cover[(y-area.Min.Y)*area.Dx()+x-area.Min.X]
					if c := reach - distance(Point{float64(x) + 0.5, float64(y) + 0.5}, from, to); c > *cell {
						*cell = c
					}
				}
			}
		}
	}

	wave, phase := Point{r.NormFloat64() * 0.3 / reach, r.NormFloat64() * 0.3 / reach}, 2*math.Pi*r.Float64()
	for i, c := range cover {
		if c == 0 {
			continue
		}
		x, y := area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()
		lost := 0.3*(1+math.Sin(wave.X*float64(x)+wave.Y*float64(y)+phase)) + 0.4*r.Float64()
		pixel := &img.Pix[img.PixOffset(x, y)]
		*pixel = uint8(float64(*pixel)*(1-min(c, 1, p.Width)*p.Darkness*(1-p.Uneven*lost)) + 0.5)
	}
}

// around holds the pixels whose centres may be within reach of the line from a to b.
func around(a, b Point, reach float64) image.Rectangle {
	edge := func(v float64) int { return int(math.Floor(v + 0.5)) }
	return image.Rect(edge(min(a.X, b.X)-reach), edge(min(a.Y, b.Y)-reach),
		edge(max(a.X, b.X)+reach), edge(max(a.Y, b.Y)+reach))
}

// distance is from p to the line from a to b.
func distance(p, a, b Point) float64 {
	x, y, dx, dy := p.X-a.X, p.Y-a.Y, b.X-a.X, b.Y-a.Y
	if along := x*dx + y*dy; along > 0 {
		t := min(along/(dx*dx+dy*dy), 1)
		x, y = x-t*dx, y-t*dy
	}
	return math.Sqrt(x*x + y*y)
}
