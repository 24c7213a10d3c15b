// Package locate finds Kucha's pages in a picture, and the rows of answers on them.
//
// It goes from what is surest to what is least: the three squares of a QR code, the code itself, the corner marks
// that fit it, and then each row's printed lines near where they should be, which takes out the paper's curve.
package locate

import (
	"cmp"
	"image"
	"math/cmplx"
	"slices"

	"github.com/makiuchi-d/gozxing/common"

	"kucha/internal/intake/photo/raster"
	"kucha/output/form"
)

// Sheet is a page of a paper in a picture.
type Sheet struct {
	form.Page
	// Frame takes the form's millimetres to the picture's pixels, as if the paper were flat.
	Frame raster.Map
	// Places has one for each of the Rows.
	Places []Place
	// Cut says that some row is off the picture.
	Cut bool

	misfit float64
}

// Place is where a row lies.
type Place struct {
	// Map is exact on the row, if its lines were Seen.
	raster.Map
	Seen bool
}

// Seen counts the rows whose lines were seen.
func (s Sheet) Seen() (n int) {
	for _, place := range s.Places {
		if place.Seen {
			n++
		}
	}
	return n
}

// Found is what a picture shows.
type Found struct {
	Sheets []Sheet
	// Foreign counts the QR codes that are not pages, and Unread those that are there but cannot be read.
	Foreign, Unread int
	// Blank and Blurred describe a picture without sheets.
	Blank, Blurred bool
}

// Find looks at a small copy of a picture, and at larger ones while a code stays unread.
func Find(picture raster.Pyramid) (found Found) {
	const firstSide, lastSide = 2100, 4700
	level := max(0, slices.IndexFunc(picture, func(g *image.Gray) bool { return longSide(g) <= firstSide }))
	for first := true; level >= 0 && (first || longSide(picture[level]) <= lastSide); level, first = level-1, false {
		v := newView(picture[level], level)
		now := v.find(picture)
		if first && len(now.Sheets) == 0 {
			now.Blank, now.Blurred = v.faults()
		}
		if first || len(now.Sheets) > len(found.Sheets) {
			found = now
		}
		if found.Blank || found.Unread == 0 && len(found.Sheets) > 0 {
			break
		}
	}
	return found
}

func (v view) find(picture raster.Pyramid) (found Found) {
	codes, unread := v.codes()
	for _, c := range codes {
		if page, ok := form.Parse(c.text); ok {
			found.Sheets = append(found.Sheets, v.sheet(picture, page, c))
		} else {
			found.Foreign++
		}
	}
	for i, s := range found.Sheets {
		if slices.ContainsFunc(found.Sheets, s.liesUnder) {
			found.Sheets[i].Places = make([]Place, len(s.Places))
		}
		if unread == 0 && v.hasUnreadHalf(s, found.Sheets) {
			unread++
		}
	}
	if unread == 0 && found.Sheets != nil && v.hasUnreadNeighbour(found.Sheets) {
		unread++
	}
	found.Unread = unread
	return found
}

// liesUnder reports whether a sheet has taken a row that fits another better, as one that peeps out of a pile may.
func (s Sheet) liesUnder(other Sheet) bool {
	for i, mine := range s.Places {
		for j, theirs := range other.Places {
			a, b := corner(s.Rows[i].Correction()), corner(other.Rows[j].Correction())
			if mine.Seen && theirs.Seen && s.misfit > other.misfit && cmplx.Abs(mine.Map(a)-theirs.Map(b)) < 5*mine.Scale(a) {
				return true
			}
		}
	}
	return false
}

func longSide(g *image.Gray) int { return max(g.Rect.Dx(), g.Rect.Dy()) }

func corner(a form.Area) raster.Point { return complex(a.X, a.Y) }

func centre(a form.Area) raster.Point { return complex(a.X+a.W/2, a.Y+a.H/2) }

// quad is the corners of something: top left, top right, bottom left and bottom right.
type quad [4]raster.Point

func corners(a form.Area) quad {
	return quad{corner(a), complex(a.Right(), a.Y), complex(a.X, a.Bottom()), complex(a.Right(), a.Bottom())}
}

// perspective is the view of a plane that takes one quad to another.
func perspective(from, to quad) raster.Map {
	t := common.PerspectiveTransform_QuadrilateralToQuadrilateral(
		real(from[0]), imag(from[0]), real(from[1]), imag(from[1]),
		real(from[3]), imag(from[3]), real(from[2]), imag(from[2]),
		real(to[0]), imag(to[0]), real(to[1]), imag(to[1]), real(to[3]), imag(to[3]), real(to[2]), imag(to[2]))
	return func(p raster.Point) raster.Point {
		xy := [...]float64{real(p), imag(p)}
		t.TransformPoints(xy[:])
		return complex(xy[0], xy[1])
	}
}

// climb moves points about, by ever smaller steps, while that raises a score. It returns the last score.
func climb(points []raster.Point, step, finest float64, score func() float64) float64 {
	const mostRounds = 40
	best := score()
	for round := 0; step >= finest && round < mostRounds; round++ {
		before := best
		for i := range points {
			for _, way := range [...]raster.Point{1, -1, 1i, -1i} {
				was := points[i]
				points[i] += way * complex(step, 0)
				if now := score(); now > best {
					best = now
				} else {
					points[i] = was
				}
			}
		}
		if best == before {
			step /= 2
		}
	}
	return best
}

// least keeps the n things of the lowest cost, in that order.
func least[T any](things []T, n int, cost func(T) float64) []T {
	slices.SortStableFunc(things, func(a, b T) int { return cmp.Compare(cost(a), cost(b)) })
	return things[:min(n, len(things))]
}
