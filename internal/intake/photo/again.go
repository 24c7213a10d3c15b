package photo

import (
	"image"
	"math"

	"kucha/output/form"
)

// OnePaper reports whether two pages are surely one pupil's. They are if their code was given to one pupil alone.
// Otherwise they must be two photographs of one piece of paper, since nothing else ties a page to another.
func OnePaper(a, b Page, printed Printed) bool {
	return a.Code == b.Code && (len(printed.Pupils) == 1 || a.Number == b.Number && sameWriting(a, b))
}

// sameWriting wants all the handwriting to coincide, and enough of it: a needless second work costs the teacher
// a click, while a wrong match loses a pupil.
func sameWriting(a, b Page) bool {
	const (
		nameAlike, boxesAlike   = 0.88, 0.93
		nameAdrift, boxesAdrift = 6, 1 // cells; no printed line fixes a name along its length
		nameWorth, enough       = 4, 5 // digits
	)
	if a.Signed != b.Signed || len(a.Ink) != len(a.Answers) || len(b.Ink) != len(a.Ink) {
		return false
	}
	evidence := 0
	if a.NameInk != nil && b.NameInk != nil {
		if likeness(a.NameInk, b.NameInk, nameAdrift) < nameAlike {
			return false
		}
		evidence = nameWorth
	}
	for i, one := range a.Answers {
		other := b.Answers[i]
		switch {
		case one.Sure() && other.Sure() && one.Text != other.Text:
			return false
		case one.Doubt == Hidden, other.Doubt == Hidden, a.Ink[i] == nil && b.Ink[i] == nil:
		case likeness(a.Ink[i], b.Ink[i], boxesAdrift) < boxesAlike:
			return false
		default:
			evidence += min(len(one.Text), len(other.Text))
		}
	}
	return evidence >= enough
}

// A trace is the ink of a strip of paper, a column of cells after another.
const (
	cell        = 2  // pixels
	traceHeight = 16 // cells
)

// trace takes the ink along the bottom of areas that were printed blank. It is nil if there is none.
func (p patch) trace(areas ...form.Area) (ink []byte) {
	const window = 2 * cell // cells overlap, so that a sharp photograph is like a soft one
	flat, faintest := p.strokes()
	written := false
	for _, a := range areas {
		written = written || p.hasInk(a)
		inside := p.pixels(a)
		corner := image.Pt(inside.Min.X, inside.Max.Y-(traceHeight+1)*cell)
		for i := range (int(a.W*perMM)/cell - 1) * traceHeight {
			at, sum := corner.Add(image.Pt(i/traceHeight, i%traceHeight).Mul(cell)), 0.0
			for j := range window * window {
				sum += max(0, faintest-float64(flat.GrayAt(at.X+j%window, at.Y+j/window).Y))
			}
			ink = append(ink, byte(sum/(window*window)))
		}
	}
	if !written {
		return nil
	}
	return ink
}

// likeness is the cosine between two traces, once each stretch of one is moved to where it fits the other best:
// a cell up or down, and so many cells along.
func likeness(a, b []byte, adrift int) float64 {
	const stretch = 36 * traceHeight
	dot := func(a, b []byte, from, to, shift int) (sum float64) {
		for i := max(from, -shift); i < min(to, len(a), len(b)-shift); i++ {
			sum += float64(a[i]) * float64(b[i+shift])
		}
		return sum
	}
	var shared float64
	for from := 0; from < len(a); from += stretch {
		var best float64
		for x := -adrift; x <= adrift; x++ {
			for y := -1; y <= 1; y++ {
				best = max(best, dot(a, b, from, from+stretch, x*traceHeight+y))
			}
		}
		shared += best
	}
	return shared / math.Sqrt(dot(a, a, 0, len(a), 0)*dot(b, b, 0, len(b), 0)+1)
}

// With is an answer after another photograph of it. Stored works are counted by it.
func (a Answer) With(b Answer) Answer {
	unseen := func(a Answer) bool { return a.Doubt == Missing || a.Doubt == Hidden && a.Text == unknown }
	switch {
	case b.Doubt == Missing, a.Doubt == Differs:
		return a
	case unseen(a), b.Doubt == Differs:
		return b
	case unseen(b), a.Text == b.Text && !b.Sure():
		return a
	case a.Text == b.Text:
		return b
	}
	both := Answer{Label: a.Label, Text: unknown, Doubt: Differs}
	legible := func(a Answer) bool { return a.Doubt == Unclear && a.Text != unknown } // and so not crossed out since
	if a.Sure() && legible(b) {
		both.Text = a.Text
	} else if b.Sure() && legible(a) {
		both.Text = b.Text
	}
	return both
}
