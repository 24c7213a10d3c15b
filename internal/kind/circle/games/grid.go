package games

import (
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Grid is a rectangle of cells or dots, named as on a chessboard. Spot 0 is a1, and spot 1 is b1.
type Grid struct{ Width, Height int }

// Gridded is a game that is played on a Grid.
type Gridded interface {
	Rules
	Field() Grid
}

// Field is the grid itself.
func (g Grid) Field() Grid { return g }

func (g Grid) Spots() int                 { return g.Width * g.Height }
func (g Grid) State(played []Move) string { return setOf(played) }

// XY is the column and the row of a spot, from 0.
func (g Grid) XY(spot int) (x, y int) { return spot % g.Width, spot / g.Width }

// Spot is the inverse of XY.
func (g Grid) Spot(x, y int) int { return y*g.Width + x }

// Column names a column: a to z, then aa.
func Column(x int) string {
	name, _ := excelize.ColumnNumberToName(x + 1) // no board is as wide as a worksheet
	return strings.ToLower(name)
}

// Name is a spot as on a chessboard.
func (g Grid) Name(spot int) string {
	x, y := g.XY(spot)
	return Column(x) + strconv.Itoa(y+1)
}

func (g Grid) Write(m Move) string {
	if m.A == m.B {
		return g.Name(m.A)
	}
	return g.Name(m.A) + "-" + g.Name(m.B)
}

// cells is a move on each spot.
func (g Grid) cells() []Move {
	all := make([]Move, g.Spots())
	for spot := range all {
		all[spot] = At(spot)
	}
	return all
}

// pairs is a move on each two neighbouring spots.
func (g Grid) pairs() []Move {
	all := make([]Move, 0, 2*g.Spots())
	for spot := range g.Spots() {
		x, y := g.XY(spot)
		if x+1 < g.Width {
			all = append(all, Move{spot, spot + 1})
		}
		if y+1 < g.Height {
			all = append(all, Move{spot, spot + g.Width})
		}
	}
	return all
}

// apart is how many columns and rows lie between two spots.
func (g Grid) apart(a, b int) (dx, dy int) {
	ax, ay := g.XY(a)
	bx, by := g.XY(b)
	return max(ax-bx, bx-ax), max(ay-by, by-ay)
}

// upTo is a game on each grid with sides of at most so many cells.
func upTo(side int, game func(Grid) Measured) (all []Measured) {
	for width := 1; width <= side; width++ {
		for height := 1; height <= side; height++ {
			all = append(all, game(Grid{width, height}))
		}
	}
	return all
}

// Axis says which symmetry of a board is meant.
type Axis int

// The half turn, and the reflections.
const (
	Centre Axis = iota
	Vertical
	Horizontal
	Rising  // the diagonal from a1
	Falling // the other diagonal
	Diameter
)

// Symmetry is a half turn or a reflection of the board.
type Symmetry struct {
	Axis Axis
	// Through is, for a Diameter, twice the spot through which it goes; if odd, it goes between two.
	Through int
	Spot    func(int) int
}

// Image is the move on the other side.
func (s Symmetry) Image(m Move) Move { return Join(s.Spot(m.A), s.Spot(m.B)) }

func (g Grid) Symmetries() []Symmetry {
	right, top := g.Width-1, g.Height-1
	by := func(axis Axis, image func(x, y int) (int, int)) Symmetry {
		return Symmetry{Axis: axis, Spot: func(spot int) int { return g.Spot(image(g.XY(spot))) }}
	}
	all := []Symmetry{
		by(Centre, func(x, y int) (int, int) { return right - x, top - y }),
		by(Vertical, func(x, y int) (int, int) { return right - x, y }),
		by(Horizontal, func(x, y int) (int, int) { return x, top - y }),
	}
	if g.Width != g.Height {
		return all
	}
	return append(all,
		by(Rising, func(x, y int) (int, int) { return y, x }),
		by(Falling, func(x, y int) (int, int) { return top - y, right - x }),
	)
}
