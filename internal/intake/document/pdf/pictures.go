package pdf

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"io"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"kucha/internal/base/msg"
)

// Picture is what a page looks like.
type Picture struct {
	// JPEG is the file of a scan that is all there is on the page, maybe turned. To draw it would take ten times as long.
	JPEG []byte
	// Drawn is any other page.
	Drawn image.Image
}

// Pictures hands each page to use with its number, from 1, drawn if need be within a square of so many pixels
// a side. A page that is damaged, or holds an image of more than mostPixels, comes as an error.
func Pictures(
	ctx context.Context, file io.ReadSeeker, side int, mostPixels int64, use func(int, Picture, error) error,
) error {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	return eachPage(ctx, requests.OpenDocument{FileReader: file, FileReaderSize: size}, func(s *source, number int) error {
		picture := Picture{JPEG: s.scan(mostPixels)}
		if picture.JPEG == nil {
			picture.Drawn = s.draw(side)
		}
		return use(number, picture, worded(s.err))
	})
}

// scan is the page's only visible object, if that is a JPEG. It fails the page if an image is too large.
func (s *source) scan(mostPixels int64) []byte {
	var images []references.FPDF_PAGEOBJECT
	others := ask(s, s.FPDFPage_GetAnnotCount, requests.FPDFPage_GetAnnotCount{Page: s.page}).Count
	for queue := s.objects(); len(queue) > 0 && s.within(len(queue)+others, maxObjects); queue = queue[1:] {
		o := queue[0].object
		switch ask(s, s.FPDFPageObj_GetType, requests.FPDFPageObj_GetType{PageObject: o}).Type {
		case enums.FPDF_PAGEOBJ_PATH, enums.FPDF_PAGEOBJ_SHADING, enums.FPDF_PAGEOBJ_UNKNOWN:
			others++
		case enums.FPDF_PAGEOBJ_FORM:
			queue = append(queue, s.members(queue[0])...)
		case enums.FPDF_PAGEOBJ_IMAGE:
			images = append(images, o)
			size := ask(s, s.FPDFImageObj_GetImagePixelSize, requests.FPDFImageObj_GetImagePixelSize{ImageObject: o})
			if int64(size.Width)*int64(size.Height) > mostPixels {
				s.err = msg.New("photo.too_large", size.Width, size.Height, mostPixels/1_000_000)
			}
		case enums.FPDF_PAGEOBJ_TEXT: // a scanner may add what it has recognised
			mode := ask(s, s.FPDFTextObj_GetTextRenderMode, requests.FPDFTextObj_GetTextRenderMode{PageObject: o})
			if mode.TextRenderMode != enums.FPDF_TEXTRENDERMODE_INVISIBLE {
				others++
			}
		}
	}
	if len(images) != 1 || others > 0 {
		return nil
	}
	data := ask(s, s.FPDFImageObj_GetImageDataRaw, requests.FPDFImageObj_GetImageDataRaw{ImageObject: images[0]}).Data
	if _, err := jpeg.DecodeConfig(bytes.NewReader(data)); err != nil {
		return nil
	}
	return bytes.Clone(data)
}

func (s *source) draw(side int) image.Image {
	drawn := ask(s, s.RenderPageInPixels, requests.RenderPageInPixels{
		Page: s.page, Width: side, Height: side, RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT,
	})
	if s.err != nil {
		return nil
	}
	defer drawn.Cleanup()
	img := *drawn.Result.RenderedImage.(*image.RGBA)
	img.Pix = bytes.Clone(img.Pix) // they are in PDFium's memory
	return &img
}
