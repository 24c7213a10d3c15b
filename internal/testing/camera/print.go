// Package camera prints papers, and takes simulated photographs of them.
//
//	page := camera.Print(t, statement.Worksheets(set, 2))[0]
//	pen.Write(r, page.Gray, page.Answers[0][0], "19")
//	file := camera.JPEG(camera.Plain.Take(r, page.Gray))
package camera

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"strings"
	"testing"

	"kucha/internal/intake/photo/raster"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
	"kucha/output/typeset"
)

// PerMM is the pixels to a millimetre of a printed page.
const PerMM = 8

// Page is a printed page.
type Page struct {
	*image.Gray
	// Answers has the boxes of each number of each answer, from the top. A written answer has one long box.
	Answers [][][]image.Rectangle
}

type canvas []doc.Figure

func (c *canvas) NewPage() {
	*c = append(*c, doc.Figure{Width: typeset.PageWidth, Height: typeset.PageHeight})
}
func (c *canvas) Bookmark(string, int, float64) {}
func (c *canvas) Draw(s doc.Shape)              { (*c)[len(*c)-1].Add(s) }

// Print draws a Russian document's pages. It finds the boxes as a pupil does, after «Ответ:», not from the QR code.
func Print(tb testing.TB, d doc.Document) (pages []Page) {
	tb.Helper()
	var figures canvas
	if err := typeset.Paginate(tb.Context(), d, &figures); err != nil {
		tb.Fatal(err)
	}
	for _, f := range figures {
		var file bytes.Buffer
		if err := output.FigurePNG(&file, f); err != nil {
			tb.Fatal(err)
		}
		page := Page{Gray: raster.Grey(kit.Must(png.Decode(&file))(tb))}
		for i, s := range f.Shapes {
			if strings.HasPrefix(s.Text, "Ответ:") {
				page.Answers = append(page.Answers, numbers(f.Shapes[i+1:]))
			}
		}
		pages = append(pages, page)
	}
	return pages
}

func numbers(shapes []doc.Shape) (all [][]image.Rectangle) {
	at := func(mm float64) int { return int(math.Round(mm * PerMM)) }
	for i, s := range shapes {
		if s.Kind != doc.RectShape || s.Y != shapes[0].Y || s.Fill != 0 {
			break
		}
		if i == 0 || s.X >= shapes[i-1].X+shapes[i-1].W+3 {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], image.Rect(at(s.X), at(s.Y), at(s.X+s.W), at(s.Y+s.H)))
	}
	return all
}

// Copy is a page to write on, which leaves this one clean.
func (p Page) Copy() Page {
	p.Gray = &image.Gray{Pix: bytes.Clone(p.Pix), Stride: p.Stride, Rect: p.Rect}
	return p
}

// Half cuts a page, and gives the upper half, 0, or the lower, 1.
func Half(page *image.Gray, half int) *image.Gray {
	height := page.Rect.Dy() / 2
	bounds := image.Rect(0, 0, page.Rect.Dx(), height)
	return &image.Gray{Pix: page.Pix[half*height*page.Stride:], Stride: page.Stride, Rect: bounds}
}

// JPEG saves a picture in colour, as a messenger does.
func JPEG(g *image.Gray) []byte {
	colour := image.NewYCbCr(g.Rect, image.YCbCrSubsampleRatio420)
	for y := range g.Rect.Dy() {
		copy(colour.Y[y*colour.YStride:][:g.Rect.Dx()], g.Pix[y*g.Stride:])
	}
	for i := range colour.Cb {
		colour.Cb[i], colour.Cr[i] = 122, 132
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, colour, &jpeg.Options{Quality: 75}) // a buffer takes anything
	return file.Bytes()
}
