package picture

import (
	"math"
	"slices"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/output/doc"
)

func (c *canvas) chords(r games.Chords) {
	const mostNumbered = 60
	// The room round the circle, and the sizes of a chord and of a point.
	n, margin, stroke, dot := float64(r.Points), 7.0, 0.6, 0.9
	if c.Small {
		margin, stroke, dot = 0.7, 0.4, 0.45
	} else if c.Screen {
		margin, stroke, dot = 9.5, 1.1, 1.4
	}
	c.Width, c.Height = c.Side, c.Side
	middle, radius := point{c.Side / 2, c.Side / 2}, c.Side/2-margin
	c.at = func(spot int) point { return middle.round(radius, float64(spot)/n) }
	c.unit = min(10, 2*radius*math.Sin(math.Pi/max(2, n)))
	numbers, size := radius+4, choose.If(n <= 30, 10.0, 7.0)
	if c.Screen { // the numbers stand clear of the spots
		numbers, size, stroke = radius+0.36*c.unit+3, min(10, 3+c.unit), min(stroke, c.unit/4)
		c.disc(middle, radius, chequers[1])
		c.ring(middle, radius, 0.4, attackInk)
	} else {
		c.ring(middle, radius, 0.15, faintInk)
	}
	if c.Axis != nil && c.Axis.Axis == games.Diameter {
		turn := float64(c.Axis.Through) / 2 / n
		c.line(middle.round(radius+1.8, turn), middle.round(-radius-1.8, turn), 0.3, barredInk)
	}
	for _, m := range c.Good {
		c.line(c.at(m.A), c.at(m.B), 0.3, goodInk)
	}
	for i, m := range c.Played {
		c.line(c.at(m.A), c.at(m.B), stroke, c.ink(i))
	}
	for spot := range r.Points {
		c.disc(c.at(spot), min(c.unit/4, dot), doc.Black)
		c.spot(strconv.Itoa(spot+1), c.at(spot), c.unit/math.Sqrt2, true)
		if !c.Small && (n <= mostNumbered || spot == 0 || spot%5 == 4) {
			at := middle.round(numbers, float64(spot)/n)
			c.Add(doc.Label(at.x, at.y, strconv.Itoa(spot+1), size, doc.Regular))
		}
	}
	for i, m := range c.Played {
		c.badge(i, between(c.at(m.A), c.at(m.B)))
	}
	c.chordText(r)
}

// chordText unrolls the circle. Chords do not cross, so they nest as brackets do.
func (c *canvas) chordText(r games.Chords) {
	words := make([]string, r.Points)
	for spot := range words {
		words[spot] = strconv.Itoa(spot + 1)
	}
	for _, m := range c.Played {
		words[m.A], words[m.B] = "["+words[m.A], words[m.B]+"]"
	}
	c.Alt = wrapped(words)
}

// signs is the row, in lines of ten numbers. A gap's upper half is its plus, and the lower its minus.
func (c *canvas) signs(r games.Signs) {
	perLine, width, leading := 10, 2*c.Side, 0.75
	switch {
	case c.Small:
		perLine, width = 3, c.Side
	case c.Screen: // fewer, for a finger
		perLine, leading = min(10, max(5, (r.Last+3)/4)), 1.1
	case r.Last > 40:
		perLine = 15
	}
	c.unit = width / float64(perLine)
	gap, pitch := 0.4*c.unit, leading*c.unit
	c.Width, c.Height = c.unit*(float64(min(perLine, r.Last))+0.1), pitch*float64((r.Last-1)/perLine+1)
	c.at = func(spot int) point {
		return point{(float64(spot/2%perLine) + 0.78) * c.unit, (float64(spot/2/perLine) + 0.5) * pitch}
	}
	for spot := range r.Spots() {
		at := c.at(spot).plus(-0.75*gap, float64(spot%2-1)*pitch/2)
		c.Spots = append(c.Spots, kind.Spot{Name: r.Write(games.At(spot)), X: at.x, Y: at.y, W: 1.5 * gap, H: pitch / 2})
	}
	words := slices.Repeat([]string{"_"}, 2*r.Last-1)
	for i := range r.Last {
		words[2*i] = strconv.Itoa(i + 1)
	}
	for _, m := range c.Played {
		words[m.A|1] = sign(m)
	}
	c.Alt = wrapped(words)

	size, face := 2.3*min(6, 0.42*c.unit), doc.Regular
	if c.Screen {
		size, face = choose.If(r.Last < 100, 0.31, 0.24)*c.unit/doc.PointMM, doc.Bold
		c.keys(size)
	} else {
		c.gaps(r, gap, size)
	}
	for i := range r.Last {
		c.Add(doc.Label(c.at(2*i).x-c.unit/2, c.at(2*i).y, words[2*i], size, face))
	}
}

func sign(m games.Move) string { return [...]string{"+", "−"}[m.A%2] }

// gaps are boxes in which to write the signs.
func (c *canvas) gaps(r games.Signs, side, size float64) {
	for i := range r.Last - 1 {
		c.Add(box(c.at(2*i), c.at(2*i), side/2, 0, 0.2).In(doc.Grey))
	}
	for i, m := range c.Played {
		c.Add(doc.Label(c.at(m.A).x, c.at(m.A).y, sign(m), 1.2*size, doc.Bold).In(c.ink(i)))
	}
}

// keys are a plus and a minus to press in each free gap.
func (c *canvas) keys(size float64) {
	half := 0.22 * c.unit
	c.trace(1.15*half, false)
	key := func(at point, m games.Move, fill, ink doc.Colour) {
		c.Add(box(at, at, half, fill, 0).Rounded(0.4*half), doc.Label(at.x, at.y, sign(m), size, doc.Bold).In(ink))
	}
	for _, m := range c.Legal() {
		key(c.at(m.A).plus(0, (float64(m.A%2)*2-1)*1.1*half), m, padFill, doc.Grey)
	}
	for i, m := range c.Played {
		key(c.at(m.A), m, c.ink(i), doc.White)
	}
}
