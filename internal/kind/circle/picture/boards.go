package picture

import (
	"slices"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
)

// lay letters a board that has a border of so many cells, and makes each cell a spot.
func (c *canvas) lay(g games.Grid, border float64) grid.Board {
	const largestCell = 12
	c.unit = min(largestCell, c.Side/(float64(max(g.Width, g.Height))+2*border))
	board := grid.Chessboard(g.Width, g.Height, c.unit)
	board.Border, board.Bare = border*c.unit, c.Small
	c.Figure = board.Lettering()
	middles := make([]point, g.Spots())
	for spot := range middles {
		x, y := g.XY(spot)
		cell := board.Spot(x, y, g.Name(spot))
		c.Spots, middles[spot] = append(c.Spots, cell), point{cell.X + cell.W/2, cell.Y + cell.H/2}
	}
	c.at = func(spot int) point { return middles[spot] }
	return board
}

// squares lays a board of ruled cells in a frame.
func (c *canvas) squares(g games.Grid, fill func(spot int) doc.Colour) {
	c.Shapes = c.lay(g, 0).Figure(func(x, y int) grid.Tile { return grid.Tile{Fill: fill(g.Spot(x, y))} }).Shapes
	low, high := c.corners(g)
	c.Add(box(low, high, c.unit/2, 0, choose.If(c.Small, 0.2, 0.4)))
}

// corners are the middles of the bottom left cell and of the top right one.
func (c *canvas) corners(g games.Grid) (low, high point) { return c.at(0), c.at(g.Spots() - 1) }

// chequer is the colour of a chessboard's cell, which paper leaves white.
func (c *canvas) chequer(g games.Grid, spot int) doc.Colour {
	if !c.Screen {
		return 0
	}
	x, y := g.XY(spot)
	return chequers[(x+y)%2]
}

