package output

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"kucha/output/doc"
	"kucha/output/typeset"
)

// FigurePNG writes a figure as a PNG.
func FigurePNG(w io.Writer, f doc.Figure) error {
	const mostPixels = 16e6
	scale := min(8, math.Sqrt(mostPixels/(f.Width*f.Height))) // pixels to a millimetre
	pixel := func(mm float64) int { return int(math.Round(mm * scale)) }
	canvas := image.NewRGBA(image.Rect(0, 0, pixel(f.Width), pixel(f.Height)))
	paint := func(x, y, width, height float64, c doc.Colour) {
		area := image.Rect(pixel(x), pixel(y), max(pixel(x)+1, pixel(x+width)), max(pixel(y)+1, pixel(y+height)))
		draw.Draw(canvas, area, uniform(c), image.Point{}, draw.Src)
	}
	paint(0, 0, f.Width, f.Height, doc.White)
	type faceKey struct {
		font doc.Font
		size float64
	}
	faces := map[faceKey]font.Face{}
	for _, s := range f.Shapes {
		if s.Kind == doc.TextShape {
			key := faceKey{s.Font, s.Size}
			if faces[key] == nil {
				face, err := opentype.NewFace(typeset.Fonts()[s.Font], &opentype.FaceOptions{Size: s.Size, DPI: scale * 25.4})
				if err != nil {
					return err
				}
				faces[key] = face
			}
			pen := font.Drawer{Dst: canvas, Src: uniform(s.Ink), Face: faces[key]}
			x := leftOf(s)
			for word := range strings.SplitAfterSeq(s.Text, " ") {
				pen.Dot = fixed.P(pixel(x), pixel(s.Y))
				pen.DrawString(word)
				x += typeset.Width(word, s.Size, s.Font) + stretchOf(s)
			}
			continue
		}
		if s.Kind == doc.LineShape && s.W != 0 && s.H != 0 {
			drawSlanted(canvas, s, scale)
			continue
		}
		s.X, s.Y, s.W, s.H = min(s.X, s.X+s.W), min(s.Y, s.Y+s.H), math.Abs(s.W), math.Abs(s.H)
		if s.Fill != 0 {
			paint(s.X, s.Y, s.W, s.H, s.Fill)
		}
		if half := s.Stroke / 2; half > 0 { // a line is a rectangle with no width or no height
			paint(s.X-half, s.Y-half, s.W+s.Stroke, s.Stroke, s.Ink)
			paint(s.X-half, s.Y+s.H-half, s.W+s.Stroke, s.Stroke, s.Ink)
			paint(s.X-half, s.Y-half, s.Stroke, s.H+s.Stroke, s.Ink)
			paint(s.X+s.W-half, s.Y-half, s.Stroke, s.H+s.Stroke, s.Ink)
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, canvas)
}

// drawSlanted draws a line that runs along neither axis, as a thin strip with smoothed edges.
func drawSlanted(canvas draw.Image, s doc.Shape, scale float64) {
	x, y, dx, dy, half := s.X*scale, s.Y*scale, s.W*scale, s.H*scale, max(1, s.Stroke*scale)/2
	area := image.Rect(int(x), int(y), int(x+dx), int(y+dy)).Inset(-int(half) - 2)
	x, y = x-float64(area.Min.X), y-float64(area.Min.Y)
	acrossX, acrossY := -dy*half/math.Hypot(dx, dy), dx*half/math.Hypot(dx, dy)
	strip := vector.NewRasterizer(area.Dx(), area.Dy())
	strip.MoveTo(float32(x+acrossX), float32(y+acrossY))
	strip.LineTo(float32(x+dx+acrossX), float32(y+dy+acrossY))
	strip.LineTo(float32(x+dx-acrossX), float32(y+dy-acrossY))
	strip.LineTo(float32(x-acrossX), float32(y-acrossY))
	strip.ClosePath()
	mask := image.NewAlpha(strip.Bounds())
	strip.Draw(mask, mask.Bounds(), image.Opaque, image.Point{})
	draw.DrawMask(canvas, area, uniform(s.Ink), image.Point{}, mask, image.Point{}, draw.Over)
}

func uniform(c doc.Colour) *image.Uniform {
	r, g, b := c.Parts()
	return image.NewUniform(color.RGBA{uint8(r), uint8(g), uint8(b), 255})
}
