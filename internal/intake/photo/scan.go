package photo

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	_ "image/jpeg" // for image.Decode
	_ "image/png"
	"io"
	"regexp"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"kucha/internal/base/msg"
	"kucha/internal/intake/document/pdf"
	"kucha/internal/intake/photo/raster"
)

const (
	// MaxPixels is the most that a picture may have. It lets in a camera of 50 megapixels.
	MaxPixels = 52_000_000
	// memory is what the pictures in work may take together, in bytes. The collector needs as much again.
	memory = 150 << 20
	// scanSide is the longer side of a PDF's page in pixels: A4 at 200 to an inch.
	scanSide = 2340
)

// room is shared by all calls, so that uploads at the same time take no more memory than one.
var room = semaphore.NewWeighted(memory)

var heifStart = regexp.MustCompile(`^(?s:....)ftyp(hei[cxms]|hev[cx]|m[is]f1|avif)`)

// HeadSize is how much of a file [Takes] needs.
const HeadSize = 16

// Takes reports whether a file that begins so is for this package. HEIC is, to be told its cure.
func Takes(head []byte) bool {
	isImage := bytes.HasPrefix(head, []byte("\xFF\xD8\xFF")) || bytes.HasPrefix(head, []byte("\x89PNG"))
	return isImage || isPDF(head) || heifStart.Match(head)
}

func isPDF(head []byte) bool { return bytes.HasPrefix(head, []byte("%PDF-")) }

// result is what one picture gave.
type result struct {
	source   Source
	pages    []Page
	problems []Problem
}

func (r *result) fail(code string, why error) {
	var place any = r.source.File
	if r.source.Page > 0 {
		place = msg.New("photo.page_of", r.source.File, r.source.Page)
	}
	r.problems = append(r.problems, Problem{Source: r.source, Code: code, Message: msg.New("common.at", place, why)})
}

// scanner opens files one by one, and reads their pictures on all cores.
type scanner struct {
	lookup  Lookup
	results []*result
	workers sync.WaitGroup
}

// Scan finds and reads the pages in files, and gives them in the files' order. Its only error is the context's.
func Scan(ctx context.Context, files []File, lookup Lookup) (pages []Page, problems []Problem, err error) {
	s := scanner{lookup: lookup}
	for i := 0; i < len(files) && ctx.Err() == nil; i++ {
		if err := s.file(ctx, files[i]); err != nil {
			s.next(Source{File: files[i].Name}).fail("", err)
		}
	}
	s.workers.Wait()
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	for _, r := range s.results {
		pages, problems = append(pages, r.pages...), append(problems, r.problems...)
	}
	// A strip of the next paper is no loss if that has a picture of its own.
	readElsewhere := func(p Problem) bool {
		return slices.ContainsFunc(pages, func(page Page) bool { return page.Code == p.Code && page.Number == p.beside })
	}
	return pages, slices.DeleteFunc(problems, readElsewhere), nil
}

func (s *scanner) next(source Source) *result {
	s.results = append(s.results, &result{source: source})
	return s.results[len(s.results)-1]
}

// start waits for room for so many bytes, and reads a picture in the background.
func (s *scanner) start(ctx context.Context, source Source, size int64, picture func() (image.Image, error)) error {
	size = min(memory, max(size, memory/int64(runtime.GOMAXPROCS(0))))
	if err := room.Acquire(ctx, size); err != nil {
		return err
	}
	r := s.next(source)
	s.workers.Go(func() {
		defer room.Release(size)
		defer func() { // a freak picture, such as a page one pixel high, must not end the program
			if recover() != nil {
				r.fail("", msg.New("photo.damaged"))
			}
		}()
		if img, err := picture(); err != nil {
			r.fail("", err)
		} else {
			r.read(raster.NewPyramid(raster.Grey(img)), s.lookup)
		}
	})
	return nil
}

func (s *scanner) file(ctx context.Context, f File) error {
	content, err := f.Open()
	if err != nil {
		return msg.New("photo.unopened", err)
	}
	defer func() { _ = content.Close() }()
	head := make([]byte, HeadSize)
	n, _ := io.ReadFull(content, head) // a file that is too short is of no format
	switch head = head[:n]; {
	case !Takes(head):
		return msg.New("photo.format")
	case heifStart.Match(head):
		return msg.New("photo.heic")
	case isPDF(head):
		return s.pdf(ctx, f.Name, content)
	}
	size, err := decodedSize(io.MultiReader(bytes.NewReader(head), content))
	if err != nil {
		return err
	}
	return s.start(ctx, Source{File: f.Name}, size, func() (image.Image, error) {
		content, err := f.Open()
		if err != nil {
			return nil, msg.New("photo.unopened", err)
		}
		defer func() { _ = content.Close() }()
		return decode(content)
	})
}

func (s *scanner) pdf(ctx context.Context, name string, content io.ReadSeeker) error {
	err := pdf.Pictures(ctx, content, scanSide, MaxPixels, func(page int, p pdf.Picture, err error) error {
		size := int64(6 * scanSide * scanSide)
		if err == nil && p.JPEG != nil {
			size, err = decodedSize(bytes.NewReader(p.JPEG))
		}
		return s.start(ctx, Source{name, page}, size, func() (image.Image, error) {
			if err != nil || p.JPEG == nil {
				return p.Drawn, err
			}
			return decode(bytes.NewReader(p.JPEG))
		})
	})
	if text := new(msg.Text); errors.As(err, &text) && text.Key == "document.pages" {
		return msg.New("photo.pages", text.Args...)
	}
	return err
}

// decodedSize is about how many bytes the work on a picture takes. It refuses one with too many pixels, or too few.
func decodedSize(r io.Reader) (int64, error) {
	const leastSide, longestHead = 200, 8 << 20
	var head bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(io.LimitReader(r, longestHead), &head))
	pixels := int64(config.Width) * int64(config.Height)
	switch progressive := []byte("\xFF\xC2\x00"); {
	case err != nil:
		return 0, msg.New("photo.damaged")
	case pixels > MaxPixels:
		return 0, msg.New("photo.too_large", config.Width, config.Height, MaxPixels/1_000_000)
	case min(config.Width, config.Height) < leastSide:
		return 0, msg.New("photo.too_small", config.Width, config.Height)
	case format == "jpeg" && bytes.Contains(head.Bytes(), progressive),
		config.ColorModel == color.RGBA64Model, config.ColorModel == color.NRGBA64Model:
		return 10 * pixels, nil
	case format == "png":
		return 6 * pixels, nil
	}
	return 3 * pixels, nil
}

func decode(r io.Reader) (image.Image, error) {
	img, _, err := image.Decode(r)
	if err != nil {
		return nil, msg.New("photo.damaged")
	}
	return img, nil
}
