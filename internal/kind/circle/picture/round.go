package picture

import (
	"math"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/output/doc"
)

func (c *canvas) chords(r games.Chords) {
	const mostNumbered = 60
	n, margin := float64(r.Points), choose.If(c.Small, 0.7, choose.If(c.Screen, 9.5, 7))
	c.Width, c.Height = c.Side, c.Side
	middle, radius := point{c.Side / 2, c.Side / 2}, c.Side/2-margin
	c.at = func(spot int) point { return middle.round(radius, float64(spot)/n) }
	c.unit = min(10, 2*radius*math.Sin(math.Pi/max(2, n)))
	c.ring(middle, radius, 0.15, faintInk)
	if c.Axis != nil && c.Axis.Axis == games.Diameter {
		turn := float64(c.Axis.Through) / 2 / n
		c.line(middle.round(radius+1.8, turn), middle.round(-radius-1.8, turn), 0.3, barredInk)
	}
	for _, m := range c.Good {
		c.line(c.at(m.A), c.at(m.B), 0.3, goodInk)
	}
	for i, m := range c.Played {
		c.line(c.at(m.A), c.at(m.B), choose.If(c.Small, 0.4, 0.6), c.ink(i))
	}
	for spot := range r.Points {
		c.disc(c.at(spot), min(c.unit/4, choose.If(c.Small, 0.45, 0.9)), doc.Black)
		c.spot(strconv.Itoa(spot+1), c.at(spot), c.unit/math.Sqrt2)
		if at := middle.round(radius+4, float64(spot)/n); !c.Small && (n <= mostNumbered || spot == 0 || spot%5 == 4) {
			c.Add(doc.Label(at.x, at.y, strconv.Itoa(spot+1), choose.If(n <= 30, 10.0, 7.0), doc.Regular))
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
	perLine := choose.If(c.Small, 3, choose.If(r.Last > 40, 15, 10))
	if c.Screen { // fewer, for a finger
		perLine = min(10, max(5, (r.Last+3)/4))
	}
	c.unit = choose.If(c.Small, c.Side, 2*c.Side) / float64(perLine)
	size, gap, pitch := 2.3*min(6, 0.42*c.unit), 0.4*c.unit, choose.If(c.Screen, 1.1, 0.75)*c.unit
	c.Width, c.Height = c.unit*(float64(min(perLine, r.Last))+0.1), pitch*float64((r.Last-1)/perLine+1)
	c.at = func(spot int) point {
		return point{(float64(spot/2%perLine) + 0.78) * c.unit, (float64(spot/2/perLine) + 0.5) * pitch}
	}
	words := make([]string, 2*r.Last-1)
	for i := range r.Last {
		at := c.at(2 * i)
		words[2*i] = strconv.Itoa(i + 1)
		if c.Add(doc.Label(at.x-c.unit/2, at.y, words[2*i], size, doc.Regular)); i == r.Last-1 {
			break
		}
		words[2*i+1] = "_"
		c.Add(box(at, at, gap/2, 0, 0.2).In(doc.Grey))
		for half := range 2 {
			spot := kind.Spot{Name: r.Write(games.At(2*i + half)), X: at.x - 0.75*gap, W: 1.5 * gap, H: pitch / 2}
			spot.Y = at.y + float64(half-1)*pitch/2
			c.Spots = append(c.Spots, spot)
		}
	}
	for i, m := range c.Played {
		after, minus := r.Gap(m)
		words[2*after-1] = choose.If(minus, "−", "+")
		c.Add(doc.Label(c.at(m.A).x, c.at(m.A).y, words[2*after-1], 1.2*size, doc.Bold).In(c.ink(i)))
	}
	c.Alt = wrapped(words)
}
