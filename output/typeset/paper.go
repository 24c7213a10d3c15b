package typeset

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/output/doc"
)

// The blocks of a pupil's paper: its head, its questions and their cells.

func (s *setter) title(b doc.Title) {
	s.space(1.2)
	em, right := s.em(), s.left+s.width
	aside := fitted(right, em, b.Right, 0.85*s.size, doc.Regular, doc.Right, 0.45*s.width)
	room := s.width - widthOf(aside) - em
	name := fitted(s.left, em, b.Left, 1.1*s.size, doc.Bold, doc.Left, room)
	line := []doc.Shape{name, aside, doc.Line(s.left, 1.45*em, right, 1.45*em, 0.3)}

	centre := doc.Text(s.left+s.width/2, em, Clean(b.Text, doc.Bold), s.size, doc.Bold, doc.Centre)
	if s.compact && widthOf(centre) <= s.width-2*(max(widthOf(name), widthOf(aside))+em) {
		line = slices.Insert(line, 1, centre)
	} else if b.Text != "" {
		s.text(text{lead: b.Text, size: choose.If(s.compact, 0.9, 1.2) * s.size, centred: true, keep: true})
		s.space(0.4)
	}
	s.push(1.5*em, adjacent, line...)
	s.space(0.6)
}

func widthOf(text doc.Shape) float64 { return max(text.W, Width(text.Text, text.Size, text.Font)) }

func (s *setter) fields(fields doc.Fields) {
	em, x := s.em(), s.left
	var shapes []doc.Shape
	for i, f := range fields {
		label := fitted(x, 1.4*em, f.Label, s.size, doc.Regular, doc.Left, s.width)
		from, to := x+Width(label.Text, s.size, doc.Regular)+0.4*em, x+f.Share*s.width
		x = to
		if i < len(fields)-1 {
			to -= em
		}
		value := fitted(from+0.3*em, 1.3*em, f.Value, s.size, doc.Bold, doc.Left, to-from-0.3*em)
		shapes = append(shapes, label, value, doc.Line(from, 1.6*em, to, 1.6*em, 0.15))
	}
	s.push(1.7*em, adjacent, shapes...)
	s.space(0.9)
}

func (s *setter) task(b doc.Task) {
	em := s.em()
	box := 2.3 * em
	s.space(0.8)
	first := len(s.strips)
	s.left, s.width = s.left+box+0.7*em, s.width-box-0.7*em
	s.blocks(b.Blocks)
	s.left, s.width = s.left-box-0.7*em, s.width+box+0.7*em
	if first == len(s.strips) {
		s.push(1.3*em, loose)
	}
	top := &s.strips[first]
	top.shapes = append([]doc.Shape{
		doc.Rect(s.left, -0.1*em, box, 1.35*em, 0, 0.25),
		fitted(s.left+box/2, 0.9*em, b.Label, s.size, doc.Bold, doc.Centre, box-0.2*em),
	}, top.shapes...)
	bind(s.strips[first:], sameBlock)
	if slices.ContainsFunc(b.Blocks, isCells) {
		s.bindGame(first)
	}
}

func isCells(block doc.Block) bool {
	_, is := block.(doc.Cells)
	return is
}

func (s *setter) cells(b doc.Cells) {
	em := s.em()
	height, width := 1.75*em, 5*em
	label := doc.Text(s.left, height/2+0.33*em, Clean(b.Label, doc.Regular), s.size, doc.Regular, doc.Left)
	x := s.left + widthOf(label) + 0.6*em
	if b.Wide {
		width = s.left + s.width - x
	}
	shapes := []doc.Shape{label}
	for i := range b.Count {
		shapes = append(shapes, doc.Rect(x+float64(i)*width, 0, width, height, 0, 0.25))
	}
	spare := s.left + s.width - x - float64(b.Count)*width
	if !s.compact || !s.endLastLine(shapes, spare, height) {
		s.space(0.35)
		s.push(height, loose, shapes...)
		bind(s.strips[max(0, len(s.strips)-2):], adjacent)
	}
}

// endLastLine moves shapes to the right and onto the last line of text, if that leaves room for them.
func (s *setter) endLastLine(shapes []doc.Shape, shift, height float64) bool {
	if len(s.strips) <= s.answered {
		return false
	}
	last, drop := &s.strips[len(s.strips)-1], 0.1*s.em()
	inTheWay := func(shape doc.Shape) bool {
		return shape.Kind != doc.TextShape || shape.X+widthOf(shape)+s.em() > s.left+shift
	}
	if slices.ContainsFunc(last.shapes, inTheWay) {
		return false
	}
	for _, shape := range shapes {
		last.shapes = append(last.shapes, shape.Moved(shift, drop, 1))
	}
	last.height, last.bond, s.gap = max(last.height, drop+height), loose, 0
	return true
}

// bindGame joins the question that begins at a strip to its game. A game begins with a
// heading, except the paper's first, which has all that stands above it.
func (s *setter) bindGame(question int) {
	opensGame := s.heading >= s.answered && s.heading <= question
	if opensGame {
		bind(s.strips[s.heading:question], sameBlock)
	}
	first := max(0, s.answered-1)
	if opensGame && s.answered > 0 {
		first = s.heading
	}
	bind(s.strips[first:], sameGame)
	s.answered = len(s.strips)
}
