package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
)

// shoot is what a phone makes of a piece of paper: blurred, unevenly lit, noisy and compressed.
// The noise seldom drowns ink of the given darkness, but it may: a box too poorly seen is not surely empty.
func shoot(d dice, img *image.Gray, mm, darkness float64) *image.Gray {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	sharp := make([]float32, w*h)
	for i, v := range img.Pix {
		sharp[i] = float32(v)
	}
	blur := (0.06 + 0.34*d.Float64()*math.Sqrt(d.Float64())) * mm
	values := blurAndTurn(blurAndTurn(sharp, w, blur*d.between(0.8, 1.3)), h, blur*d.between(0.8, 1.3))

	if darkness > 0.55 && mm > 4 && d.chance(0.2) { // a scanner set to black and white
		for i, v := range values {
			values[i] = min(max(128+6*(v-205), 0), 255)
		}
	}

	light, shade := d.between(0.35, 1.02), 0.0
	if d.chance(0.25) {
		shade = d.between(0.1, 0.55)
	}
	sin, cos := math.Sincos(d.between(0, 2*math.Pi))
	edge, softness := d.around(4*mm), d.between(0.4, 5)*mm
	noise := min(d.between(0.3, 6), d.between(20, 60)*darkness*light*(1-shade))
	sharpen := float32(0)
	if d.chance(0.2) {
		sharpen = float32(d.between(0, 0.7))
	}
	for i, v := range values {
		across := (float64(i%w-w/2)*cos + float64(i/w-h/2)*sin - edge) / softness
		lit := light * (1 - shade*(0.5+0.5*across/math.Sqrt(1+across*across)))
		v += sharpen * (v - (values[max(i-2, 0)]+values[min(i+2, w*h-1)])/2)
		img.Pix[i] = uint8(min(max(int(float64(v)*lit+noise*grain(d)), 0), 255))
	}
	if d.chance(0.35) {
		return img
	}
	// Neither step can fail on a grey picture in memory.
	var file bytes.Buffer
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 50 + d.IntN(42)})
	decoded, _ := jpeg.Decode(&file)
	return decoded.(*image.Gray)
}

// grain is nearly normal, with a deviation of 1, and cheap.
func grain(d dice) float64 {
	n := d.Uint32()
	return (float64(n&255+n>>8&255+n>>16&255) - 382.5) / 128
}

// blurAndTurn blurs the rows, and returns them as columns.
func blurAndTurn(values []float32, width int, sigma float64) []float32 {
	reach := int(2*sigma + 1)
	kernel, total := make([]float32, 2*reach+1), float32(0)
	for i := range kernel {
		kernel[i] = float32(math.Exp(-float64((i-reach)*(i-reach)) / (2 * sigma * sigma)))
		total += kernel[i]
	}
	height := len(values) / width
	turned, row := make([]float32, len(values)), make([]float32, width+2*reach)
	for y := range height {
		for x := range row {
			row[x] = values[y*width+min(max(x-reach, 0), width-1)]
		}
		for x := range width {
			var sum float32
			for i, v := range row[x:][:len(kernel)] {
				sum += kernel[i] * v
			}
			turned[x*height+y] = sum / total
		}
	}
	return turned
}
