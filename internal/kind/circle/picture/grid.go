package picture

import (
	"slices"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/output/doc"
)

// lay places a grid, with a border of so many cells, and letters it.
func (c *canvas) lay(g games.Grid, border float64) {
	const largestCell = 12
	c.unit = min(largestCell, c.Side/(float64(max(g.Width, g.Height))+2*border))
	margin, edge := choose.If(c.Small, 0, 5.0), choose.If(c.Small, 0, 2.0)
	c.at = func(spot int) point {
		x, y := g.XY(spot)
		return point{margin + (float64(x)+0.5+border)*c.unit, edge + (float64(g.Height-y)-0.5+border)*c.unit}
	}
	c.Width = margin + edge + (float64(g.Width)+2*border)*c.unit
	c.Height = margin + edge + (float64(g.Height)+2*border)*c.unit
	for spot := range g.Spots() {
		c.spot(g.Name(spot), c.at(spot), c.unit)
	}
	if c.Small {
		return
	}
	size := min(10, 2.2*c.unit)
	for x := range g.Width {
		c.Add(doc.Label(c.at(x).x, c.Height-margin/2, games.Column(x), size, doc.Regular))
	}
	for y := range g.Height {
		c.Add(doc.Label(margin/2-0.3, c.at(g.Spot(0, y)).y, strconv.Itoa(y+1), size, doc.Regular))
	}
}

// corners are the middles of the bottom left cell and of the top right one.
func (c *canvas) corners(g games.Grid) (low, high point) { return c.at(0), c.at(g.Spots() - 1) }

// rule draws the cells, over whatever has been filled in.
func (c *canvas) rule(g games.Grid) {
	low, high := c.corners(g)
	low, high = low.plus(-c.unit/2, c.unit/2), high.plus(c.unit/2, -c.unit/2)
	for x := 1.0; x < float64(g.Width); x++ {
		c.line(low.plus(x*c.unit, 0), point{low.x + x*c.unit, high.y}, 0.12, doc.Grey)
	}
	for y := 1.0; y < float64(g.Height); y++ {
		c.line(low.plus(0, -y*c.unit), point{high.x, low.y - y*c.unit}, 0.12, doc.Grey)
	}
	c.Add(box(low, high, 0, 0, choose.If(c.Small, 0.2, 0.4)))
}

func (c *canvas) fill(moves []games.Move, fill doc.Colour) {
	for _, m := range moves {
		c.Add(box(c.at(m.A), c.at(m.B), c.unit/2, fill, 0))
	}
}

// axis draws the line or the point about which a grid is mirrored.
func (c *canvas) axis(g games.Grid) {
	if c.Axis == nil {
		return
	}
	low, high := c.corners(g)
	middle, reach := between(low, high), c.unit/2+1.8
	dx, dy := high.x-middle.x+reach, low.y-middle.y+reach
	switch c.Axis.Axis {
	case games.Vertical:
		dx = 0
	case games.Horizontal:
		dy = 0
	case games.Rising:
		dy = -dy
	case games.Centre:
		if g.Width%2 == 0 || g.Height%2 == 0 || len(c.Played) == 0 { // else it would hide the first move
			c.disc(middle, 0.9, barredInk)
		}
		return
	case games.Falling, games.Diameter:
	}
	c.line(middle.plus(-dx, -dy), middle.plus(dx, dy), 0.6, barredInk)
}

func (c *canvas) bar(m games.Move) {
	middle, arm := between(c.at(m.A), c.at(m.B)), 0.25*c.unit
	c.cross(middle, arm, c.unit/12, barredInk)
}

func (c *canvas) cross(at point, arm, stroke float64, ink doc.Colour) {
	c.line(at.plus(-arm, -arm), at.plus(arm, arm), stroke, ink)
	c.line(at.plus(-arm, arm), at.plus(arm, -arm), stroke, ink)
}

func (c *canvas) pieces(r games.Pieces) {
	c.lay(r.Grid, 0)
	attacked := slices.DeleteFunc(r.Moves(nil), func(m games.Move) bool { return !games.Blocked(r, c.Played, m) })
	c.fill(attacked, shadeFill)
	c.fill(c.Good, goodFill)
	c.fill(c.Barred, barredFill)
	c.rule(r.Grid)
	c.axis(r.Grid)
	for i, m := range c.Played {
		c.disc(c.at(m.A), 0.38*c.unit, c.ink(i))
		c.number(i, c.at(m.A), 0.55*c.unit)
	}
	for _, m := range c.Barred {
		c.bar(m)
	}
	c.cellText(r.Grid, marked(attacked, "-"), c.numbered("#"))
}

func (c *canvas) dominoes(r games.Dominoes) {
	c.lay(r.Grid, 0)
	c.rule(r.Grid)
	for i, m := range c.Played {
		c.Add(box(c.at(m.A), c.at(m.B), 0.38*c.unit, c.ink(i), 0))
	}
	c.axis(r.Grid)
	for i, m := range c.Played {
		c.number(i, c.at(m.A), 0.55*c.unit)
	}
	for _, m := range c.Good {
		c.line(c.at(m.A), c.at(m.B), c.unit/6, goodInk)
	}
	for _, m := range c.Barred {
		c.Add(box(c.at(m.A), c.at(m.B), 0.45*c.unit, 0, 0.6).In(barredInk))
	}
	c.cellText(r.Grid, c.numbered("#"))
}

