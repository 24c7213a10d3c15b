package typeset

import (
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"

	"kucha/output/doc"
	"kucha/output/form"
)

// What a section with a Form has: a head of fixed size, rows of boxes, corner marks and a QR code.

const (
	formLeft = (PageWidth - form.Width) / 2
	// boxStroke is a pixel of a messenger's picture, and outlives a copier.
	boxStroke = 0.35
)

// formTop is where a form begins on its page; a lower half lies as far from the bottom.
func formTop(f form.Format) float64 {
	if f == form.Half {
		return 8
	}
	return (PageHeight - f.Height) / 2
}

func rectangle(a form.Area, fill doc.Colour, stroke float64) doc.Shape {
	return doc.Rect(formLeft+a.X, a.Y, a.W, a.H, fill, stroke)
}

// formHead sets the title, the line for the name and the instructions beside the QR code.
func (s *setter) formHead(title doc.Title, fields doc.Fields, f form.Format) {
	scale, name := f.CodeSide/form.Half.CodeSide, f.Name()
	head := setter{left: formLeft + name.X, width: name.W, size: 10 * scale, compact: true}
	line, whole := head.titleLine(title)
	head.fields(fields)
	for i, shape := range line {
		line[i] = shape.Moved(0, name.Y-titleRule*head.em(), 1)
	}
	for _, shape := range head.strips[0].shapes {
		line = append(line, shape.Moved(0, name.Bottom()-fieldLine*head.em(), 1))
	}
	size, y, right := 7.5*scale, 17.6*scale, head.left+head.width
	sample := doc.Text(head.left, y, s.form.Sample, size, doc.Regular, doc.Left)
	line = append(line, sample, doc.Text(right, y, s.form.CodeLine, size, doc.Regular, doc.Right),
		fitted(head.left, y+3.2*scale, s.form.Advice, size, doc.Regular, doc.Left, head.width))
	line = append(line, sampleDigits(head.left+widthOf(sample)+2, y, 3*scale)...)
	s.push(f.CodeSide+2.5*scale, adjacent, line...)
	if !whole {
		s.text(text{lead: title.Text, size: 0.9 * s.size, centred: true, keep: true})
		s.space(0.4)
	}
}

// plainDigits are strokes on a grid 5 wide and 9 high: an x and a y for each point.
var plainDigits = [...]string{
	"12 30 39", "02 11 20 30 41 52 53 09 59", "01 20 30 41 42 33 24 45 56 57 48 39 29 08", "10 06 56 46 42 49",
	"50 10 04 34 45 56 57 48 39 29 08", "40 21 13 05 07 18 29 39 48 57 56 45 34 24 06", "00 50 19",
	"24 13 12 11 20 30 41 42 43 34 24 06 07 18 29 39 48 57 56 34", "53 35 25 14 03 02 11 20 30 41 52 54 46 38 19",
	"20 11 03 06 18 29 39 48 56 53 41 30 20",
}

// sampleDigits shows how to write 1 to 9 and 0.
func sampleDigits(x, baseline, height float64) (shapes []doc.Shape) {
	unit := height / 9
	for i, digit := range plainDigits {
		at := func(point string) (float64, float64) {
			return x + (10*float64(i)+float64(point[0]-'0'))*unit, baseline - height + float64(point[1]-'0')*unit
		}
		for points := strings.Fields(digit); len(points) > 1; points = points[1:] {
			x1, y1 := at(points[0])
			x2, y2 := at(points[1])
			shapes = append(shapes, doc.Line(x1, y1, x2, y2, 0.25))
		}
	}
	return shapes
}

// boxes sets an answer's row.
func (s *setter) boxes(b doc.Cells) {
	row := form.Row{Y: form.Clearance}
	if b.Digits > 0 {
		row.Numbers, row.Digits = b.Count, b.Digits
	}
	label := doc.Text(formLeft+row.Field().X-2, row.Y+form.RowHeight/2+0.33*s.em(),
		Clean(b.Label, doc.Regular), s.size, doc.Regular, doc.Right)
	if !s.endBefore(label.X - widthOf(label) - s.em()) {
		s.push(0, loose)
		bind(s.strips[max(0, len(s.strips)-2):], adjacent)
	}
	last := &s.strips[len(s.strips)-1]
	if n := len(last.shapes); n > 0 && last.shapes[n-1].Y > form.RowHeight/2 {
		label.Y = last.shapes[n-1].Y // on the second of two lines
	}
	shapes := []doc.Shape{label}
	for _, box := range row.Boxes() {
		shapes = append(shapes, rectangle(box, 0, boxStroke))
	}
	if c := row.Correction(); row.Numbers > 0 {
		shapes = append(shapes, doc.Line(formLeft+c.X, c.Bottom(), formLeft+c.Right(), c.Bottom(), boxStroke),
			doc.Text(formLeft+c.X+c.W/2, c.Bottom()+2.6, s.form.Correction, 7, doc.Regular, doc.Centre))
	}
	last.shapes, last.row = append(last.shapes, shapes...), &row
	last.height, last.bond, s.gap = form.RowHeight+2*form.Clearance, loose, 0
}

// endBefore reports whether the last strip of a question ends before x, so that a row can share it.
// Where room is short, it breaks the last line in two to that end.
func (s *setter) endBefore(x float64) bool {
	if len(s.strips) <= s.answered {
		return false
	}
	last := &s.strips[len(s.strips)-1]
	inTheWay := func(shape doc.Shape) bool { return shape.Kind != doc.TextShape || shape.X+widthOf(shape) > x }
	if !slices.ContainsFunc(last.shapes, inTheWay) {
		return true
	}
	if last.alone == nil || !s.compact || x < s.left+s.width/4 {
		return false
	}
	narrow := setter{left: s.left, width: x - s.left}
	narrow.text(*last.alone)
	if len(narrow.strips) != 2 || narrow.strips[0].height > form.RowHeight/2 {
		return false
	}
	last.shapes = narrow.strips[0].shapes
	for _, shape := range narrow.strips[1].shapes {
		last.shapes = append(last.shapes, shape.Moved(0, last.height, 1))
	}
	return true
}

// formMarks are the corner marks and the QR code of a finished page.
func formMarks(page form.Page) (shapes []doc.Shape, err error) {
	for _, mark := range page.Format.Marks() {
		shapes = append(shapes, rectangle(mark, doc.Black, 0))
	}
	code, err := qrcode.New(page.Text(), qrcode.Medium)
	if err != nil {
		return nil, err
	}
	if safer, err := qrcode.NewWithForcedVersion(page.Text(), code.VersionNumber, qrcode.High); err == nil {
		code = safer
	}
	code.DisableBorder = true
	rows, area := code.Bitmap(), page.Format.Code()
	module := area.W / float64(len(rows))
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			from := x
			for x < len(row) && row[x] {
				x++
			}
			if x > from {
				run := form.Area{X: area.X + float64(from)*module, Y: float64(y) * module, W: float64(x-from) * module, H: module}
				run.H += 0.02 // or a screen would show seams
				shapes = append(shapes, rectangle(run, doc.Black, 0))
			}
		}
	}
	return shapes, nil
}
