package raster

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBlobsAreWhatFloodingFinds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		g := blank(1+r.IntN(20), 1+r.IntN(20))
		for i := range g.Pix {
			g.Pix[i] = uint8(r.IntN(256))
		}
		level := uint8(r.IntN(200))
		var got, want []float64
		Blobs(g, level, func(b Blob) { got = append(got, b.n) })
		var flood func(x, y int) float64
		flood = func(x, y int) (size float64) {
			if !image.Pt(x, y).In(g.Rect) || g.GrayAt(x, y).Y >= level {
				return 0
			}
			g.Pix[g.PixOffset(x, y)] = 255
			for i := range 9 {
				size += flood(x+i%3-1, y+i/3-1)
			}
			return size + 1
		}
		for i := range g.Pix {
			if size := flood(i%g.Stride, i/g.Stride); size > 0 {
				want = append(want, size)
			}
		}
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestFlattenLiftsAShadowToItsEdgeAndKeepsAStroke(t *testing.T) {
	g := blank(60, 30)
	for i := range g.Pix {
		g.Pix[i] = [...]uint8{200, 100}[i%60/30]
	}
	g.Pix[15*60+33] = 50
	for i, tone := range Flatten(g, 10).Pix {
		if stroke := i == 15*60+33; stroke && tone != 127 || !stroke && tone < 254 {
			t.Fatalf("pixel %d is %d", i, tone)
		}
	}
}
