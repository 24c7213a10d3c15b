package solver

import (
	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// provenMoves gives the piles at which a shrinking game of one pile is either ended or has a move,
// whatever their remainders. Bounds can then settle questions whose period would be too long.
func (s *Solver) provenMoves() (piles span.Span) {
	const farthestBack = 4096
	g, none := s.game, span.Span{Lo: 1}
	if g.NeverStuck || g.Piles > 1 || g.Direction() >= 0 || rules.Memory(g) > 0 {
		return none
	}
	stuck := func(pile int64) bool {
		p := rules.Pos{Piles: rules.Piles{pile}, State: rules.State{Passed: true}}
		return !g.End.Of(&p.Piles) && g.Over(p, &s.meter)
	}
	piles = span.Span{Lo: 8, Hi: span.Inf}
	finished := &rules.Question{Starts: g.Row(rules.Piles{}, 0, piles), Cond: rules.Join(rules.Finished)}
	w := &sweep{Solver: s, q: finished, unknowns: 1, reach: rules.L(0)}
	period := w.period(block{piles}, 0)
	for ; period == 0; period = w.period(block{piles}, 0) {
		if piles.Lo *= 8; piles.Lo > rules.MaxNumber {
			return none
		}
	}
	for offset := range period {
		if stuck(piles.Lo + offset) {
			return none
		}
	}
	for lowest := max(0, piles.Lo-farthestBack); piles.Lo > lowest && !stuck(piles.Lo-1); {
		piles.Lo--
	}
	return piles
}
