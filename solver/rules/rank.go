package rules

import "strconv"

// Rank numbers the layers in the order in which they are built: W0, L0, W1, L1,
// W2 and so on. A win is one more than the least loss that it can move to, and
// a loss one more than the greatest win.
type Rank int32

// Undecided is a draw, or a position deeper than the search looked.
const Undecided Rank = -1

// W is the layer where the mover wins in k moves.
func W(k int) Rank { return Rank(2 * k) }

// L is the layer where the mover loses to the opponent's k moves.
func L(k int) Rank { return Rank(2*k + 1) }

// Wins reports whether the mover wins.
func (r Rank) Wins() bool { return r >= 0 && r%2 == 0 }

// Loses reports whether the mover loses.
func (r Rank) Loses() bool { return r%2 == 1 }

// Moves is how many moves the winner needs.
func (r Rank) Moves() int { return int(r / 2) }

func (r Rank) String() string {
	if r == Undecided {
		return "draw"
	}
	return "WL"[r%2:r%2+1] + strconv.Itoa(r.Moves())
}
