// Package raster has the few operations on grey pictures that finding a page needs.
// It counts pixels from a picture's own corner, wherever its bounds begin.
package raster

import (
	"image"
	"image/draw"
	"math/cmplx"
)

// Point is x + iy. A pixel's middle is at (x+½, y+½).
type Point = complex128

// Map takes a place on paper to a place in a picture.
type Map func(Point) Point

// Scale is how much a map stretches lengths near a point.
func (m Map) Scale(at Point) float64 {
	return (cmplx.Abs(m(at+1)-m(at)) + cmplx.Abs(m(at+1i)-m(at))) / 2
}

func blank(width, height int) *image.Gray { return image.NewGray(image.Rect(0, 0, width, height)) }

func row(g *image.Gray, y int) []uint8 { return g.Pix[y*g.Stride:][:g.Rect.Dx()] }

// Grey is a picture's brightness, as it looks on white. It may share the picture's pixels.
func Grey(img image.Image) *image.Gray {
	switch img := img.(type) {
	case *image.Gray:
		return img
	case *image.YCbCr:
		return &image.Gray{Pix: img.Y, Stride: img.YStride, Rect: img.Rect}
	}
	g := blank(img.Bounds().Dx(), img.Bounds().Dy())
	line := image.NewRGBA(image.Rect(0, 0, g.Rect.Dx(), 1)) // draw is fast only into RGBA
	for y := range g.Rect.Dy() {
		draw.Draw(line, line.Rect, img, image.Pt(0, y), draw.Src)
		for x, to := 0, row(g, y); x < len(to); x++ {
			p := line.Pix[4*x:][:4]
			to[x] = uint8((77*int(p[0])+150*int(p[1])+29*int(p[2]))>>8) + (255 - p[3])
		}
	}
	return g
}

// At is the brightness at a point, between pixels. The picture's edge goes on for ever.
func At(g *image.Gray, p Point) float64 {
	x, y := within(real(p)-0.5, g.Rect.Dx()), within(imag(p)-0.5, g.Rect.Dy())
	left, top := int(x), int(y)
	x, y = x-float64(left), y-float64(top)
	above, below := g.Pix[top*g.Stride+left:], g.Pix[(top+1)*g.Stride+left:]
	return (1-y)*((1-x)*float64(above[0])+x*float64(above[1])) + y*((1-x)*float64(below[0])+x*float64(below[1]))
}

func within(x float64, size int) float64 {
	if last := float64(size) - 1.001; x > last {
		return last
	}
	if x > 0 {
		return x
	}
	return 0 // NaN too
}

// Pyramid is a picture, and then the same at half the size, a quarter, and so on.
type Pyramid []*image.Gray

// NewPyramid halves a picture while it stays large enough to read.
func NewPyramid(g *image.Gray) Pyramid {
	p := Pyramid{g}
	for min(g.Rect.Dx(), g.Rect.Dy()) >= 400 {
		half := blank(g.Rect.Dx()/2, g.Rect.Dy()/2)
		for y := range half.Rect.Dy() {
			above, below := row(g, 2*y), row(g, 2*y+1)
			for x, to := 0, row(half, y); x < len(to); x++ {
				to[x] = uint8((int(above[2*x]) + int(above[2*x+1]) + int(below[2*x]) + int(below[2*x+1]) + 2) / 4)
			}
		}
		p, g = append(p, half), half
	}
	return p
}

// Straighten pictures a rectangle of the paper, with so many pixels to a unit of its length.
func (p Pyramid) Straighten(m Map, corner, size Point, pixels float64) *image.Gray {
	level := 0
	for step := m.Scale(corner+size/2) / pixels; step >= 2 && level+1 < len(p); step /= 2 {
		level++
	}
	shrink := complex(1/float64(int(1)<<level), 0)
	g := blank(max(2, int(real(size)*pixels)), max(2, int(imag(size)*pixels)))
	const run = 8 // pixels, over which any map is as good as straight
	for y := range g.Rect.Dy() {
		source := func(x int) Point {
			return m(corner+complex((float64(x)+0.5)/pixels, (float64(y)+0.5)/pixels)) * shrink
		}
		at, step := source(0), 0i
		for x, to := 0, row(g, y); x < len(to); x++ {
			if x%run == 0 {
				step = (source(x+run) - at) * (1.0 / run)
			}
			to[x], at = uint8(At(p[level], at)+0.5), at+step
		}
	}
	return g
}

