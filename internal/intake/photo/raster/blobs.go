package raster

import (
	"image"
	"math"
)

// Blob is dark pixels that touch.
type Blob struct {
	Bounds image.Rectangle
	// The sums are over its pixels.
	n, x, y, xx, xy, yy float64
}

func (b *Blob) add(o Blob) {
	b.Bounds = b.Bounds.Union(o.Bounds)
	b.n, b.x, b.y, b.xx, b.xy, b.yy = b.n+o.n, b.x+o.x, b.y+o.y, b.xx+o.xx, b.xy+o.xy, b.yy+o.yy
}

// stretch is the blob of one row's pixels, each taken as a unit square.
func stretch(from, to, row int) Blob {
	n, x, y := float64(to-from), float64(from+to)/2, float64(row)+0.5
	return Blob{image.Rect(from, row, to, row+1), n, n * x, n * y, n * (x*x + n*n/12), n * x * y, n * (y*y + 1.0/12)}
}

// Centre is the blob's centre of mass.
func (b Blob) Centre() Point { return complex(b.x/b.n, b.y/b.n) }

// Side is that of a square of the same area.
func (b Blob) Side() float64 { return math.Sqrt(b.n) }

// Solid reports whether the blob may be a filled square, seen at a slant and out of focus.
func (b Blob) Solid() bool {
	x, y := b.x/b.n, b.y/b.n
	xx, xy, yy := b.xx/b.n-x*x, b.xy/b.n-x*y, b.yy/b.n-y*y
	spread := math.Sqrt(xx*yy - xy*xy) // a twelfth of the area for any parallelogram, and more for what is hollow
	return b.n > 11*spread && xx+yy < 2.7*spread
}

// Blobs visits each blob of pixels that are darker than a level. It holds only two rows at a time.
func Blobs(g *image.Gray, level uint8, visit func(Blob)) {
	type run struct {
		Blob
		from, to int
		// root is the run of this row that holds the blob; heir is one of the next row that goes on with it, from 1.
		root, heir int
	}
	var above, here []run
	rootOf := func(i int) int {
		for here[i].root != i {
			i = here[i].root
		}
		return i
	}
	for y := range g.Rect.Dy() + 1 {
		above, here = here, above[:0]
		var pixels []uint8
		if y < g.Rect.Dy() {
			pixels = row(g, y)
		}
		for x, first := 0, 0; x < len(pixels); x++ {
			if pixels[x] >= level {
				continue
			}
			from, i := x, len(here)
			for x < len(pixels) && pixels[x] < level {
				x++
			}
			here = append(here, run{Blob: stretch(from, x, y), from: from, to: x, root: i})
			for first < len(above) && above[first].to < from {
				first++
			}
			for j := first; j < len(above) && above[j].from <= x; j++ {
				if old := &above[above[j].root]; old.heir == 0 {
					here[rootOf(i)].add(old.Blob)
					old.heir = i + 1
				} else if a, b := rootOf(old.heir-1), rootOf(i); a != b {
					here[a].add(here[b].Blob)
					here[b].root = a
				}
			}
		}
		for i := range here {
			here[i].root = rootOf(i)
		}
		for i := range above {
			if above[i].root == i && above[i].heir == 0 {
				visit(above[i].Blob)
			}
		}
	}
}
