package games

import "slices"

// Chocolate is the game of breaking a piece of a bar along a groove. A move is
// two cells that the break parts: the lowest pair, or the leftmost.
type Chocolate struct{ Grid }

// Fragment is a piece of the bar: the columns from Left and the rows from Bottom, up to but not at Right and Top.
type Fragment struct{ Left, Bottom, Right, Top int }

func (f Fragment) has(x, y int) bool { return f.Left <= x && x < f.Right && f.Bottom <= y && y < f.Top }

func (c Chocolate) Read(text string) ([]Move, bool) { return c.readPairs(text) }

// Symmetries is empty, since the image of a break is not named by the image of its cells.
func (c Chocolate) Symmetries() []Symmetry { return nil }

// Fragments lists the pieces that the breaks have left.
func (c Chocolate) Fragments(played []Move) []Fragment {
	pieces := []Fragment{{0, 0, c.Width, c.Height}}
	for _, m := range played {
		x, y := c.XY(m.B)
		i := slices.IndexFunc(pieces, func(f Fragment) bool { return f.has(x, y) })
		other := pieces[i]
		if c.upright(m) {
			pieces[i].Right, other.Left = x, x
		} else {
			pieces[i].Top, other.Bottom = y, y
		}
		pieces = append(pieces, other)
	}
	return pieces
}

// upright reports whether a break runs between two columns.
func (c Chocolate) upright(m Move) bool { return m.B-m.A != c.Width }

func (c Chocolate) Moves(played []Move) (moves []Move) {
	for _, f := range c.Fragments(played) {
		for x := f.Left + 1; x < f.Right; x++ {
			moves = append(moves, Move{c.Spot(x-1, f.Bottom), c.Spot(x, f.Bottom)})
		}
		for y := f.Bottom + 1; y < f.Top; y++ {
			moves = append(moves, Move{c.Spot(f.Left, y-1), c.Spot(f.Left, y)})
		}
	}
	slices.SortFunc(moves, Compare)
	return moves
}

// Along lists all the pairs of cells that a legal move parts.
func (c Chocolate) Along(pieces []Fragment, m Move) (pairs []Move) {
	f := pieces[slices.IndexFunc(pieces, func(f Fragment) bool { return f.has(c.XY(m.A)) })]
	length, step := f.Right-f.Left, 1
	if c.upright(m) {
		length, step = f.Top-f.Bottom, c.Width
	}
	for i := range length {
		pairs = append(pairs, Move{m.A + i*step, m.B + i*step})
	}
	return pairs
}

// wholeBreak is the move that parts two cells, if any does.
func (c Chocolate) wholeBreak(played []Move, pair Move) Move {
	pieces := c.Fragments(played)
	for _, m := range c.Moves(played) {
		if slices.Contains(c.Along(pieces, m), pair) {
			return m
		}
	}
	return Nowhere
}

func (c Chocolate) State(played []Move) string {
	var corners []Move
	for _, f := range c.Fragments(played) {
		corners = append(corners, Move{c.Spot(f.Left, f.Bottom), c.Spot(f.Right-1, f.Top-1)})
	}
	return setOf(corners)
}

func (c Chocolate) Measure(played []Move) Measure {
	return Measure{Name: Fragments, Value: len(c.Fragments(played)), End: c.Spots()}
}

func (Chocolate) Small() []Measured { return upTo(3, func(g Grid) Measured { return Chocolate{g} }) }