// Flatten lights a picture evenly, so that paper is white in a shadow too. Whatever is dark and wider than
// the reach, in pixels, is taken for a shadow.
func Flatten(g *image.Gray, reach int) *image.Gray {
	const radius = 5 // cells
	cell := max(1, reach/(2*radius))
	paper := blank((g.Rect.Dx()+cell-1)/cell, (g.Rect.Dy()+cell-1)/cell)
	for y := range g.Rect.Dy() {
		from := row(g, y)
		for x, to := 0, row(paper, y/cell); x < len(to); x++ {
			for _, v := range from[x*cell : min((x+1)*cell, len(from))] {
				to[x] = max(to[x], v)
			}
		}
	}
	// A morphological closing: the brightest around, and then the darkest. It leaves a shadow's edge in place.
	for _, negative := range []uint8{0, 0, 255, 255} {
		paper = brightestTurned(paper, radius, negative)
	}
	flat, gains := blank(g.Rect.Dx(), g.Rect.Dy()), make([]uint32, g.Rect.Dx())
	for y := range g.Rect.Dy() {
		if y%cell == 0 {
			for x, light := 0, row(paper, y/cell); x < len(gains); x++ {
				gains[x] = 255 << 16 / uint32(max(light[x/cell], 1))
			}
		}
		to := row(flat, y)
		for x, v := range row(g, y) {
			to[x] = uint8(min(255, uint32(v)*gains[x]>>16))
		}
	}
	return flat
}

// brightestTurned spreads the brightest along rows, or with a negative of 255 the darkest. Rows become columns.
func brightestTurned(g *image.Gray, radius int, negative uint8) *image.Gray {
	width := g.Rect.Dx()
	turned, line := blank(g.Rect.Dy(), width), make([]uint8, width+2*radius)
	for y := range g.Rect.Dy() {
		clear(line)
		for x, v := range row(g, y) {
			line[radius+x] = v ^ negative
		}
		for covered := 1; covered <= 2*radius; covered *= 2 { // each round doubles what a pixel has seen
			for x, v := range line[min(covered, 2*radius+1-covered):] {
				line[x] = uint8(max(int(line[x]), int(v)))
			}
		}
		for x, v := range line[:width] {
			turned.Pix[x*turned.Stride+y] = v ^ negative
		}
	}
	return turned
}

// Ridges is white but where a pixel is darker than the mean of four others, so many pixels away. Lines of print
// that a blur has run together come apart in it, and a pale stroke stays whole.
func Ridges(g *image.Gray, away int) *image.Gray {
	ridges, last := blank(g.Rect.Dx(), g.Rect.Dy()), g.Rect.Size().Sub(image.Pt(1, 1))
	for y := range g.Rect.Dy() {
		above, here, below, to := row(g, max(0, y-away)), row(g, y), row(g, min(last.Y, y+away)), row(ridges, y)
		for x, tone := range here {
			around := (int(above[x]) + int(below[x]) + int(here[max(0, x-away)]) + int(here[min(last.X, x+away)])) / 4
			to[x] = uint8(255 - max(0, around-int(tone)))
		}
	}
	return ridges
}

// Histogram counts pixels by their value.
type Histogram [256]int

// Tones is a picture's histogram.
func Tones(g *image.Gray) *Histogram {
	var h Histogram
	for y := range g.Rect.Dy() {
		for _, tone := range row(g, y) {
			h[tone]++
		}
	}
	return &h
}

// Quantile is the least value that a share of the pixels do not exceed.
func (h *Histogram) Quantile(share float64) float64 {
	total := 0
	for _, n := range h {
		total += n
	}
	value := 0
	for seen := h[0]; float64(seen) < share*float64(total); seen += h[value] {
		value++
	}
	return float64(value)
}
