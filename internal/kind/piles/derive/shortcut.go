package derive

import (
	"cmp"
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// A teacher does not go through every move, but names the one that decides. Each shortcut here is offered
// only where it gives the very values that all the moves give.

// Pair is a move with the strongest reply to it, and the inequality under which the two end the game.
type Pair struct {
	Move
	Reply  Option
	Ends   Inequality
	Values span.Set
	// replies is the W1 of the row to which the move leads.
	replies *Step
}

// Strongest is the move that alone gives a row's W1, or nil.
func (s *Step) Strongest() *Branch {
	if !s.race || s.Decisive == nil || len(s.Decisive.Barred) > 0 {
		return nil
	}
	return s.Decisive
}

// pair follows a move with the strongest one from the row to which it leads.
func (d *deriver) pair(m Move) *Pair {
	replies := d.layer(m.To, rules.W(1))
	reply := replies.Strongest()
	if reply == nil {
		return nil
	}
	p := &Pair{Move: m, Reply: reply.Option, Ends: reply.Conditions[0], replies: replies}
	for i, t := range p.Ends.Piles {
		if t.Constant() {
			continue
		}
		if t.Times > 1 && m.Via.Over > 1 || t.Plus > largest/m.Via.Over {
			return nil // no one term says that
		}
		p.Ends.Piles[i] = Term{t.Times * m.Via.Times, t.Times*m.Via.Plus + t.Plus*m.Via.Over, t.Over * m.Via.Over}
	}
	p.Values = d.solve(p.Ends)
	return p
}

// extreme finds the pair that comes nearest to the end of the game or, unless strongest, that stays furthest from it.
func (s *Step) extreme(strongest bool) (best *Pair) {
	for _, b := range s.Branches {
		if b.Pair == nil {
			return nil
		}
		if best == nil || strongest && b.Pair.outdoes(best) || !strongest && best.outdoes(b.Pair) {
			best = b.Pair
		}
	}
	return best
}

func (p *Pair) outdoes(other *Pair) bool {
	if slices.Equal(p.Values, other.Values) {
		return p.Ends.atEdge(p.Values) > other.Ends.atEdge(p.Values)
	}
	return !within(p.Values, other.Values)
}

func within(part, whole span.Set) bool {
	var sets span.Arena
	return len(sets.Minus(part, whole)) == 0
}

// TestOfL1 is the two inequalities that alone give a row's L1: that of the Strongest move must fail, and that of
// the weakest move with its reply must hold.
type TestOfL1 struct {
	Strongest Inequality
	Pair
}

// TestOfL1 reports false for any other step, or none.
func (s *Step) TestOfL1() (test TestOfL1, ok bool) {
	if s == nil || !s.Cond.Is(rules.L(1)) {
		return test, false
	}
	var sets span.Arena
	p := s.extreme(false)
	if p == nil || s.Earlier[0].Strongest() == nil ||
		!slices.Equal(sets.Both(p.Values, s.free), s.Values) || !within(s.Values, p.legal) {
		return test, false
	}
	return TestOfL1{s.Earlier[0].Strongest().Conditions[0], *p}, true
}

// TestAt is the test, in numbers, that puts a position in L1, if its row has been derived.
func (d *Derivation) TestAt(p rules.Pos) (test TestOfL1, ok bool) {
	d.Any(func(s *Step) bool {
		axis := slices.Index(s.Row.Piles[:], Unknown)
		if axis < 0 || s.Row.At(p.Piles[axis]) != p || !s.Values.Has(p.Piles[axis]) {
			return false
		}
		if _, ok = s.TestOfL1(); ok {
			test = s.testAt(p.Piles[axis])
		}
		return ok
	})
	return test, ok
}

// testAt chooses both moves anew: those that serve a whole row need not be the extremes at each of its positions.
func (s *Step) testAt(value int64) TestOfL1 {
	var pairs []Pair
	for _, b := range s.Branches {
		if b.legal.Has(value) {
			pair := Pair{Move: b.Move, Ends: b.Pair.replies.strongestAt(b.Via.At(value))}
			pair.After.Piles = numbers(b.After.Piles, value)
			pairs = append(pairs, pair)
		}
	}
	weakest := slices.MinFunc(pairs, func(a, b Pair) int { return cmp.Compare(a.Ends.progress(0), b.Ends.progress(0)) })
	return TestOfL1{s.Earlier[0].strongestAt(value), weakest}
}

// strongestAt is the inequality, in numbers, of the move of a W1 that goes furthest at one value.
func (s *Step) strongestAt(value int64) Inequality {
	best := s.Decisive.Conditions[0]
	for _, b := range s.Branches {
		if b.legal.Has(value) && b.Conditions[0].progress(value) > best.progress(value) {
			best = b.Conditions[0]
		}
	}
	best.Piles = numbers(best.Piles, value)
	return best
}

func numbers(piles [rules.MaxPiles]Term, value int64) [rules.MaxPiles]Term {
	for i, t := range piles {
		piles[i] = constant(t.At(value))
	}
	return piles
}

// Quickest is the pair that gives the least value of an unlucky move, or else the greatest, or nil.
func (s *Step) Quickest(least bool) *Pair {
	p := s.extreme(true)
	if p == nil || !s.Cond.IsBlunder() || len(s.Values) == 0 || len(p.Values) == 0 {
		return nil
	}
	own, edge := p.Values[0].Lo, s.Values[0].Lo
	if !least {
		own, edge = p.Values[len(p.Values)-1].Hi, s.Values[len(s.Values)-1].Hi
	}
	for _, b := range s.Branches {
		if b.Pair == p && own == edge && b.Values.Has(edge) && !b.Barred.Has(edge) {
			return p
		}
	}
	return nil
}

// Sieve is the move of a losing layer to check first, and the values outside the earlier layers that it leaves.
// A move within the row is preferred, since the layers to which it leads are already known.
func (s *Step) Sieve() (sieve *Branch, left span.Set) {
	var sets span.Arena
	for i, b := range s.Branches {
		if b.Into != s.Into || sieve != nil && sieve.To == s.Row && b.To != s.Row {
			continue
		}
		if admitted := sets.Both(sets.Union(b.Values, b.Barred), s.free); sieve == nil || admitted.Len() < left.Len() {
			sieve, left = &s.Branches[i], admitted
		}
	}
	return sieve, left
}