// roundSpots makes the spots circles, so many times as wide.
func (c *canvas) roundSpots(scale float64) {
	for i, spot := range c.Spots {
		c.Spots[i] = around(c.at(i), scale*spot.W/2, true)
		c.Spots[i].Name = spot.Name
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

func (c *canvas) cross(at point, arm, stroke float64, ink doc.Colour) {
	c.line(at.plus(-arm, -arm), at.plus(arm, arm), stroke, ink)
	c.line(at.plus(-arm, arm), at.plus(arm, -arm), stroke, ink)
}

var figurines = [...]string{games.Rook: "♜", games.Bishop: "♝", games.Queen: "♛", games.King: "♚", games.Knight: "♞"}

func (c *canvas) pieces(r games.Pieces) {
	attacked := slices.DeleteFunc(r.Moves(nil), func(m games.Move) bool { return !games.Blocked(r, c.Played, m) })
	c.squares(r.Grid, func(spot int) doc.Colour {
		switch m := games.At(spot); {
		case slices.Contains(c.Barred, m):
			return barredFill
		case slices.Contains(c.Good, m):
			return goodFill
		case !c.Screen && slices.Contains(attacked, m):
			return shadeFill
		}
		return c.chequer(r.Grid, spot)
	})
	c.axis(r.Grid)
	if c.Screen {
		for _, m := range attacked {
			c.cross(c.at(m.A), 0.13*c.unit, c.unit/25, attackInk)
		}
	}
	for i, m := range c.Played {
		at := c.at(m.A)
		c.disc(at, 0.39*c.unit, c.ink(i))
		if c.Screen {
			c.Add(doc.Label(at.x, at.y, figurines[r.Piece], 0.66*c.unit/doc.PointMM, doc.Regular).In(doc.White))
		} else {
			c.number(i, at, 0.55*c.unit)
		}
	}
	for _, m := range c.Barred {
		c.cross(c.at(m.A), 0.25*c.unit, c.unit/12, barredInk)
	}
	c.cellText(r.Grid, marked(attacked, "-"), c.numbered("#"))
}

func (c *canvas) dominoes(r games.Dominoes) {
	c.squares(r.Grid, func(spot int) doc.Colour { return c.chequer(r.Grid, spot) })
	for i, m := range c.Played {
		c.Add(box(c.at(m.A), c.at(m.B), 0.39*c.unit, c.ink(i), 0).Rounded(0.16 * c.unit))
	}
	c.axis(r.Grid)
	for i, m := range c.Played {
		at := c.at(m.A) // on paper the axis may run through the middle
		if c.Screen {
			at = between(at, c.at(m.B))
		}
		c.number(i, at, 0.55*c.unit)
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
	c.squares(r.Grid, func(spot int) doc.Colour {
		switch {
		case slices.Contains(c.Good, games.At(spot)):
			return goodFill
		case c.Screen:
			return chequers[1]
		}
		return 0
	})
	c.axis(r.Grid)
	marks := map[int]string{}
	for i, m := range c.Played {
		at, arm := c.at(m.A), 0.25*c.unit
		if i%2 == 0 {
			marks[m.A] = "X"
			c.cross(at, arm, c.unit/10, c.ink(i))
		} else {
			marks[m.A] = "O"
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
	c.roundSpots(0.55)
	if c.Screen {
		low, high := c.corners(r.Grid)
		c.Add(box(low, high, c.unit/2, chequers[1], 0).Rounded(c.unit / 8))
	}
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
	c.roundSpots(1)
	c.trace(games.CoinRadius*c.unit, true)
	middle := c.at(r.Middle().A)
	if c.Screen {
		c.disc(middle, games.TableRadius*c.unit, tableFill)
		c.ring(middle, 0.3*c.unit, 0.3, attackInk)
	}
	low, high := c.corners(r.Grid)
	for i := range r.Width {
		at, beyond := c.at(r.Spot(i, i)), games.CoinRadius*c.unit
		c.line(point{at.x, high.y}, point{at.x, low.y + beyond}, 0.1, shadeFill)
		c.line(point{low.x - beyond, at.y}, point{high.x, at.y}, 0.1, shadeFill)
	}
	c.ring(middle, games.TableRadius*c.unit, 0.5, doc.Black)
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
		c.number(i, c.at(m.A), 1.6*c.unit)
		if i < c.Given {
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
		c.fragment(r, f)
		for y := f.Bottom; y < f.Top; y++ {
			for x := f.Left; x < f.Right; x++ {
				piece[r.Spot(x, y)] = i
			}
		}
	}
	pairs := games.Dominoes(r).Moves(nil)
	slices.SortFunc(pairs, func(a, b games.Move) int { return groove(r, a) - groove(r, b) })
	c.Spots = nil
	for _, pair := range pairs {
		c.spot(r.Write(pair), between(c.at(pair.A), c.at(pair.B)), c.unit/2, false)
	}
	c.linkText(r.Grid, "#", func(pair games.Move) bool { return piece[pair.A] == piece[pair.B] })
}

// fragment shrinks a piece of a bar towards its middle, so that a break is a gap.
func (c *canvas) fragment(r games.Chocolate, f games.Fragment) {
	const gap, groove = 0.11, 0.06 // on each side, in cells
	barFill, tileFill := doc.RGB(0xB98A5E), doc.RGB(0xE6CBAA)
	if c.Screen {
		barFill, tileFill = doc.RGB(0x4A2A18), doc.RGB(0x7B4A2B)
	}
	low, high := c.at(r.Spot(f.Left, f.Bottom)), c.at(r.Spot(f.Right-1, f.Top-1))
	piece, columns, rows := box(low, high, (0.5-gap)*c.unit, barFill, 0.2), f.Right-f.Left, f.Top-f.Bottom
	c.Add(piece.Rounded(0.1 * c.unit))
	width, height, inset := piece.W/float64(columns), piece.H/float64(rows), groove*c.unit
	for i := range columns * rows {
		x, y := piece.X+float64(i%columns)*width, piece.Y+float64(i/columns)*height
		c.Add(doc.Rect(x+inset, y+inset, width-2*inset, height-2*inset, tileFill, 0).Rounded(inset))
	}
}
