package proof

import (
	"sync"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
)

// invariant tries each of a game's measures on all the games of its small sizes.
func invariant(p games.Position) *Proof {
	r, ok := p.Rules.(games.Measured)
	if !ok {
		return nil
	}
	_, scored := r.(games.Scored)
	for i, measure := range r.Measures() {
		if !holdsOnAll(r.Small(), i, choose.If(scored, keepsParity, countsMoves)) {
			continue
		}
		found := &Proof{Idea: choose.If(scored, Parity, Count), Measure: measure, Value: measure.Of(p.Played)}
		if scored {
			found.Wins = even(found.Value) == even(len(p.Played))
		} else {
			found.Length = distance(found.Value, measure.End)
			found.Wins = !even(found.Length)
		}
		return found
	}
	return nil
}

// law is what a measure must obey at one position, given its values after each legal move.
type law func(m games.Measure, p games.Position, next []int) bool

// countsMoves is that each move brings the measure one nearer to its end, and that play stops only there.
func countsMoves(m games.Measure, p games.Position, next []int) bool {
	left := distance(m.Of(p.Played), m.End)
	for _, value := range next {
		if distance(value, m.End) != left-1 {
			return false
		}
	}
	return len(next) > 0 || left == 0
}

// keepsParity is that no move changes the measure's parity, and that the first player wins if it ends even.
func keepsParity(m games.Measure, p games.Position, next []int) bool {
	now := even(m.Of(p.Played))
	for _, value := range next {
		if even(value) != now {
			return false
		}
	}
	return len(next) > 0 || p.Rules.(games.Scored).Result(p.Played) == games.WinIf(now)
}

// tried remembers whether a measure held on a small game, since every size and every move asks again.
var tried sync.Map

func holdsOnAll(sizes []games.Measured, measure int, obeys law) bool {
	type trial struct {
		games.Measured
		measure int
	}
	for _, r := range sizes {
		holds, known := tried.Load(trial{r, measure})
		if !known {
			holds = holdsFrom(games.Position{Rules: r}, r.Measures()[measure], obeys, map[string]bool{})
			tried.Store(trial{r, measure}, holds)
		}
		if !holds.(bool) {
			return false
		}
	}
	return true
}

// holdsFrom plays every game from a position.
func holdsFrom(p games.Position, m games.Measure, obeys law, seen map[string]bool) bool {
	state := p.State(p.Played)
	if seen[state] {
		return true
	}
	seen[state] = true
	var next []int
	for _, move := range p.Legal() {
		after := p.After(move)
		if !holdsFrom(after, m, obeys, seen) {
			return false
		}
		next = append(next, m.Of(after.Played))
	}
	return obeys(m, p, next)
}

func even(n int) bool       { return n%2 == 0 }
func distance(a, b int) int { return max(a-b, b-a) }
