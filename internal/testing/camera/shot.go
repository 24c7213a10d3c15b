package camera

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"
	"math/rand/v2"

	"kucha/internal/intake/photo/raster"
)

// Shot is how a photograph is taken.
type Shot struct {
	// Side is the picture's longer one, in pixels, and Fill how much of the picture's width or height the page takes.
	Side int
	Fill float64
	// Turn is about the line of sight and Tilt away from it, in degrees.
	Turn, Tilt float64
	// Curve is how far the paper rises from the desk, in millimetres.
	Curve float64
	// Shadow is the share of light that a shadow takes, Blur is in pixels, and Noise in grey levels.
	Shadow, Blur, Noise float64
	// Clutter counts the things on the desk.
	Clutter int
}

// Plain is a careful photograph, shrunk by a messenger.
var Plain = Shot{Side: 1280, Fill: 0.92, Turn: 3, Tilt: 8, Blur: 0.4, Noise: 2}

// Any is a careless photograph.
func Any(r *rand.Rand, side int) Shot {
	return Shot{
		Side: side, Fill: 0.82 + 0.15*r.Float64(), Turn: 90*float64(r.IntN(4)) + 12*r.NormFloat64(), Tilt: 30 * r.Float64(),
		Curve: 12 * r.Float64(), Shadow: 0.6 * r.Float64(), Blur: (0.3 + 0.5*r.Float64()) * math.Sqrt(float64(side)/1280),
		Noise: 1 + 4*r.Float64(), Clutter: r.IntN(40),
	}
}

// view takes a page's millimetres to a pinhole camera's picture, at any scale.
func (s Shot) view(r *rand.Rand, size raster.Point) raster.Map {
	const distance = 330
	axis, ridge := cmplx.Rect(1, 2*math.Pi*r.Float64()), cmplx.Rect(1, math.Pi/2*float64(r.IntN(4))+0.3*r.NormFloat64())
	phase, waves := 2*math.Pi*r.Float64(), 0.4+0.6*r.Float64()
	sin, cos := math.Sincos(s.Tilt * math.Pi / 180)
	return func(p raster.Point) raster.Point {
		p -= size / 2
		height := s.Curve / 2 * math.Sin(phase+2*math.Pi*waves*real(p*ridge)/250)
		p /= axis
		depth := distance - real(p)*sin - height*cos
		return complex((real(p)*cos-height*sin)/depth, imag(p)/depth) * axis * cmplx.Rect(1, s.Turn*math.Pi/180)
	}
}

// Take photographs a page on a desk.
func (s Shot) Take(r *rand.Rand, page *image.Gray) *image.Gray {
	size := complex(float64(page.Rect.Dx()), float64(page.Rect.Dy())) / PerMM
	view := s.view(r, size)
	left, top, right, bottom := 0.0, 0.0, 0.0, 0.0
	for _, corner := range []raster.Point{0, size, complex(real(size), 0), complex(0, imag(size))} {
		p := view(corner)
		left, top, right, bottom = min(left, real(p)), min(top, imag(p)), max(right, real(p)), max(bottom, imag(p))
	}
	width, height := s.Side, s.Side*3/4
	if right-left < bottom-top {
		width, height = height, width
	}
	zoom := complex(s.Fill*min(float64(width)/(right-left), float64(height)/(bottom-top)), 0)
	shift := complex(float64(width), float64(height))/2 - zoom*complex(left+right, top+bottom)/2
	var toPicture raster.Map = func(p raster.Point) raster.Point { return view(p)*zoom + shift }

	shot := s.desk(r, width, height)
	source := page
	if scale := toPicture.Scale(size / 2); scale < PerMM { // a sensor's pixel averages what falls on it
		source = blurred(page, 0.29*PerMM/scale)
	}
	light := s.light(r, width, height)
	const tile = 8
	for y := 0; y < height; y += tile {
		at := size / 2
		for x := 0; x < width; x += tile {
			var right, down raster.Point
			at, right, down = invert(toPicture, complex(float64(x)+0.5, float64(y)+0.5), at, size)
			for i := range tile * tile {
				p, to := at+right*complex(float64(i%tile), 0)+down*complex(float64(i/tile), 0), image.Pt(x+i%tile, y+i/tile)
				if to.In(shot.Rect) {
					pixel := &shot.Pix[to.Y*shot.Stride+to.X]
					if real(p) > 0 && imag(p) > 0 && real(p) < real(size) && imag(p) < imag(size) {
						*pixel = uint8(35 + 0.8*raster.At(source, p*PerMM))
					}
					*pixel = uint8(float64(*pixel) * light(to))
				}
			}
		}
	}
	shot = blurred(shot, s.Blur)
	for i, tone := range shot.Pix {
		shot.Pix[i] = uint8(max(0, min(255, float64(tone)+s.Noise*r.NormFloat64())))
	}
	return shot
}

