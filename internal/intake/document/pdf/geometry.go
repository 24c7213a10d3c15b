package pdf

import "math"

// point is on a page, where y grows upwards.
type point struct{ x, y float64 }

func pointOf(x, y float32) point { return point{float64(x), float64(y)} }

type box struct{ left, bottom, right, top float64 }

func boxOf(left, bottom, right, top float32) box {
	return between(pointOf(left, bottom), pointOf(right, top))
}

func between(p, q point) box { return box{min(p.x, q.x), min(p.y, q.y), max(p.x, q.x), max(p.y, q.y)} }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.top - b.bottom }
func (b box) middle() float64 { return (b.left + b.right) / 2 }

func (b box) area() float64 { return b.width() * b.height() }

// shrunk takes a share of the box off each side.
func (b box) shrunk(share float64) box {
	x, y := share*b.width(), share*b.height()
	return box{b.left + x, b.bottom + y, b.right - x, b.top - y}
}

// gaps are those between two boxes across and down. They are negative where the boxes overlap.
func (b box) gaps(c box) (x, y float64) {
	return max(b.left, c.left) - min(b.right, c.right), max(b.bottom, c.bottom) - min(b.top, c.top)
}

func (b box) distance(c box) float64 {
	x, y := b.gaps(c)
	return math.Hypot(max(x, 0), max(y, 0))
}

// overlap is the share of the smaller box that lies in the other.
func (b box) overlap(c box) float64 {
	x, y := b.gaps(c)
	if x >= 0 || y >= 0 {
		return 0
	}
	return x * y / min(b.area(), c.area())
}

// matrix is where the two unit vectors and the origin go.
type matrix struct{ x, y, origin point }

var identity = matrix{x: point{1, 0}, y: point{0, 1}}

// turning is anticlockwise.
func turning(angle float64) matrix {
	sin, cos := math.Sincos(angle)
	return matrix{x: point{cos, sin}, y: point{-sin, cos}}
}

func (m matrix) vector(p point) point { return point{p.x*m.x.x + p.y*m.y.x, p.x*m.x.y + p.y*m.y.y} }

func (m matrix) point(p point) point {
	v := m.vector(p)
	return point{v.x + m.origin.x, v.y + m.origin.y}
}

// box is exact for quarter turns, which are all that pages have.
func (m matrix) box(b box) box {
	return between(m.point(point{b.left, b.bottom}), m.point(point{b.right, b.top}))
}

func (m matrix) then(outer matrix) matrix {
	return matrix{outer.vector(m.x), outer.vector(m.y), outer.point(m.origin)}
}
