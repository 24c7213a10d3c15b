package games

import "slices"

// The radii of the table and of a coin, in steps of the grid.
const (
	TableRadius = 9
	CoinRadius  = 2
)

// Coins is the game of laying coins on a round table. A coin may lie anywhere;
// the grid has only the places that can be named, to play and to ask about.
type Coins struct{ Grid }

// NewCoins has a grid that reaches as far as a coin's centre can.
func NewCoins() Coins {
	const side = 2*(TableRadius-CoinRadius) + 1
	return Coins{Grid{side, side}}
}

// Middle is the coin at the centre of the table.
func (c Coins) Middle() Move { return At(c.Spots() / 2) }

func (c Coins) Conflict(a, b Move) bool { return c.distanceSquared(a, b) < 4*CoinRadius*CoinRadius }

func (c Coins) Moves(played []Move) []Move {
	const reach = TableRadius - CoinRadius
	overhangs := func(m Move) bool { return c.distanceSquared(m, c.Middle()) > reach*reach }
	return unblocked(c, played, slices.DeleteFunc(c.cells(), overhangs))
}

func (c Coins) distanceSquared(a, b Move) int {
	dx, dy := c.apart(a.A, b.A)
	return dx*dx + dy*dy
}
