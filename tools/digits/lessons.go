package main

import (
	"math"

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
		if d.chance(0.24) {
			digit := d.IntN(10)
			shape := pen.Invent(d.Rand, '0'+rune(digit), d.between(0.4, 1.3))
			return shape.Place(pen.Point{}, d.between(0.8, 1.25), 1, d.between(-0.1, 0.18)), digit
		}
		if d.chance(0.1) {
			s := european[d.IntN(len(european))]
			return asWritten(d, s, thin).Bend(d.Rand, 0.7), s.digit
		}
		s := mnist[d.IntN(len(mnist))]
		shape := asWritten(d, s, thin)
		if thin && d.chance(0.5) {
			shape = russify(d, shape, s.digit)
		}
		return shape.Bend(d.Rand, 0.5), s.digit
	}
}

// russify hooks an American one, crosses a seven and curls a nine, so that these are not learnt
// from invented digits alone.
func russify(d dice, dots pen.Shape, digit int) pen.Shape {
	top, bottom := dots[0][0], dots[len(dots)-1][0]
	switch digit {
	case 1:
		// The hook keeps close to the stem, however that leans. A level one would make a seven.
		length, angle := d.between(0.25, 0.7), min(math.Atan2(top.X-bottom.X, bottom.Y-top.Y)+d.between(0.35, 0.85), 1.05)
		end := pen.Point{X: top.X - length*math.Sin(angle), Y: top.Y + length*math.Cos(angle)}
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
	case 9:
		reach, rise := d.between(0.2, 0.45), d.between(-0.02, 0.16)
		return append(dots, []pen.Point{
			bottom, {X: bottom.X - 0.3*reach, Y: bottom.Y + 0.07}, {X: bottom.X - 0.7*reach, Y: bottom.Y + 0.07 - rise/4},
			{X: bottom.X - reach, Y: bottom.Y + 0.05 - rise},
		})
	}
	return dots
}

// others are what 40 boxes hold besides digits.
var others = []int{
	network.Empty, network.Empty, network.Empty, network.Empty, network.Empty, network.Empty,
	network.Spoilt, network.Spoilt, network.Spoilt, network.Overwritten, network.Overwritten,
	network.Crowded, network.Sign, network.Letter,
}

// lesson is a box to learn from. Its weight is how many boxes it stands for.
type lesson struct {
	input  []float32
	class  int
	weight float32
}

func newLesson(d dice, write hand) lesson {
	class := anyDigit
	if i := d.IntN(40); i < len(others) {
		class = others[i]
	}
	img, box, class := photograph(d, write, class)
	input, _ := network.Input(img, network.Window(box))
	return lesson{input, class, 1}
}
