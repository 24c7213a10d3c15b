package pdf

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"kucha/internal/intake/document/sign"
)

// Differences of grey, out of 255.
const (
	// faint is the least that is seen.
	faint = 16
	// bold is a pen's, and more than a watermark's.
	bold = 90
)

// look gives what a person sees on the page. It draws the page with its text and without: a glyph that makes no
// difference is painted over, clipped, cropped, white or on a hidden layer, and it does not matter which.
func (s *source) look() page {
	glyphs := s.glyphs()
	texts, backdrops, shapes := s.drawn()
	if len(glyphs) == 0 {
		return page{shapes: shapes}
	}
	v := s.view()
	// A watermark takes longer to draw than all the rest, and matters only to a glyph that is not seen without it.
	v.show(false, backdrops...)
	shown, ground := v.draw(v.whole), v.drawWithout(v.whole, texts...)
	isUnseen := func(g glyph) bool { return sign.IsAlphanumeric(g.r) && !differ(shown, ground, v.pixels(g.ink)) }
	if len(backdrops) > 0 && slices.ContainsFunc(glyphs, isUnseen) {
		v.show(true, backdrops...)
		shown, ground = v.draw(v.whole), v.drawWithout(v.whole, texts...)
	}
	if s.err != nil {
		return page{}
	}
	hidden, covered := make([]bool, len(glyphs)), 0
	for i, g := range glyphs {
		area := v.pixels(g.ink)
		hidden[i] = !differ(shown, ground, area)
		if hidden[i] && !area.Empty() && s.cannotDraw(g) { // so it is trusted, unless something may lie on it
			hidden[i] = s.isBlank(g)
			if slices.ContainsFunc(shapes, func(s shape) bool { return s.mayCover(g) }) {
				glyphs[i].flaw = sign.Overprinted
			}
		}
		if hidden[i] && isMarked(ground, area) {
			covered++
		}
	}
	if covered > len(glyphs)/2 { // a scan, with the text that was recognised in it
		return page{glyphs: glyphs, shapes: shapes}
	}
	v.settleOverlaps(glyphs, hidden)
	var seen page
	for i, g := range glyphs {
		switch darkest, lightest := extremes(ground, v.pixels(g.ink.shrunk(0.3))); {
		case hidden[i] && !isMarked(ground, v.pixels(g.ink)):
			continue
		case hidden[i]:
			g.r = picture
		case lightest-darkest > bold && sign.IsAlphanumeric(g.r):
			g.flaw = sign.StruckOut
		}
		seen.glyphs = append(seen.glyphs, g)
	}
	seen.shapes = slices.DeleteFunc(shapes, func(s shape) bool {
		darkest, _ := extremes(ground, v.pixels(s.box))
		return darkest > 255-faint
	})
	return seen
}

// cannotDraw reports whether PDFium has no outline for a glyph: it is Russian, and the file only names its font.
func (s *source) cannotDraw(g glyph) bool {
	if g.r <= unicode.MaxASCII {
		return false
	}
	font := ask(s, s.FPDFTextObj_GetFont, requests.FPDFTextObj_GetFont{PageObject: s.objectOf(g)}).Font
	return !ask(s, s.FPDFFont_GetIsEmbedded, requests.FPDFFont_GetIsEmbedded{Font: font}).IsEmbedded
}

// isBlank reports whether a glyph is written in white, or with no ink.
func (s *source) isBlank(g glyph) bool {
	c := ask(s, s.FPDFText_GetFillColor, requests.FPDFText_GetFillColor{TextPage: s.text, Index: g.index})
	mode := ask(s, s.FPDFTextObj_GetTextRenderMode, requests.FPDFTextObj_GetTextRenderMode{PageObject: s.objectOf(g)})
	return min(c.R, c.G, c.B) > 255-faint || c.A < faint || mode.TextRenderMode == enums.FPDF_TEXTRENDERMODE_INVISIBLE
}

func (s *source) objectOf(g glyph) references.FPDF_PAGEOBJECT {
	return ask(s, s.FPDFText_GetTextObject, requests.FPDFText_GetTextObject{TextPage: s.text, Index: g.index}).TextObject
}

// mayCover reports whether a shape is a patch, and no background, with a glyph in it.
func (s shape) mayCover(g glyph) bool {
	return s.overlap(g.box) > 0.5 && s.height() > g.height()/2 && s.height() < 5*g.height()
}

