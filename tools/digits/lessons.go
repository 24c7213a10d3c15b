package main

import (
	"image"

	"kucha/internal/intake/photo/digits/network"
	"kucha/internal/testing/pen"
)

// asWritten is a specimen thinned to a line, or with some or all of its own thickness.
func asWritten(d dice, s *specimen, thin bool) pen.Shape {
	if thin {
		return s.shape(1)
	}
	return s.shape(d.between(0, 0.7))
}

// trainingHand mixes American, Italian and invented Russian digits.
func trainingHand(d dice, mnist, european []*specimen) hand {
	return func(thin bool) (pen.Shape, int) {
		if d.chance(0.3) {
			digit := d.IntN(10)
			shape := pen.Invent(d.Rand, '0'+rune(digit), d.between(0.4, 1.3))
			return shape.Place(pen.Point{}, d.between(0.8, 1.3), 1, d.between(-0.1, 0.25)), digit
		}
		if d.chance(0.11) {
			s := european[d.IntN(len(european))]
			return asWritten(d, s, thin).Bend(d.Rand, 0.7), s.digit
		}
		s := mnist[d.IntN(len(mnist))]
		shape := asWritten(d, s, thin)
		if thin && d.chance(0.6) {
			shape = russify(d, shape, s.digit)
		}
		return shape.Bend(d.Rand, 0.5), s.digit
	}
}

// russify hooks an American one and crosses a seven, so that these are not learnt from invented digits alone.
func russify(d dice, dots pen.Shape, digit int) pen.Shape {
	top, bottom := dots[0][0], dots[len(dots)-1][0]
	switch digit {
	case 1:
		down := d.between(0.2, 0.55)
		end := pen.Point{X: top.X + (bottom.X-top.X)*down - down*d.between(0.5, 1), Y: top.Y + down}
		sag := pen.Point{X: (top.X+end.X)/2 + d.between(0, 0.03), Y: (top.Y+end.Y)/2 + d.between(0, 0.04)}
		return append(dots, []pen.Point{top, sag, end})
	case 7:
		stem, level := bottom, d.between(-0.03, 0.15)
		for _, dot := range dots {
			if dot[0].Y < level {
				stem = dot[0]
			}
		}
		rise := d.between(-0.02, 0.06)
		return append(dots, []pen.Point{
			{X: stem.X - d.between(0.12, 0.3), Y: stem.Y + rise}, {X: stem.X + d.between(0.12, 0.3), Y: stem.Y - rise},
		})
	}
	return dots
}

// lesson is a box to learn from. Of 40, 29 hold a digit.
func lesson(d dice, write hand, rough bool) (*image.Gray, image.Rectangle, int) {
	others := []int{
		network.Empty, network.Empty, network.Empty, network.Spoilt, network.Spoilt, network.Overwritten,
		network.Overwritten, network.Crowded, network.Sign, network.Letter, network.Letter,
	}
	if i := d.IntN(40); i < len(others) {
		return photograph(d, write, others[i], rough)
	}
	return photograph(d, write, anyDigit, rough)
}
