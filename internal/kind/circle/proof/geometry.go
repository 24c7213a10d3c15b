package proof

import (
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"kucha/internal/kind/circle/games"
)

// geometry applies where, after an opening if need be, a coin lies on the centre and the
// rest lie in opposite pairs. Any other coin is then too far from the centre to touch its own image.
func geometry(r games.Coins, p games.Position, s games.Symmetry) *Proof {
	balanced := func(p games.Position) bool { return slices.Contains(p.Played, r.Middle()) && p.Keeps(s) }
	if s.Axis != games.Centre {
		return nil
	}
	if balanced(p) {
		return &Proof{Idea: Geometry, Symmetry: s}
	}
	for _, opening := range p.Legal() {
		if balanced(p.After(opening)) {
			return &Proof{Idea: Geometry, Wins: true, Symmetry: s, Opening: []games.Move{opening}}
		}
	}
	return nil
}

// table is the centres of the coins, which here lie anywhere and not only on the grid.
type table []complex128

func (t table) fits(coin complex128) bool {
	overlaps := func(other complex128) bool { return cmplx.Abs(coin-other) < 2*games.CoinRadius }
	return cmplx.Abs(coin) <= games.TableRadius-games.CoinRadius && !slices.ContainsFunc(t, overlaps)
}

// survivesOnTable plays one game against coins that are thrown at random until none will fit.
func survivesOnTable(r games.Coins, laid []games.Move, random *rand.Rand) bool {
	const throws = 500
	var t table
	for _, m := range laid {
		x, y := r.XY(m.A)
		t = append(t, complex(float64(x-r.Width/2), float64(y-r.Height/2)))
	}
	for range throws {
		coin := complex(2*random.Float64()-1, 2*random.Float64()-1) * games.TableRadius
		if !t.fits(coin) {
			continue
		}
		t = append(t, coin)
		if !t.fits(-coin) {
			return false
		}
		t = append(t, -coin)
	}
	return true
}
