package network

import (
	"image"
	"math"
)

// The network sees a box, of whatever size, as 26 × 32 cells with a margin around them.
const (
	width, height    = 40, 48
	marginX, marginY = 7, 8
	channels         = 2
)

// Input is what the network sees of a box, with no value negative. One channel is the ink: how much darker a cell is
// than the paper near it, relative to the darkest ink inside the box, so that a pencil in a shadow looks like a pen
// in the sun. The other is plain darkness, which keeps what the first loses: a wide blot, and how faint the ink is.
func Input(img *image.Gray, box image.Rectangle) []float32 {
	const (
		inset    = 4    // cells between the box's line and its inside
		faintest = 0.08 // ink is not strengthened further, or the grain of an empty box would pass for writing
	)
	cells := shrink(img, box)
	paper := withoutStrokes(cells)
	ink := make([]float32, len(cells))
	darkest, brightest := float32(faintest), int32(1)
	for i, cell := range cells {
		ink[i] = float32(paper[i]-cell) / float32(paper[i]+1)
		brightest = max(brightest, cell)
	}
	for y := marginY + inset; y < height-marginY-inset; y++ {
		for x := marginX + inset; x < width-marginX-inset; x++ {
			darkest = max(darkest, ink[y*width+x])
		}
	}
	input := make([]float32, 0, len(cells)*channels)
	for i, cell := range cells {
		input = append(input, 3*ink[i]/(ink[i]+darkest), 1-float32(cell)/float32(brightest))
	}
	return input
}

// shrink averages the pixels under each cell, in sixteenths of a grey level. The picture's edge goes on for ever.
func shrink(img *image.Gray, box image.Rectangle) []int32 {
	box = box.Sub(img.Rect.Min)
	columns := shares(box.Min.X, box.Dx(), width, marginX, img.Rect.Dx())
	cells := make([]int32, 0, width*height)
	for _, rows := range shares(box.Min.Y, box.Dy(), height, marginY, img.Rect.Dy()) {
		for _, column := range columns {
			var sum float32
			for _, y := range rows {
				for _, x := range column {
					sum += y.part * x.part * float32(img.Pix[y.pixel*img.Stride+x.pixel])
				}
			}
			cells = append(cells, int32(16*sum+0.5))
		}
	}
	return cells
}

// share is the part of a cell that a pixel covers.
type share struct {
	pixel int
	part  float32
}

// shares lists the pixels under each cell along one axis, for a box of size pixels from start.
func shares(start, size, cells, margin, limit int) [][]share {
	step := float64(size) / float64(cells-2*margin)
	all := make([][]share, cells)
	for i := range all {
		from := float64(start) + float64(i-margin)*step
		all[i] = make([]share, 0, int(step)+2)
		for p := math.Floor(from); p < from+step; p++ {
			part := (min(p+1, from+step) - max(p, from)) / step
			all[i] = append(all[i], share{min(max(int(p), 0), limit-1), float32(part)})
		}
	}
	return all
}

// withoutStrokes is a morphological closing: it paints over thin dark lines, and leaves a shadow's edge in place.
func withoutStrokes(cells []int32) []int32 {
	const reach = 3
	cells = append([]int32(nil), cells...)
	next := make([]int32, len(cells))
	// The brightest around, then the darkest around, which is the brightest of the negative.
	for range 2 {
		for range reach {
			for y := range height {
				row, to := cells[y*width:][:width], next[y*width:][:width]
				for x := range width {
					to[x] = max(row[max(x-1, 0)], row[x], row[min(x+1, width-1)])
				}
			}
			for y := range height {
				above, below := next[max(y-1, 0)*width:][:width], next[min(y+1, height-1)*width:][:width]
				row, to := next[y*width:][:width], cells[y*width:][:width]
				for x := range width {
					to[x] = max(above[x], row[x], below[x])
				}
			}
		}
		for i := range cells {
			cells[i] = -cells[i]
		}
	}
	return cells
}
