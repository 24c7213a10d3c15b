package photo

import (
	"bytes"
	"image"
	"image/jpeg"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/photo/digits"
	"kucha/internal/intake/photo/locate"
	"kucha/internal/intake/photo/raster"
	"kucha/output/form"
)

// unknown stands in a text for what was not read.
const unknown = string(digits.Other)

// read adds the pages of a picture, and says why any was not read.
func (r *result) read(picture raster.Pyramid, lookup Lookup) {
	found := locate.Find(picture)
	for _, sheet := range found.Sheets {
		printed, ours := lookup(sheet.Code)
		switch {
		case !ours || sheet.First+len(sheet.Rows) > len(printed.Labels):
			r.fail(sheet.Code, msg.New("photo.other_set", sheet.Code))
		case sheet.Cut:
			r.fail(sheet.Code, msg.New("photo.cut_off", printed.name()))
			if len(found.Sheets) > 1 && len(printed.Pupils) == 1 {
				r.problems[len(r.problems)-1].beside = sheet.Number
			}
		case 2*sheet.Seen() < len(sheet.Rows):
			r.fail(sheet.Code, msg.New("photo.no_boxes", printed.name()))
		default:
			page := reader{picture, sheet}.page(printed)
			page.Source = r.source
			r.pages = append(r.pages, page)
		}
	}
	switch {
	case found.Unread > 0 && len(found.Sheets) > 0:
		r.fail("", msg.New("photo.one_more"))
	case len(found.Sheets) > 0:
	case found.Blank:
		r.fail("", msg.New("photo.blank"))
	case found.Foreign > 0:
		r.fail("", msg.New("photo.foreign"))
	case found.Unread > 0, found.Blurred:
		r.fail("", msg.New("photo.blurred"))
	default:
		r.fail("", msg.New("photo.no_code"))
	}
}

// name calls a paper by its variant, and its pupil if it has one.
func (p Printed) name() *msg.Text {
	if len(p.Pupils) == 1 {
		return msg.New("photo.variant_of", p.Variant, p.Pupils[0])
	}
	return msg.New("photo.variant", p.Variant)
}

// reader reads one sheet.
type reader struct {
	picture raster.Pyramid
	locate.Sheet
}

func (r reader) page(printed Printed) Page {
	page := Page{Code: r.Code, Number: r.Number}
	for i, row := range r.Rows {
		answer := r.answer(i)
		answer.Label = printed.Labels[r.First+i]
		page.Answers = append(page.Answers, answer)
		if len(printed.Pupils) != 1 {
			insides := lists.Map(row.Boxes(), func(box form.Area) form.Area { return box.Grown(-1) })
			page.Ink = append(page.Ink, r.patch(r.Places[i].Map, row.Field().Grown(3)).trace(insides...))
		}
	}
	doubtPale(page.Answers)
	if len(printed.Pupils) != 1 {
		page.Name, page.NameInk, page.Signed = r.name()
	}
	return page
}

// name crops the line for the name, traces it, and says whether it is written on.
func (r reader) name() (crop, ink []byte, signed bool) {
	const label, length = 34, 70
	a, place := r.Format.Name(), r.Name(r.picture)
	if !place.Seen { // writing may hide the line
		return r.patch(place.Map, a.Grown(7)).crop(), nil, true
	}
	line := r.patch(place.Map, a.Grown(2.5))
	ink = line.trace(form.Area{X: a.X + label, Y: a.Y + 1, W: length, H: a.H - 1.8})
	return line.crop(), ink, ink != nil
}

func (r reader) answer(i int) Answer {
	const label = 16 // room for «Ответ:»
	row, place := r.Rows[i], r.Places[i].Map
	field := row.Field()
	whole := form.Area{X: field.X - label, Y: row.Y, W: form.Right - field.X + label, H: field.H}
	p := r.patch(place, whole.Grown(digits.MarginMM))
	var a Answer
	if row.Numbers > 0 {
		a = p.numbers(row)
	}
	// A digit may run a little over the last box, and one that has no box left lands here too.
	after := form.Area{X: field.Right() + 2.5, Y: row.Y - 0.2, H: row.Correction().H - 0.7}
	after.W = form.Right + 0.5 - after.X
	switch {
	case !r.Places[i].Seen:
		a.Text, a.Doubt = unknown, Hidden
	case row.Numbers == 0 && p.hasInk(field.Grown(-1)):
		a.Text, a.Doubt = unknown, Written
	case row.Numbers > 0 && p.hasInk(after):
		a.Text, a.Doubt = unknown, Corrected
	case r.writtenNear(i, a):
		a.Text, a.Doubt = unknown, Outside
	}
	if a.Sure() && r.Seen() < len(r.Rows) { // then a row may have been taken for its neighbour
		a.Doubt = Hidden
	}
	if !a.Sure() { // what the pupil meant may stand anywhere near, even too pale to be noticed here
		p = r.patch(place, r.around(i).Grown(2))
	}
	a.Crop = p.crop()
	return a
}

// around is where a pupil may have answered instead of in a row: beside, above and below it, short of other rows.
func (r reader) around(i int) form.Area {
	const reach, indent, spare = 13, 20, 2
	top, bottom := r.Format.CodeSide+spare, r.Format.Height+spare
	if i > 0 {
		top = r.Rows[i-1].Y + form.RowHeight + spare
	}
	if i+1 < len(r.Rows) {
		bottom = r.Rows[i+1].Y - spare
	}
	y := r.Rows[i].Y
	top, bottom = max(top, y-reach), min(bottom, y+form.RowHeight+reach)
	return form.Area{X: indent, Y: top, W: form.Right + 1 - indent, H: bottom - top}
}

// writtenNear reports whether the pupil may have answered outside a row's boxes. If they are filled, only clear
// writing right beside, above or below them counts: further off it is the pupil's working.
func (r reader) writtenNear(i int, a Answer) bool {
	const pale, plain = 6, 16
	const beside, above, thumb = 40, 7, 5
	row, place, area := r.Rows[i], r.Places[i].Map, r.around(i)
	if a.Text == "" {
		return r.patch(place, area).hasHandwriting(row, pale)
	}
	x, y := max(area.X, row.Field().X-beside), max(area.Y, row.Y-above)
	near := form.Area{X: x, Y: y, W: form.Right - thumb - x, H: area.Bottom() - y}
	return r.patch(place, near).hasHandwriting(row, plain)
}

func toJPEG(img image.Image) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 55}) // it fails only for a huge picture
	return file.Bytes()
}