// settleOverlaps asks of each glyph that shares its place, as a number and its correction do, whether the ink there
// is its own. Two that are both seen are overprinted, unless they are one letter made bold.
func (v view) settleOverlaps(glyphs []glyph, hidden []bool) {
	const grazes, covers, mostAsked = 0.15, 0.5, 5000
	var order []int
	for i, g := range glyphs {
		if !hidden[i] && g.ink.area() > 0 {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(glyphs[a].ink.bottom, glyphs[b].ink.bottom) })
	asked := map[int]bool{}
	isSeen := func(i int) bool {
		if area := v.pixels(glyphs[i].ink); !asked[i] && v.within(len(asked), mostAsked) && !v.cannotDraw(glyphs[i]) {
			without := v.drawWithout(area, v.objectOf(glyphs[i]))
			asked[i], hidden[i] = true, !differ(v.draw(area), without, area)
		}
		return !hidden[i]
	}
	for n, i := range order {
		for _, j := range order[n+1:] {
			a, b := &glyphs[i], &glyphs[j]
			if b.ink.bottom >= a.ink.top || v.err != nil {
				break
			}
			share := a.ink.overlap(b.ink)
			watermark := max(a.height(), b.height()) > 2*min(a.height(), b.height())
			neighbours := max(i-j, j-i) == 1 && math.Hypot(a.origin.x-b.origin.x, a.origin.y-b.origin.y) > a.height()/6
			if share < grazes || watermark || neighbours {
				continue
			}
			switch first, second := isSeen(i), isSeen(j); {
			case !first || !second || share < covers || math.Abs(a.angle-b.angle) > slant:
			case a.r == b.r:
				hidden[max(i, j)] = true
			case sign.IsAlphanumeric(a.r) || sign.IsAlphanumeric(b.r):
				a.flaw, b.flaw = sign.Overprinted, sign.Overprinted
			}
		}
	}
}

// view draws the part of a page that is within its crop box.
type view struct {
	*source
	whole    image.Rectangle
	toPixels matrix
}

func (s *source) view() view {
	const perPoint, longest, fine = 1.5, 3000, 1000 // PDFium gives whole pixels, so finer ones are asked for
	size := ask(s, s.GetPageSize, requests.GetPageSize{Page: s.page})
	scale := min(perPoint, longest/max(size.Width, size.Height, 1))
	whole := image.Rect(0, 0, int(size.Width*scale)+1, int(size.Height*scale)+1)
	at := func(x, y float64) point {
		p := ask(s, s.FPDF_PageToDevice, requests.FPDF_PageToDevice{
			Page: s.page, SizeX: whole.Dx() * fine, SizeY: whole.Dy() * fine, PageX: x, PageY: y,
		})
		return point{float64(p.DeviceX) / fine, float64(p.DeviceY) / fine}
	}
	origin := at(0, 0)
	unit := func(far point) point { return point{(far.x - origin.x) / fine, (far.y - origin.y) / fine} }
	return view{s, whole, matrix{unit(at(fine, 0)), unit(at(0, fine)), origin}}
}

func (v view) pixels(b box) image.Rectangle {
	b = v.toPixels.box(b)
	return image.Rect(int(b.left), int(b.bottom), int(b.right)+1, int(b.top)+1).Intersect(v.whole)
}

func (v view) draw(area image.Rectangle) *image.Gray {
	s, width, height := v.source, area.Dx(), area.Dy()
	bitmap := ask(s, s.FPDFBitmap_CreateEx, requests.FPDFBitmap_CreateEx{
		Width: width, Height: height, Format: enums.FPDF_BITMAP_FORMAT_GRAY, Pointer: uint64(0), // in its own memory
	}).Bitmap
	defer ask(s, s.FPDFBitmap_Destroy, requests.FPDFBitmap_Destroy{Bitmap: bitmap})
	ask(s, s.FPDFBitmap_FillRect, requests.FPDFBitmap_FillRect{
		Bitmap: bitmap, Width: width, Height: height, Color: 0xFFFFFFFF,
	})
	ask(s, s.FPDF_RenderPageBitmap, requests.FPDF_RenderPageBitmap{
		Bitmap: bitmap, Page: s.page, StartX: -area.Min.X, StartY: -area.Min.Y, SizeX: v.whole.Dx(), SizeY: v.whole.Dy(),
		Flags: enums.FPDF_RENDER_FLAG_RENDER_NO_SMOOTHIMAGE,
	})
	pixels := bytes.Clone(ask(s, s.FPDFBitmap_GetBuffer, requests.FPDFBitmap_GetBuffer{Bitmap: bitmap}).Buffer)
	if s.err != nil {
		return image.NewGray(area)
	}
	return &image.Gray{Pix: pixels, Stride: len(pixels) / height, Rect: area}
}

func (v view) show(active bool, objects ...references.FPDF_PAGEOBJECT) {
	for _, o := range objects {
		ask(v.source, v.FPDFPageObj_SetIsActive, requests.FPDFPageObj_SetIsActive{PageObject: o, Active: active})
	}
}

func (v view) drawWithout(area image.Rectangle, objects ...references.FPDF_PAGEOBJECT) *image.Gray {
	v.show(false, objects...)
	defer v.show(true, objects...)
	return v.draw(area)
}

// differ reports whether two pictures differ in more of an area than the edge of a neighbour would take.
func differ(a, b *image.Gray, area image.Rectangle) bool {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p, q := a.GrayAt(x, y).Y, b.GrayAt(x, y).Y; max(p, q)-min(p, q) > faint {
				count++
			}
		}
	}
	return count*8 > area.Dx()*area.Dy()
}

func extremes(picture *image.Gray, area image.Rectangle) (darkest, lightest int) {
	darkest = 255
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := picture.Pix[picture.PixOffset(area.Min.X, y):][:area.Dx()]
		darkest, lightest = min(darkest, int(slices.Min(line))), max(lightest, int(slices.Max(line)))
	}
	return darkest, lightest
}

// isMarked reports whether an area has something on it: it is neither paper nor a light tint.
func isMarked(picture *image.Gray, area image.Rectangle) bool {
	darkest, _ := extremes(picture, area)
	return darkest < 255-bold
}
