package locate

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"kucha/internal/intake/photo/raster"
)

// view is one size of a picture, evenly lit.
type view struct {
	flat *image.Gray
	// zoom takes its pixels to the picture's own.
	zoom raster.Point
	// spots may be corner marks, or the middles of a QR code's squares. One may be listed at several sizes.
	spots []spot
	// letters are where there is print: small blobs on something bright.
	letters []raster.Point
}

type spot struct {
	at   raster.Point
	side float64
}

func newView(g *image.Gray, level int) view {
	const mostSpots = 20_000 // a page of blurred text has a tenth as many
	v := view{flat: raster.Flatten(g, longSide(g)/20), zoom: complex(float64(int(1)<<level), 0)}
	const printLevel = 160
	bright := 0.6 * raster.Tones(g).Quantile(0.9)
	// No one level parts a square from its ring in both a pale print and a heavy copy.
	for _, level := range []uint8{125, 90, printLevel, 55, 195} {
		raster.Blobs(v.flat, level, func(b raster.Blob) {
			if b.Side() >= 2.8 && b.Solid() {
				v.spots = append(v.spots, spot{b.Centre(), b.Side()})
			} else if level == printLevel && b.Side() >= 2.8 && raster.At(g, b.Centre()-complex(0, b.Side())) > bright {
				v.letters = append(v.letters, b.Centre())
			}
		})
	}
	if len(v.spots) > mostSpots {
		v.spots = least(v.spots, mostSpots, func(s spot) float64 { return -s.side })
	}
	return v
}

// distinct keeps the first n spots that are not the same as an earlier one.
func distinct(spots []spot, n int) (kept []spot) {
	for _, s := range spots {
		same := func(o spot) bool { return cmplx.Abs(o.at-s.at) < o.side/2 }
		if len(kept) < n && !slices.ContainsFunc(kept, same) {
			kept = append(kept, s)
		}
	}
	return kept
}

// finders lists the likeliest squares of QR codes: spots in a light ring in a dark one.
func (v view) finders() []spot {
	const most = 120
	type scored struct {
		spot
		contrast float64
	}
	var all []scored
	for _, s := range v.spots {
		for _, grown := range []float64{0.85, 1, 1.2, 1.45} { // a spot's size depends on the level that found it
			if contrast := v.rings(s.at, grown*s.side/3); contrast > 0 {
				all = append(all, scored{spot{s.at, grown * s.side}, contrast})
			}
		}
	}
	var best []spot
	for _, s := range least(all, len(all), func(s scored) float64 { return -s.contrast }) {
		best = append(best, s.spot)
	}
	return distinct(best, most)
}

var rays = func() (ways [16]raster.Point) {
	for i := range ways {
		ways[i] = cmplx.Rect(1, float64(7*i)*math.Pi/8) // far apart, so that a wrong spot fails early
	}
	return ways
}()

// rings is how much lighter the inner ring is than the outer, or 0 if it is not so nearly all round.
func (v view) rings(at raster.Point, module float64) (contrast float64) {
	misses := 0
	for _, ray := range rays {
		along := func(modules float64) float64 { return raster.At(v.flat, at+ray*complex(modules*module, 0)) }
		step := max(along(1.9), along(2.4)) - min(along(2.9), along(3.5))
		if step < 6 {
			if misses++; misses > 4 {
				return 0
			}
		}
		contrast += min(step, 80)
	}
	return contrast
}

// faults says whether the picture has no ink, or no sharp edge.
func (v view) faults() (blank, blurred bool) {
	var tones, edges raster.Histogram
	step := max(1, longSide(v.flat)/1000)
	for i, tone := range v.flat.Pix[step:] {
		tones[tone]++
		edges[max(tone, v.flat.Pix[i])-min(tone, v.flat.Pix[i])]++
	}
	ink := 255 - tones.Quantile(0.002)
	return ink < 40, edges.Quantile(0.998) < 0.33*ink
}
