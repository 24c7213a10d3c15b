// Package picture draws the circle's games: a position, in a figure and in text, and a tree of positions.
package picture

import (
	"math"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/output/doc"
)

// View is a position with what is to be pointed out on it.
type View struct {
	games.Position
	// Given is how many of the moves belong to the start. They are grey, and the others numbered.
	Given int
	// Side is the room for the board's longer side, in millimetres.
	Side float64
	// Small is for a node of a tree: nothing is lettered, and only the last move is coloured.
	Small bool
	// Screen is for play, where there is colour to spare, round shapes, and a font with chess pieces.
	Screen bool
	Axis   *games.Symmetry
	// Good moves are marked in green, and Barred ones in red. Neither have been played.
	Good, Barred []games.Move
}

// The first player's colour is dark and the second's light, so that they differ in black and white too.
var (
	playerInks = [2]doc.Colour{doc.RGB(0x1F4E9C), doc.RGB(0xE08A1E)}
	givenInk   = doc.RGB(0x555555)
	goodInk    = doc.RGB(0x2E8B3D)
	barredInk  = doc.RGB(0xC62828)
	goodFill   = doc.RGB(0xBFE5B8)
	barredFill = doc.RGB(0xF5B9B5)
	shadeFill  = doc.RGB(0xDADADA)
	faintInk   = doc.RGB(0xB5B5B5)
)

// What paper leaves white, a screen paints.
var (
	chequers  = [2]doc.Colour{doc.RGB(0xE2CDA8), doc.RGB(0xF8EFDD)}
	attackInk = doc.RGB(0x9C8666)
	tableFill = doc.RGB(0xF1E3C6)
	padFill   = doc.RGB(0xEDF1F4)
)

// canvas is a view being drawn. Unit is the side of a cell, or what stands for it.
type canvas struct {
	View
	kind.Diagram
	unit float64
	at   func(spot int) point
}

type point struct{ x, y float64 }

// Draw draws a game that is games.Drawable.
func Draw(v View) kind.Diagram {
	c := &canvas{View: v}
	switch r := v.Rules.(type) {
	case games.Pieces:
		c.pieces(r)
	case games.Dominoes:
		c.dominoes(r)
	case games.Crosses:
		c.crosses(r)
	case games.Chocolate:
		c.chocolate(r)
	case games.Slither:
		c.slither(r)
	case games.Coins:
		c.coins(r)
	case games.Chords:
		c.chords(r)
	case games.Signs:
		c.signs(r)
	}
	return c.Diagram
}

// Clicks gives the ways to make each legal move on the position's diagram.
func Clicks(p games.Position) func(games.Move) [][]int {
	if bar, ok := p.Rules.(games.Chocolate); ok {
		pieces := bar.Fragments(p.Played)
		return func(m games.Move) (ways [][]int) {
			for _, pair := range bar.Along(pieces, m) {
				ways = append(ways, []int{groove(bar, pair)})
			}
			return ways
		}
	}
	return func(m games.Move) [][]int {
		if m.A == m.B {
			return [][]int{{m.A}}
		}
		return [][]int{{m.A, m.B}, {m.B, m.A}}
	}
}

// ink is the colour of a move, counted from 0.
func (c *canvas) ink(move int) doc.Colour {
	if move < c.Given || c.Small && move < len(c.Played)-1 {
		return givenInk
	}
	return playerInks[(move-c.Given)%2]
}

// number writes which move this was, on its colour.
func (c *canvas) number(move int, at point, height float64) {
	if move >= c.Given && !c.Small {
		text := strconv.Itoa(move - c.Given + 1)
		size := height / doc.PointMM / max(1, 0.55*float64(len(text)))
		c.Add(doc.Label(at.x, at.y, text, size, doc.Bold).In(choose.If((move-c.Given)%2 == 0, doc.White, doc.Black)))
	}
}

// badge is a move's number on a disc of its own.
func (c *canvas) badge(move int, at point) {
	if move >= c.Given && !c.Small {
		c.disc(at, 2, c.ink(move))
		c.number(move, at, 3)
	}
}

// disc is, on paper, the font's own.
func (c *canvas) disc(at point, radius float64, ink doc.Colour) {
	if c.Screen {
		c.Add(box(at, at, radius, ink, 0).Rounded(radius))
		return
	}
	const diameter, middle = 0.43, 0.283 // of the glyph, in ems
	em := 2 * radius / diameter
	c.Add(doc.Text(at.x, at.y+middle*em, "●", em/doc.PointMM, doc.Regular, doc.Centre).In(ink))
}

func (c *canvas) ring(at point, radius, stroke float64, ink doc.Colour) {
	if c.Screen {
		c.Add(box(at, at, radius, 0, stroke).Rounded(radius).In(ink))
		return
	}
	sides := int(min(60, 12+4*radius))
	for i := range sides {
		// Each side runs a little past its corner, to close the joint.
		c.line(at.round(radius, float64(i)/float64(sides)), at.round(radius, (float64(i)+1.08)/float64(sides)), stroke, ink)
	}
}

func (c *canvas) line(from, to point, stroke float64, ink doc.Colour) {
	c.Add(doc.Line(from.x, from.y, to.x, to.y, stroke).In(ink))
}

// box is a rectangle over two points, and so far beyond them.
func box(a, b point, beyond float64, fill doc.Colour, stroke float64) doc.Shape {
	width, height := math.Abs(a.x-b.x)+2*beyond, math.Abs(a.y-b.y)+2*beyond
	return doc.Rect(min(a.x, b.x)-beyond, min(a.y, b.y)-beyond, width, height, fill, stroke)
}

func (c *canvas) spot(name string, at point, side float64, round bool) {
	spot := around(at, side/2, round)
	spot.Name = name
	c.Spots = append(c.Spots, spot)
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

// round is the point at a distance, a part of a turn clockwise from straight up.
func (p point) round(radius, turn float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return point{p.x + radius*sin, p.y - radius*cos}
}

func (p point) plus(dx, dy float64) point { return point{p.x + dx, p.y + dy} }
func between(a, b point) point            { return point{(a.x + b.x) / 2, (a.y + b.y) / 2} }
