package derive

import "kucha/solver/rules"

// Holds tests one value of S.
func (i Inequality) Holds(s int64) bool { return i.Within.Has(i.value(i.Subject, s)) }

// At is the position at one value of S.
func (p Position) At(s int64) rules.Pos {
	at := rules.Pos{State: p.State}
	for i, t := range p.Piles {
		at.Piles[i] = t.At(s)
	}
	return at
}
