package proof

import (
	"slices"
	"sync"

	"kucha/internal/kind/circle/games"
)

// invariant trusts a game's measure if it foretells all the games of the small sizes.
func invariant(p games.Position) *Proof {
	r, ok := p.Rules.(games.Measured)
	if !ok || slices.ContainsFunc(r.Small(), misleads) {
		return nil
	}
	return new(foretell(p))
}

// foretell reads the end of a game off its measure. In a scored game the first player wins if the measure
// is even. In any other, each move brings the measure one nearer to its end, and play stops only there.
func foretell(p games.Position) Proof {
	m := p.Rules.(games.Measured).Measure(p.Played)
	if _, scored := p.Rules.(games.Scored); scored {
		return Proof{Idea: Parity, Measure: m, Wins: even(m.Value) == even(len(p.Played))}
	}
	length := max(m.Value-m.End, m.End-m.Value)
	return Proof{Idea: Count, Measure: m, Length: length, Wins: !even(length)}
}

// tried remembers whether a small game's measure held, since every size and every move asks again.
var tried sync.Map

func misleads(small games.Measured) bool {
	holds, known := tried.Load(small)
	if !known {
		holds = holdsFrom(games.Position{Rules: small}, map[string]bool{})
		tried.Store(small, holds)
	}
	return !holds.(bool)
}

// holdsFrom plays every game from a position, and reports whether each move and each end is as foretold.
func holdsFrom(p games.Position, seen map[string]bool) bool {
	state := p.State(p.Played)
	if seen[state] {
		return true
	}
	seen[state] = true
	now, moves := foretell(p), p.Legal()
	if len(moves) == 0 {
		return now.Length == 0 && p.Ending() == games.WinIf(now.Wins)
	}
	for _, m := range moves {
		after := p.After(m)
		next := foretell(after)
		if next.Wins == now.Wins || now.Idea == Count && next.Length != now.Length-1 || !holdsFrom(after, seen) {
			return false
		}
	}
	return true
}

func even(n int) bool { return n%2 == 0 }
