package picture

import (
	"slices"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/output/doc"
)

var (
	chequers  = [2]doc.Colour{doc.RGB(0xE2CDA8), doc.RGB(0xF8EFDD)}
	attackInk = doc.RGB(0x9C8666)
	tableFill = doc.RGB(0xF1E3C6)
	barFill   = doc.RGB(0x4A2A18)
	tileFill  = doc.RGB(0x7B4A2B)
	padFill   = doc.RGB(0xEDF1F4)
	figurines = [...]string{games.Rook: "♜", games.Bishop: "♝", games.Queen: "♛", games.King: "♚", games.Knight: "♞"}
)

// dress repaints for a screen a game that paper shows in outline. The spots, the text and the lettering stay.
func (c *canvas) dress() {
	switch r := c.Rules.(type) {
	case games.Pieces:
		c.wipe(r.Grid)
		c.chessmen(r)
	case games.Dominoes:
		c.wipe(r.Grid)
		c.tiles(r)
	case games.Chocolate:
		c.wipe(r.Grid)
		c.sweets(r)
	case games.Coins:
		middle, radius := c.at(r.Middle().A), games.TableRadius*c.unit
		table, centre := box(middle, middle, radius, tableFill, 0), box(middle, middle, 0.3*c.unit, 0, 0.3)
		c.Shapes = slices.Insert(c.Shapes, 0, table.Rounded(radius), centre.Rounded(c.unit).In(attackInk))
		c.roundSpots(1)
		c.trace(games.CoinRadius*c.unit, true)
	case games.Slither:
		low, high := c.corners(r.Grid)
		c.Shapes = slices.Insert(c.Shapes, 0, box(low, high, c.unit/2, chequers[1], 0).Rounded(c.unit/8))
		c.roundSpots(0.55)
	case games.Crosses:
		low, high := c.corners(r.Grid)
		c.Shapes = slices.Insert(c.Shapes, 0, box(low, high, c.unit/2, chequers[1], 0))
	case games.Chords:
		c.Shapes = nil
		c.hoop(r)
		c.roundSpots(1)
	case games.Signs:
		c.Shapes = nil
		c.keypad(r)
	}
}

// roundSpots makes the spots circles, so many times as wide.
func (c *canvas) roundSpots(scale float64) {
	for i, spot := range c.Spots {
		c.Spots[i] = around(c.at(i), scale*spot.W/2, true)
		c.Spots[i].Name = spot.Name
	}
}

// trace says how far from its spot's place a move reaches.
func (c *canvas) trace(reach float64, round bool) {
	for i := range c.Spots {
		c.Spots[i].Trace = new(around(c.at(i), reach, round))
	}
}

func around(at point, reach float64, round bool) kind.Spot {
	return kind.Spot{X: at.x - reach, Y: at.y - reach, W: 2 * reach, H: 2 * reach, Round: round}
}

// hoop is the circle in bolder lines, with its numbers clear of the spots.
func (c *canvas) hoop(r games.Chords) {
	const mostNumbered = 60
	middle := point{c.Side / 2, c.Side / 2}
	radius := middle.y - c.at(0).y
	c.disc(middle, radius, chequers[1])
	c.ring(middle, radius, 0.4, attackInk)
	for i, m := range c.Played {
		c.line(c.at(m.A), c.at(m.B), min(1.1, c.unit/4), c.ink(i))
	}
	for spot := range r.Points {
		c.disc(c.at(spot), min(1.4, c.unit/4), barFill)
		at := middle.round(radius+0.36*c.unit+3, float64(spot)/float64(r.Points))
		if r.Points <= mostNumbered || spot == 0 || spot%5 == 4 {
			c.Add(doc.Label(at.x, at.y, strconv.Itoa(spot+1), min(10, 3+c.unit), doc.Regular))
		}
	}
	for i, m := range c.Played {
		c.badge(i, between(c.at(m.A), c.at(m.B)))
	}
}

// wipe leaves only a grid's lettering, which is drawn first.
func (c *canvas) wipe(g games.Grid) { c.Shapes = c.Shapes[:g.Width+g.Height] }

func (c *canvas) chequer(g games.Grid) {
	for spot := range g.Spots() {
		x, y := g.XY(spot)
		c.Add(box(c.at(spot), c.at(spot), c.unit/2, chequers[(x+y)%2], 0))
	}
	low, high := c.corners(g)
	c.Add(box(low, high, c.unit/2, 0, 0.4).In(attackInk))
}

func (c *canvas) chessmen(r games.Pieces) {
	c.chequer(r.Grid)
	for _, m := range r.Moves(nil) {
		if games.Blocked(r, c.Played, m) {
			c.cross(c.at(m.A), 0.13*c.unit, c.unit/25, attackInk)
		}
	}
	for i, m := range c.Played {
		at := c.at(m.A)
		c.disc(at, 0.41*c.unit, c.ink(i))
		c.Add(doc.Label(at.x, at.y, figurines[r.Piece], 0.66*c.unit/doc.PointMM, doc.Regular).In(doc.White))
	}
}

func (c *canvas) tiles(r games.Dominoes) {
	c.chequer(r.Grid)
	for i, m := range c.Played {
		c.Add(box(c.at(m.A), c.at(m.B), 0.41*c.unit, c.ink(i), 0).Rounded(0.16 * c.unit))
		c.number(i, between(c.at(m.A), c.at(m.B)), 0.5*c.unit)
	}
}

// sweets shrinks each piece towards its middle, so that a break is a gap.
func (c *canvas) sweets(r games.Chocolate) {
	const gap, groove = 0.11, 0.06 // on each side, in cells
	for _, f := range r.Fragments(c.Played) {
		low, high := c.at(r.Spot(f.Left, f.Bottom)), c.at(r.Spot(f.Right-1, f.Top-1))
		piece, columns, rows := box(low, high, (0.5-gap)*c.unit, barFill, 0), f.Right-f.Left, f.Top-f.Bottom
		c.Add(piece.Rounded(0.1 * c.unit))
		width, height, inset := piece.W/float64(columns), piece.H/float64(rows), groove*c.unit
		for i := range columns * rows {
			x, y := piece.X+float64(i%columns)*width, piece.Y+float64(i/columns)*height
			c.Add(doc.Rect(x+inset, y+inset, width-2*inset, height-2*inset, tileFill, 0).Rounded(inset))
		}
	}
}

// keypad is the row of numbers, with a plus and a minus to press in each free gap.
func (c *canvas) keypad(r games.Signs) {
	size, half := choose.If(r.Last < 100, 0.31, 0.24)*c.unit/doc.PointMM, 0.22*c.unit
	c.trace(1.15*half, false)
	key := func(at point, m games.Move, fill, ink doc.Colour) {
		_, minus := r.Gap(m)
		c.Add(box(at, at, half, fill, 0).Rounded(0.4 * half))
		c.Add(doc.Label(at.x, at.y, choose.If(minus, "−", "+"), size, doc.Bold).In(ink))
	}
	for i := range r.Last {
		c.Add(doc.Label(c.at(2*i).x-c.unit/2, c.at(2*i).y, strconv.Itoa(i+1), size, doc.Bold))
	}
	for _, m := range c.Legal() {
		key(c.at(m.A).plus(0, (float64(m.A%2)*2-1)*1.1*half), m, padFill, doc.Grey)
	}
	for i, m := range c.Played {
		key(c.at(m.A), m, c.ink(i), doc.White)
	}
}
