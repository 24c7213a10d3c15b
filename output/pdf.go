// Package output renders documents and workbooks. It knows nothing of games, and
// the same content always gives the same bytes.
package output

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strconv"
	"time"

	"github.com/jung-kurt/gofpdf"

	"kucha/output/doc"
	"kucha/output/typeset"
)

// fixedDate stands wherever a format insists on a date.
var fixedDate = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// PDF writes a document on A4 pages. Each page is written out as soon as it is full.
func PDF(ctx context.Context, w io.Writer, d doc.Document) error {
	frame := gofpdf.New("P", "mm", "A4", "")
	frame.SetCatalogSort(true)
	frame.SetCreationDate(fixedDate)
	frame.SetModificationDate(fixedDate)
	frame.SetTitle(typeset.Clean(d.Title, doc.Regular), true)
	frame.SetCreator("Kucha", false)
	frame.SetCompression(false) // its pages are blank; fonts are compressed regardless

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	c := &pdfCanvas{frame: frame, file: newPDFFile(w), stop: stop}
	c.useFont(frame, doc.Regular, 10) // without a Unicode font, bookmarks are written as Latin-1
	if err := typeset.Paginate(ctx, d, c); err != nil {
		return cmp.Or(c.file.err, frame.Error(), err)
	}
	if frame.PageCount() == 0 {
		c.NewPage() // a PDF needs one
	}
	c.flush()
	return c.file.finish(frame)
}

// pdfCanvas gathers a page's shapes, and has gofpdf draw them on a template, which it can then forget.
type pdfCanvas struct {
	// frame has the document's fonts and bookmarks, and a blank page for each real one.
	frame  *gofpdf.Fpdf
	file   *pdfFile
	stop   context.CancelFunc // ends the layout after a failure
	loaded [len(typeset.FontFiles)]bool
	shapes []doc.Shape
}

func (c *pdfCanvas) NewPage() {
	if c.frame.PageCount() > 0 {
		c.flush()
	}
	c.frame.AddPage()
}

func (c *pdfCanvas) Bookmark(title string, level int, y float64) { c.frame.Bookmark(title, level, y) }

func (c *pdfCanvas) Draw(s doc.Shape) { c.shapes = append(c.shapes, s) }

func (c *pdfCanvas) flush() {
	drawn := c.frame.CreateTemplate(func(template *gofpdf.Tpl) {
		page := pdfPage{canvas: c, pdf: &template.Fpdf}
		page.pdf.SetAutoPageBreak(false, 0)
		page.pdf.SetCellMargin(0)
		for _, shape := range c.shapes {
			page.draw(shape)
		}
		c.frame.SetError(page.pdf.Error())
	})
	c.shapes = c.shapes[:0]
	c.file.page(drawn.Bytes())
	if c.file.err != nil || c.frame.Err() {
		c.stop()
	}
}

// useFont selects a face in the frame or in a template, which shares the frame's fonts.
func (c *pdfCanvas) useFont(pdf *gofpdf.Fpdf, face doc.Font, size float64) {
	name := "face" + strconv.Itoa(int(face))
	if !c.loaded[face] { // gofpdf writes into the bytes that it is given
		c.frame.AddUTF8FontFromBytes(name, "", bytes.Clone(typeset.FontFiles[face]))
		c.loaded[face] = true
	}
	pdf.SetFont(name, "", size)
}

// pdfPage remembers the pen, because gofpdf writes out every setting that it is given.
type pdfPage struct {
	canvas       *pdfCanvas
	pdf          *gofpdf.Fpdf
	font         doc.Font
	size, stroke float64
	ink, fill    doc.Colour
}

func (p *pdfPage) setFill(colour doc.Colour) {
	if colour != p.fill {
		p.pdf.SetFillColor(colour.Parts())
		p.fill = colour
	}
}

func (p *pdfPage) draw(s doc.Shape) {
	if s.Kind == doc.TextShape {
		p.text(s)
		return
	}
	style := ""
	if s.Fill != 0 {
		p.setFill(s.Fill)
		style = "F"
	}
	if s.Stroke > 0 {
		if s.Ink != p.ink || s.Stroke != p.stroke {
			p.pdf.SetDrawColor(s.Ink.Parts())
			p.pdf.SetLineWidth(s.Stroke)
			p.ink, p.stroke = s.Ink, s.Stroke
		}
		style += "D"
	}
	if s.Dashed {
		p.pdf.SetDashPattern([]float64{1, 1}, 0)
		defer p.pdf.SetDashPattern(nil, 0)
	}
	if s.Kind == doc.RectShape {
		p.pdf.Rect(s.X, s.Y, s.W, s.H, style)
	} else {
		p.pdf.Line(s.X, s.Y, s.X+s.W, s.Y+s.H)
	}
}

func (p *pdfPage) text(s doc.Shape) {
	if s.Font != p.font || s.Size != p.size {
		p.canvas.useFont(p.pdf, s.Font, s.Size)
		p.font, p.size = s.Font, s.Size
	}
	p.pdf.SetTextColor(s.Ink.Parts())
	if s.W > 0 { // a cell of no height has its baseline 0.3 em below its top
		p.pdf.SetXY(s.X, s.Y-0.3*s.Size*doc.PointMM)
		p.pdf.CellFormat(s.W, 0, s.Text, "", 0, "J", false, 0, "")
		return
	}
	p.pdf.Text(leftOf(s), s.Y, s.Text)
}

func leftOf(s doc.Shape) float64 {
	if s.Anchor == doc.Left {
		return s.X
	}
	return s.X - typeset.Width(s.Text, s.Size, s.Font)*float64(s.Anchor)/2
}
