package network

import (
	"image"
	"image/draw"
	"slices"

	"kucha/internal/intake/photo/raster"
)

// PixelsPerMM is the scale of the pictures that the network knows.
const PixelsPerMM = 5

// The network sees a box with a millimetre and a half around it, in two channels.
const width, height, channels = 54, 60, 2

// Window is the part of a picture that the network sees of a box.
func Window(box image.Rectangle) image.Rectangle {
	size := image.Pt(width, height)
	corner := box.Min.Add(box.Size().Sub(size).Div(2))
	return image.Rectangle{corner, corner.Add(size)}
}

// Input is a window as the network takes it, and how dark its writing is. No value is negative.
//
// The first channel is the thin strokes, brought to one strength, so that pencil in a shadow looks like ink.
// The second is plain darkness, which keeps what the first loses: a wide blot, and how faint the writing is.
func Input(img *image.Gray, window image.Rectangle) (input []float32, ink float64) {
	seen := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(seen, seen.Rect, img, window.Min, draw.Src)
	flat, brightest := raster.Flatten(seen, 2*PixelsPerMM), float32(slices.Max(seen.Pix))+1

	const clearOfLines, faintest = 13, 8 // fainter ink is not strengthened further, or grain would pass for writing
	inside := raster.Tones(flat.SubImage(flat.Rect.Inset(clearOfLines)).(*image.Gray))
	paper := inside.Quantile(0.7)
	ink = max(paper-inside.Quantile(0.02), faintest)

	input = make([]float32, 0, width*height*channels)
	for i, tone := range flat.Pix {
		stroke := max(float32(paper)-float32(tone), 0)
		input = append(input, 4*stroke/(stroke+2*float32(ink)), 1-float32(seen.Pix[i])/brightest)
	}
	return input, ink
}
