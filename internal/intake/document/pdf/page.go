package pdf

import (
	"math"
	"slices"
	"strings"

	"kucha/internal/intake/document/sign"
)

// glyph is a character that is not a space.
type glyph struct {
	r rune
	// box is as high as the font, whatever the character.
	box
	// ink is the box of its outline, and index its place in PDFium's text.
	ink    box
	index  int
	origin point
	// angle is clockwise.
	angle float64
	// order counts the page's glyphs as they are drawn, from 1. spaced says that a space is drawn before this one.
	order  int
	spaced bool
	// flaw is sign.StruckOut or sign.Overprinted, if it is either.
	flaw sign.Script
	// note is the sign of the annotations on the word that it begins.
	note string
}

// shape is an image, or else a path.
type shape struct {
	box
	isImage bool
}

// page is laid out in rows.
type page struct {
	glyphs []glyph
	shapes []shape
	notes  []note
	// size is the usual height of a glyph. Distances are judged by it.
	size float64
	rows []*row
}

func (p *page) text(number int) string {
	p.dropForms()
	if len(p.glyphs) == 0 {
		if slices.ContainsFunc(p.shapes, func(s shape) bool { return s.isImage }) { // a scan among other pages
			return sign.Scan(number) + "\n"
		}
		return ""
	}
	askew := p.turnUpright()
	p.size = median(p.glyphs, func(g glyph) float64 { return g.height() })
	for _, piece := range p.pieces() {
		p.addPiece(piece)
	}
	p.sortRows()
	for _, s := range p.shapes {
		p.addShape(s)
	}
	p.joinLabels()
	for _, n := range p.notes {
		p.addNote(n)
	}
	var text strings.Builder
	for _, r := range p.rows {
		text.WriteString(r.text(p.size) + "\n")
	}
	return text.String() + askew
}

func median(glyphs []glyph, measure func(glyph) float64) float64 {
	values := make([]float64, len(glyphs))
	for i, g := range glyphs {
		values[i] = measure(g)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// slant is in radians, and more than that of italics.
const slant = 0.5

// turnUpright turns a page that lies on its side. It takes out the text that runs another way, as a watermark does.
func (p *page) turnUpright() (askew string) {
	angle := median(p.glyphs, func(g glyph) float64 { return g.angle })
	turn := turning(math.Round(angle/(math.Pi/2)) * math.Pi / 2)
	var upright []glyph
	var others strings.Builder
	for _, g := range p.glyphs {
		if math.Abs(math.Remainder(g.angle-angle, 2*math.Pi)) > slant {
			others.WriteString(g.spelled())
			continue
		}
		g.box, g.origin = turn.box(g.box), turn.point(g.origin)
		upright = append(upright, g)
	}
	for i, s := range p.shapes {
		p.shapes[i].box = turn.box(s.box)
	}
	for i, n := range p.notes {
		p.notes[i].box = turn.box(n.box)
	}
	p.glyphs = upright
	if others.Len() > 0 {
		others.WriteString("\n")
	}
	return others.String()
}

func (g glyph) spelled() string {
	if g.spaced {
		return " " + string(g.r)
	}
	return string(g.r)
}

// pieces cuts the glyphs wherever the pen jumps: to another line, back, or over a gap that may be filled later.
func (p *page) pieces() (pieces [][]glyph) {
	from := 0
	for i, g := range p.glyphs[1:] {
		last := p.glyphs[i]
		if !p.level(g.origin.y, p.glyphs[from].origin.y) || g.right < last.left || g.left > last.right+p.size/2 {
			pieces, from = append(pieces, p.glyphs[from:i+1]), i+1
		}
	}
	return append(pieces, p.glyphs[from:])
}

// level reports whether two baselines are of one line, allowing for an exponent or a fraction.
func (p *page) level(a, b float64) bool { return math.Abs(a-b) < 0.6*p.size }

// addPiece continues the last row, or fills a hole in an earlier one: signs of another font, and formulas, are
// often drawn after their line.
func (p *page) addPiece(piece []glyph) {
	const mostRowsBack = 200
	left, right, baseline := piece[0].left, piece[len(piece)-1].right, piece[0].origin.y
	for i := len(p.rows) - 1; i >= max(0, len(p.rows)-mostRowsBack); i-- {
		r := p.rows[i]
		follows := i == len(p.rows)-1 && right > r.glyphs[len(r.glyphs)-1].left
		if p.level(baseline, r.baseline) && (follows || r.touches(left, right, p.size/2) && r.hasRoom(left, right)) {
			r.insert(piece...)
			return
		}
	}
	p.rows = append(p.rows, &row{glyphs: slices.Clone(piece), baseline: median(piece, baselineOf)})
}

func baselineOf(g glyph) float64 { return g.origin.y }

// picture is the character of a shape that stands among the text.
const picture = '\uFFFC'

// addShape marks a shape that is in a line or between two, since it may be a formula. It passes over frames,
// rules, backgrounds, and what stands apart from the text.
func (p *page) addShape(s shape) {
	thinnest, widest := min(s.width(), s.height()), max(s.width(), s.height())
	if !s.isImage && (thinnest < p.size/8 || s.height() > 2.5*p.size) {
		return
	}
	var beside *row
	for _, r := range p.rows {
		if middle := r.baseline + p.size/4; middle < s.bottom-p.size/8 || middle > s.top+p.size/8 {
			continue
		}
		if !r.hasRoom(s.left, s.right) {
			return
		}
		if r.touches(s.left, s.right, 1.5*p.size) {
			beside = r
		}
	}
	switch mark := (glyph{r: picture, box: s.box}); {
	case beside != nil && s.height() <= 4*p.size:
		if widest < p.size/2 && s.right < beside.glyphs[0].left {
			mark.r = '•' // browsers draw a list's bullets
		}
		mark.origin.y = beside.baseline
		beside.insert(mark)
	case s.isImage || widest < 1.5*p.size:
		p.addBetweenRows(mark)
	}
}

// addBetweenRows gives a mark a row of its own, beside the nearest row: that one is in its column.
func (p *page) addBetweenRows(mark glyph) {
	at := p.nearest(mark.box)
	if p.rows[at].baseline > mark.top {
		at++
	}
	if at == 0 || at == len(p.rows) {
		return
	}
	above, below := p.rows[at-1], p.rows[at]
	inMargin := mark.right < min(above.glyphs[0].left, below.glyphs[0].left)
	if above.baseline > mark.top && above.baseline < mark.top+3*p.size && below.baseline < mark.bottom && !inMargin {
		above.under = "\n" + sign.Picture
	}
}

func (p *page) nearest(b box) (at int) {
	least := math.Inf(1)
	for i, r := range p.rows {
		if d := r.box().distance(b); d < least {
			at, least = i, d
		}
	}
	return at
}

// addNote marks the rows that an annotation lies on, or else the nearest.
func (p *page) addNote(n note) {
	nearest := p.nearest(n.box)
	for i, r := range p.rows {
		if i == nearest || r.box().shrunk(0.3).distance(n.box) == 0 {
			r.addNote(n)
		}
	}
}