func (c *canvas) crosses(r games.Crosses) {
	c.lay(r.Grid, 0)
	c.fill(c.Good, goodFill)
	c.rule(r.Grid)
	c.axis(r.Grid)
	marks := map[int]string{}
	for i, m := range c.Played {
		at, arm := c.at(m.A), 0.25*c.unit
		if marks[m.A] = choose.If(i%2 == 0, "X", "O"); i%2 == 0 {
			c.cross(at, arm, c.unit/10, c.ink(i))
		} else {
			c.ring(at, 1.1*arm, c.unit/10, c.ink(i))
		}
		if i >= c.Given && !c.Small && !c.Screen {
			c.Add(doc.Text(at.x+0.48*c.unit, at.y+0.46*c.unit, strconv.Itoa(i-c.Given+1), 0.9*c.unit, doc.Bold, doc.Right))
		}
	}
	c.cellText(r.Grid, marks)
}

func (c *canvas) slither(r games.Slither) {
	c.lay(r.Grid, 0)
	stroke := max(0.55, c.unit/10)
	for _, m := range c.Good {
		c.line(c.at(m.A), c.at(m.B), stroke, goodFill)
	}
	for i, m := range c.Played {
		c.Add(box(c.at(m.A), c.at(m.B), stroke/2, c.ink(i), 0))
	}
	for spot := range r.Spots() {
		c.disc(c.at(spot), 0.75*stroke, doc.Black)
	}
	for i, m := range c.Played {
		c.badge(i, between(c.at(m.A), c.at(m.B)))
	}
	c.linkText(r.Grid, "o", func(pair games.Move) bool { return slices.Contains(c.Played, pair) })
}

func (c *canvas) coins(r games.Coins) {
	c.lay(r.Grid, games.CoinRadius-0.4)
	low, high := c.corners(r.Grid)
	for i := range r.Width {
		at, beyond := c.at(r.Spot(i, i)), games.CoinRadius*c.unit
		c.line(point{at.x, high.y}, point{at.x, low.y + beyond}, 0.1, shadeFill)
		c.line(point{low.x - beyond, at.y}, point{high.x, at.y}, 0.1, shadeFill)
	}
	c.ring(c.at(r.Middle().A), games.TableRadius*c.unit, 0.5, doc.Black)
	places := map[int]string{}
	for spot := range r.Spots() {
		places[spot] = " "
	}
	for _, m := range r.Moves(nil) {
		places[m.A] = "-"
	}
	for _, m := range c.Legal() {
		places[m.A] = "·"
		c.disc(c.at(m.A), 0.45, doc.Grey)
	}
	for i, m := range c.Played {
		c.disc(c.at(m.A), 0.98*games.CoinRadius*c.unit, choose.If(i < c.Given, faintInk, c.ink(i)))
		if c.number(i, c.at(m.A), 1.6*c.unit); i < c.Given {
			c.Add(doc.Label(c.at(m.A).x, c.at(m.A).y, r.Write(m), 2.4*c.unit, doc.Regular))
		}
	}
	c.axis(r.Grid)
	c.cellText(r.Grid, places, c.numbered("O"))
}

// groove indexes the spot between two cells of a bar: those between columns come first.
func groove(r games.Chocolate, pair games.Move) int {
	if x, y := r.XY(pair.A); pair.B-pair.A != r.Width {
		return y*(r.Width-1) + x
	}
	return (r.Width-1)*r.Height + pair.A
}

func (c *canvas) chocolate(r games.Chocolate) {
	c.lay(r.Grid, 0)
	piece := make([]int, r.Spots())
	for i, f := range r.Fragments(c.Played) {
		low, high, half := c.at(r.Spot(f.Left, f.Bottom)), c.at(r.Spot(f.Right-1, f.Top-1)), 0.41*c.unit
		c.Add(box(low, high, half, doc.RGB(0xB98A5E), 0.2))
		for y := f.Bottom; y < f.Top; y++ {
			for x := f.Left; x < f.Right; x++ {
				piece[r.Spot(x, y)] = i
				c.Add(box(c.at(r.Spot(x, y)), c.at(r.Spot(x, y)), 0.33*c.unit, doc.RGB(0xE6CBAA), 0))
			}
		}
	}
	pairs := games.Dominoes(r).Moves(nil)
	slices.SortFunc(pairs, func(a, b games.Move) int { return groove(r, a) - groove(r, b) })
	c.Spots = nil
	for _, pair := range pairs {
		c.spot(r.Write(pair), between(c.at(pair.A), c.at(pair.B)), c.unit/2)
	}
	c.linkText(r.Grid, "#", func(pair games.Move) bool { return piece[pair.A] == piece[pair.B] })
}
