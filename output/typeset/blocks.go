package typeset

import (
	"strconv"
	"strings"

	"kucha/internal/base/choose"
	"kucha/output/doc"
	"kucha/output/form"
)

// bond says how hard a strip holds on to the next. Strips that are bound at least
// so hard stay on one page if any page can hold them; the weaker bonds give way first.
type bond uint8

const (
	loose     bond = iota
	sameGame       // one game of a paper
	sameBlock      // a question, a program, or a game's heading with its rules
	adjacent       // a heading and a first line, a last line and its cells
)

// strip is a horizontal slice of a page that is never split. Its shapes' Y counts from its top.
type strip struct {
	gap, height float64 // the gap is dropped at the top of a page
	shapes      []doc.Shape
	bond        bond
	header      *strip    // of a table's row, repeated over it at the top of a page
	row         *form.Row // of an answer on a form
	alone       *text     // the text that the strip holds whole
}

// setter turns blocks into strips between two margins.
type setter struct {
	left, width float64
	size        float64
	scale       float64 // of figures
	compact     bool    // saves lines, so that a half page can have larger type
	pageOf      []int   // by section; nil until the pages have been counted
	form        *doc.Form
	strips      []strip
	gap         float64 // owed before the next strip
	heading     int     // the strip at which the last heading begins
	answered    int     // the strip that follows the last question with cells
}

func (s *setter) em() float64 { return s.size * doc.PointMM }

func (s *setter) space(ems float64) {
	gap := ems * s.em()
	if s.compact {
		gap *= 0.6
	}
	s.gap = max(s.gap, gap)
}

func (s *setter) push(height float64, b bond, shapes ...doc.Shape) {
	s.strips = append(s.strips, strip{gap: s.gap, height: height, shapes: shapes, bond: b})
	s.gap = 0
}

// bind holds strips together.
func bind(strips []strip, b bond) {
	for i := range len(strips) - 1 {
		strips[i].bond = max(strips[i].bond, b)
	}
}

func (s *setter) blocks(blocks []doc.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Title:
			s.title(b)
		case doc.Heading:
			s.heading = len(s.strips)
			s.space(1.5 - 0.4*float64(b.Level))
			s.text(text{lead: b.Text, size: s.size * (1.55 - 0.24*float64(b.Level)), keep: true})
			s.space(0.3)
		case doc.Paragraph:
			t := text{lead: b.Lead, body: b.Text, size: s.size, justify: true, keep: b.Keep || strings.HasSuffix(b.Text, ":")}
			if b.Small {
				t.size *= 0.88
			}
			s.text(t)
			s.space(0.3)
		case doc.List:
			for _, item := range b {
				s.gap = 0
				s.text(text{body: item, size: s.size, marker: "–"})
			}
			s.space(0.3)
		case doc.Fields:
			s.fields(b)
		case doc.Task:
			s.task(b)
		case doc.Cells:
			s.boxes(b)
		case doc.Code:
			s.code(string(b))
		case doc.Table:
			s.table(b)
		case doc.Contents:
			s.contents(b)
		case doc.Figures:
			s.figures(b)
		}
	}
}

type text struct {
	lead, body, marker string
	size               float64
	justify, keep      bool
	centred            bool
}

func (s *setter) text(t text) {
	em, left, width := t.size*doc.PointMM, s.left, s.width
	if t.marker != "" {
		left, width = left+1.6*em, width-1.6*em
	}
	var lines []line
	whole := t
	last := map[int]bool{} // the author's own line ends are not stretched
	for paragraph := range strings.SplitSeq(t.body, "\n") {
		lines = append(lines, breakLines(t.lead, paragraph, doc.Regular, t.size, width)...)
		t.lead, last[len(lines)-1] = "", true
	}
	for i, l := range lines {
		x, slack := left, 0.0
		if t.centred {
			x += (width - l.width) / 2
		} else if t.justify && !last[i] {
			slack = width - l.width
		}
		shapes := l.shapes(x, 0.9*em, t.size, slack)
		if i == 0 && t.marker != "" {
			shapes = append([]doc.Shape{doc.Text(left-em, 0.9*em, t.marker, t.size, doc.Regular, doc.Left)}, shapes...)
		}
		keep := t.keep || len(lines) > 1 && (i == 0 || i == len(lines)-2)
		s.push(1.2*em, choose.If(keep, adjacent, loose), shapes...)
	}
	if len(lines) == 1 && s.form != nil {
		s.strips[len(s.strips)-1].alone = new(whole)
	}
}

