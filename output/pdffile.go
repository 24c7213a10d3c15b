package output

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"github.com/jung-kurt/gofpdf"
)

// pdfFile writes pages as they come, and then the rest of the file from gofpdf. Left to itself, gofpdf
// holds every page uncompressed until the end, which for one volume of a bank is well over 100 MB.
//
// It numbers objects as gofpdf does: 1 is the tree of pages, 2 their resources, and from 3 come
// each page and its content. In the file the pages stand first, and all the others after them.
type pdfFile struct {
	w       io.Writer
	err     error
	written int
	offsets []int // of the pages' objects
	packer  *zlib.Writer
	packed  bytes.Buffer
}

const firstPageObject = 3

// crossReference is a line of the table, which begins with an object's offset.
var crossReference = regexp.MustCompile(`(\d{10}) \d{5} [fn]`)

var errPDFLayout = errors.New("gofpdf has laid its file out in an unknown way")

func newPDFFile(w io.Writer) *pdfFile {
	packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return &pdfFile{w: w, packer: packer}
}

func (f *pdfFile) printf(format string, args ...any) {
	if f.err == nil {
		var n int
		n, f.err = fmt.Fprintf(f.w, format, args...)
		f.written += n
	}
}

func (f *pdfFile) nextObject() int { return firstPageObject + len(f.offsets) }

func (f *pdfFile) object(format string, args ...any) {
	number := f.nextObject()
	f.offsets = append(f.offsets, f.written)
	f.printf("%d 0 obj\n"+format+"\nendobj\n", append([]any{number}, args...)...)
}

func (f *pdfFile) page(content []byte) {
	if f.written == 0 {
		f.printf("%%PDF-1.3\n")
	}
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	_, _ = f.packer.Write(content) // a buffer never fails
	_ = f.packer.Close()
	f.object("<</Type /Page\n/Parent 1 0 R\n/Resources 2 0 R\n/Contents %d 0 R>>", f.nextObject()+1)
	f.object("<</Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream", f.packed.Len(), f.packed.Bytes())
}

// finish copies all that follows the frame's blank pages, and corrects the table of where each object begins.
func (f *pdfFile) finish(frame *gofpdf.Fpdf) error {
	var file bytes.Buffer
	if err := frame.Output(&file); err != nil {
		return err
	}
	const opening = "\nxref\n"
	end := max(0, bytes.LastIndex(file.Bytes(), []byte(opening)))
	objects := file.Bytes()[:end]
	table, trailer, _ := bytes.Cut(file.Bytes()[end+len(opening):], []byte("trailer\n"))
	trailer, _, whole := bytes.Cut(trailer, []byte("startxref\n"))
	var offsets []int
	for _, entry := range crossReference.FindAllSubmatch(table, -1) {
		offset, _ := strconv.Atoi(string(entry[1])) // it is all digits
		offsets = append(offsets, offset)
	}
	if !whole || len(offsets) < f.nextObject() {
		return errPDFLayout
	}
	shift := f.written - offsets[1]
	f.printf("%s\n", objects[offsets[1]:])
	for i := range offsets {
		offsets[i] += shift
	}
	copy(offsets[firstPageObject:], f.offsets)

	start := f.written
	f.printf("xref\n0 %d\n0000000000 65535 f \n", len(offsets))
	for _, offset := range offsets[1:] {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n%sstartxref\n%d\n%%%%EOF\n", trailer, start)
	return f.err
}
