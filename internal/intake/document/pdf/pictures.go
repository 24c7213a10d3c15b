package pdf

import (
	"context"
	"image"
	"io"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"

	"kucha/internal/base/msg"
)

// Pictures draws each page within a square of so many pixels a side, and hands it to use with its number, from 1.
// A page that is damaged, or holds an image of more than mostPixels, comes as an error.
func Pictures(
	ctx context.Context, file io.ReadSeeker, side int, mostPixels int64, use func(int, image.Image, error) error,
) error {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	return eachPage(ctx, requests.OpenDocument{FileReader: file, FileReaderSize: size}, func(s *source, number int) error {
		img := s.picture(side, mostPixels)
		return use(number, img, worded(s.err))
	})
}

func (s *source) picture(side int, mostPixels int64) image.Image {
	for _, o := range s.objects() {
		if ask(s, s.FPDFPageObj_GetType, requests.FPDFPageObj_GetType{PageObject: o.object}).Type != enums.FPDF_PAGEOBJ_IMAGE {
			continue
		}
		size := ask(s, s.FPDFImageObj_GetImagePixelSize, requests.FPDFImageObj_GetImagePixelSize{ImageObject: o.object})
		if int64(size.Width)*int64(size.Height) > mostPixels {
			s.err = msg.New("photo.too_large", size.Width, size.Height, mostPixels/1_000_000)
		}
	}
	drawn := ask(s, s.RenderPageInPixels, requests.RenderPageInPixels{
		Page: s.page, Width: side, Height: side, RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT,
	})
	if s.err != nil {
		return nil
	}
	defer drawn.Cleanup()
	img := *drawn.Result.Image
	img.Pix = append([]byte(nil), img.Pix...) // they are in PDFium's memory
	return &img
}