func (s *setter) code(program string) {
	size, lines := 0.8*s.size, strings.Split(strings.TrimRight(program, "\n"), "\n")
	for _, text := range lines { // large type gives way before a line is broken
		fitting := s.width / (Width(Clean(text, doc.Mono)+" ", 1, doc.Mono) + 2*doc.PointMM)
		size = min(size, max(smallestText, fitting))
	}
	em := size * doc.PointMM
	columns := int((s.width - 2*em) / Width(" ", size, doc.Mono))
	for i, text := range lines {
		for rest := []rune(Clean(text, doc.Mono)); ; rest = rest[columns:] {
			height := 1.18 * em
			if len(rest) == 0 {
				height /= 2
			}
			keep := len(lines) < 45 && i < len(lines)-1
			s.push(height, choose.If(keep, sameBlock, loose), doc.Line(s.left, 0, s.left, height, 0.5).In(doc.Grey),
				doc.Text(s.left+em, 0.9*em, string(rest[:min(columns, len(rest))]), size, doc.Mono, doc.Left))
			if len(rest) <= columns {
				break
			}
		}
	}
	s.space(0.4)
}

func (s *setter) table(b doc.Table) {
	size := 0.92 * s.size
	em := size * doc.PointMM
	s.space(0.3)
	var header strip
	for i, row := range b.Rows {
		face, tallest, x := doc.Regular, 1, s.left
		if i == 0 {
			face = doc.Bold
		}
		var shapes []doc.Shape
		for column, cell := range row {
			width := b.Widths[column] * s.width
			lines := breakLines("", cell, face, size, width-0.6*em)
			for n, l := range lines {
				shapes = append(shapes, l.shapes(x, (1.05+1.15*float64(n))*em, size, 0)...)
			}
			tallest, x = max(tallest, len(lines)), x+width
		}
		height := (0.3 + 1.15*float64(tallest)) * em
		shapes = append(shapes, doc.Line(s.left, height, x, height, 0.1).In(doc.Grey))
		s.push(height, choose.If(i == 0, adjacent, loose), shapes...)
		if set := &s.strips[len(s.strips)-1]; i == 0 {
			header = *set
		} else {
			set.header = &header
		}
	}
	s.space(0.4)
}

func (s *setter) contents(entries doc.Contents) {
	em := s.em()
	for _, e := range entries {
		face, page := doc.Regular, ""
		if e.Level == 0 {
			face = doc.Bold
			s.space(0.4)
		}
		if s.pageOf != nil {
			page = strconv.Itoa(s.pageOf[e.Section])
		}
		x, right := s.left+1.5*em*float64(e.Level), s.left+s.width
		title := fitted(x, em, e.Text, s.size, face, doc.Left, 0.85*s.width)
		leader := doc.Line(x+Width(title.Text, title.Size, face)+em/2, em, right-2.5*em, em, 0.15).In(doc.Grey)
		leader.Dashed = true
		s.push(1.35*em, loose, title, leader, doc.Text(right, em, page, s.size, face, doc.Right))
	}
}

func (s *setter) figures(figures doc.Figures) {
	const gutter, tallest = 5, 240
	var shapes []doc.Shape
	var x, height float64
	flush := func() {
		s.space(0.4)
		s.push(height, loose, shapes...)
		shapes, x, height = nil, 0, 0
	}
	for _, f := range figures {
		scale := min(s.scale, s.width/f.Width, tallest/f.Height)
		if x > 0 && x+f.Width*scale > s.width {
			flush()
		}
		for _, shape := range f.Shapes {
			shape.Text = Clean(shape.Text, shape.Font)
			shapes = append(shapes, shape.Moved(s.left+x, 0, scale))
		}
		x, height = x+f.Width*scale+gutter, max(height, f.Height*scale)
	}
	flush()
	s.space(0.5)
}
