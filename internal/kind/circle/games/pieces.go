package games

// Piece is a chess piece.
type Piece int

// The pieces.
const (
	Rook Piece = iota
	Bishop
	Queen
	King
	Knight
)

// attacks is about a cell that is so many columns and rows away.
// Nothing can stand in the way, for it would be under attack itself.
func (p Piece) attacks(dx, dy int) bool {
	switch p {
	case Rook:
		return dx == 0 || dy == 0
	case Bishop:
		return dx == dy
	case Queen:
		return dx == 0 || dy == 0 || dx == dy
	case King:
		return max(dx, dy) == 1
	case Knight:
		return dx*dy == 2
	}
	return false
}

// Pieces is the game of putting a piece on a free cell that no piece attacks.
type Pieces struct {
	Grid
	Piece Piece
}

func (p Pieces) Conflict(a, b Move) bool    { return a == b || p.Piece.attacks(p.apart(a.A, b.A)) }
func (p Pieces) Moves(played []Move) []Move { return unblocked(p, played, p.cells()) }

// Measure counts the empty rows or, if the board has fewer columns than rows, the empty columns.
func (p Pieces) Measure(played []Move) Measure {
	rows, columns := map[int]bool{}, map[int]bool{}
	for _, m := range played {
		x, y := p.XY(m.A)
		columns[x], rows[y] = true, true
	}
	if p.Width < p.Height {
		return Measure{Name: FreeColumns, Value: p.Width - len(columns)}
	}
	return Measure{Name: FreeRows, Value: p.Height - len(rows)}
}

func (p Pieces) Small() []Measured {
	return upTo(4, func(g Grid) Measured { return Pieces{g, p.Piece} })
}

// Dominoes is the game of covering two free cells that share a side.
type Dominoes struct{ Grid }

func (d Dominoes) Conflict(a, b Move) bool         { return touch(a, b) }
func (d Dominoes) Moves(played []Move) []Move      { return unblocked(d, played, d.pairs()) }
func (d Dominoes) Read(text string) ([]Move, bool) { return d.readPairs(text) }

func touch(a, b Move) bool { return a.A == b.A || a.A == b.B || a.B == b.A || a.B == b.B }