// invert finds by Newton's method the place on the page that a pixel shows, and the steps to its neighbours'.
func invert(m raster.Map, pixel, at, size raster.Point) (place, right, down raster.Point) {
	for range 4 {
		at = complex(max(-30, min(real(size)+30, real(at))), max(-30, min(imag(size)+30, imag(at))))
		here := m(at)
		a, b := m(at+0.01)-here, m(at+0.01i)-here
		area := complex(100*(real(a)*imag(b)-imag(a)*real(b)), 0)
		right, down = complex(imag(b), -imag(a))/area, complex(-real(b), real(a))/area
		at += right*complex(real(pixel-here), 0) + down*complex(imag(pixel-here), 0)
	}
	return at, right, down
}

// desk has bars, and rows of squares like keys or corner marks.
func (s Shot) desk(r *rand.Rand, width, height int) *image.Gray {
	desk := image.NewGray(image.Rect(0, 0, width, height))
	paint := func(area image.Rectangle, tone int) {
		draw.Draw(desk, area, image.NewUniform(color.Gray{uint8(tone)}), image.Point{}, draw.Src)
	}
	paint(desk.Rect, 40+r.IntN(200))
	for range s.Clutter {
		at, side := image.Pt(r.IntN(width), r.IntN(height)), (5+r.IntN(20))*s.Side/1280
		paint(image.Rectangle{at, at.Add(image.Pt(r.IntN(width/3), r.IntN(height/6)))}, r.IntN(256))
		for i := range r.IntN(6) {
			paint(image.Rect(0, 0, side, side).Add(at).Add(image.Pt(2*i*side+side, side)), r.IntN(60))
		}
	}
	return desk
}

// light falls off across the picture, and has a shadow with a round edge, sharp or soft.
func (s Shot) light(r *rand.Rand, width, height int) func(image.Point) float64 {
	x, y, side := r.Float64()*float64(width), r.Float64()*float64(height), float64(s.Side)
	radius, soft := (0.2+0.3*r.Float64())*side, (0.004+0.08*r.Float64()*r.Float64())*side
	return func(p image.Point) float64 {
		dx, dy := float64(p.X)-x, float64(p.Y)-y
		inside := max(0, min(1, (radius-math.Sqrt(dx*dx+dy*dy))/soft))
		return (1 - s.Shadow*inside) * (1 - 0.3*s.Shadow*float64(p.X)/side)
	}
}

// Photocopy is a page from a black-and-white copier: its lines grow thicker or thinner, and it has specks.
func Photocopy(r *rand.Rand, page *image.Gray) *image.Gray {
	copied, level := blurred(page, 1), 115+90*r.Float64()
	for i, tone := range copied.Pix {
		if copied.Pix[i] = 255; float64(tone)+40*(r.Float64()-0.5) < level {
			copied.Pix[i] = 20
		}
	}
	for range r.IntN(1500) {
		at, side := image.Pt(r.IntN(page.Rect.Dx()), r.IntN(page.Rect.Dy())), 1+r.IntN(3)
		draw.Draw(copied, image.Rect(0, 0, side, side).Add(at), image.Black, image.Point{}, draw.Src)
	}
	return copied
}

// blurred is a Gaussian blur: along the rows, which then become columns, and again.
func blurred(g *image.Gray, sigma float64) *image.Gray {
	radius := int(2.5*sigma + 0.5)
	weights, total := make([]int, 2*radius+1), 0
	for i := range weights {
		weights[i] = int(1024 * math.Exp(-math.Pow(float64(i-radius)/max(sigma, 0.01), 2)/2))
		total += weights[i]
	}
	for range 2 {
		width := g.Rect.Dx()
		turned := image.NewGray(image.Rect(0, 0, g.Rect.Dy(), width))
		for y := range g.Rect.Dy() {
			for x, row := 0, g.Pix[y*g.Stride:]; x < width; x++ {
				sum := 0
				for i, weight := range weights {
					sum += weight * int(row[max(0, min(width-1, x+i-radius))])
				}
				turned.Pix[x*turned.Stride+y] = uint8(uint32(sum) / uint32(total))
			}
		}
		g = turned
	}
	return g
}
