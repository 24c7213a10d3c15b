package photo

import (
	"image"
	"image/draw"
	"math"

	"kucha/internal/intake/photo/digits"
	"kucha/internal/intake/photo/raster"
	"kucha/output/form"
)

const perMM = digits.PixelsPerMM

// patch is an area of a page, straightened.
type patch struct {
	*image.Gray
	area form.Area
}

func (r reader) patch(m raster.Map, a form.Area) patch {
	return patch{r.picture.Straighten(m, complex(a.X, a.Y), complex(a.W, a.H), perMM), a}
}

func (p patch) pixels(a form.Area) image.Rectangle {
	at := func(mm float64) int { return int(math.Round(mm * perMM)) }
	return image.Rect(at(a.X-p.area.X), at(a.Y-p.area.Y), at(a.Right()-p.area.X), at(a.Bottom()-p.area.Y))
}

// crop is the patch for a person to look at, as bright as if it lay in good light.
func (p patch) crop() []byte {
	bright, paper := image.NewGray(p.Rect), raster.Tones(p.Gray).Quantile(0.98)
	for i, tone := range p.Pix {
		bright.Pix[i] = uint8(min(255, float64(tone)*245/(paper+1)))
	}
	return toJPEG(bright)
}

// strokes is the patch with only what is as thin as writing, and the tone below which that is ink and not grain.
func (p patch) strokes() (flat *image.Gray, faintest float64) {
	flat = raster.Flatten(p.Gray, 2*perMM)
	tones := raster.Tones(flat)
	paper := tones.Quantile(0.6)
	return flat, paper - max(14, 2.5*(tones.Quantile(0.9)-paper))
}

// hasInk reports whether anything is written in an area that was printed blank. Specks do not count.
// Nor does a printed line that curves into it, since the area is judged a slice at a time.
func (p patch) hasInk(a form.Area) (found bool) {
	const lowest, slice = 2.2 * perMM, 12 * perMM
	wider := a.Grown(1.5)
	p = patch{p.SubImage(p.pixels(wider)).(*image.Gray), wider}
	flat, faintest := p.strokes()
	inside := p.pixels(a)
	for x := inside.Min.X; x < inside.Max.X; x += slice / 2 {
		part := flat.SubImage(inside.Intersect(image.Rect(x, 0, x+slice, inside.Max.Y))).(*image.Gray)
		raster.Blobs(part, uint8(max(0, faintest)), func(b raster.Blob) { found = found || b.Bounds.Dy() >= lowest })
	}
	return found
}

// hasHandwriting reports whether anything but a row's own lines is taller than print, and stands out by so many tones.
// Less will do right next to the boxes, where nothing is printed and a correction is squeezed in.
func (p patch) hasHandwriting(row form.Row, contrast uint8) (found bool) {
	const tallestPrint, smallDigit, away = 4.4 * perMM, 2.8 * perMM, 0.8 * perMM
	ridges := raster.Ridges(raster.Flatten(p.Gray, 2*perMM), away)
	line := row.Correction()
	line.Y, line.H = line.Bottom(), 2
	for _, printed := range []form.Area{row.Field(), line} {
		draw.Draw(ridges, p.pixels(printed.Grown(0.8)), image.White, image.Point{}, draw.Src)
	}
	clearance := p.pixels(row.Field().Grown(form.Clearance))
	raster.Blobs(ridges, 255-contrast, func(b raster.Blob) {
		found = found || b.Bounds.Dy() > tallestPrint || b.Bounds.Dy() > smallDigit && b.Bounds.Overlaps(clearance)
	})
	return found
}
