package typeset

import (
	"slices"

	"kucha/output/doc"
)

// The blocks of a pupil's paper: its head, its questions and their cells.

// How far a title's rule and a field's line are from their strips' tops, in ems.
const titleRule, fieldLine = 1.45, 1.6

func (s *setter) title(b doc.Title) {
	s.space(1.2)
	line, whole := s.titleLine(b)
	if !whole {
		s.text(text{lead: b.Text, size: 1.2 * s.size, centred: true, keep: true})
		s.space(0.4)
	}
	s.push(1.5*s.em(), adjacent, line...)
	s.space(0.6)
}

// titleLine is a title's ruled line. It is whole unless the title's Text needs a line of its own.
func (s *setter) titleLine(b doc.Title) (line []doc.Shape, whole bool) {
	em, right := s.em(), s.left+s.width
	aside := fitted(right, em, b.Right, 0.85*s.size, doc.Regular, doc.Right, 0.45*s.width)
	name := fitted(s.left, em, b.Left, 1.1*s.size, doc.Bold, doc.Left, s.width-widthOf(aside)-em)
	line = []doc.Shape{name, aside, doc.Line(s.left, titleRule*em, right, titleRule*em, 0.3)}

	room := s.width - widthOf(name) - widthOf(aside)
	centre := doc.Text(s.left+widthOf(name)+room/2, em, Clean(b.Text, doc.Bold), s.size, doc.Bold, doc.Centre)
	if s.compact && widthOf(centre) <= room-2*em {
		return slices.Insert(line, 1, centre), true
	}
	return line, b.Text == ""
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
		shapes = append(shapes, label, value, doc.Line(from, fieldLine*em, to, fieldLine*em, 0.25))
	}
	s.push(1.7*em, adjacent, shapes...)
	s.space(0.9)
}

func (s *setter) task(b doc.Task) {
	em := s.em()
	box := 2.3 * em
	if !s.compact || len(s.strips) > s.answered { // a row has its own clearance
		s.space(0.8)
	}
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
