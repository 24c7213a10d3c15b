package rules

import "kucha/solver/internal/throw"

// A formula can fail at any position, and the methods that evaluate one throw. Outside a
// search, these functions do the same jobs and return the error.

// LegalMoves is Game.Plies.
func LegalMoves(g *Game, p Pos, meter *Meter) (_ []Ply, err error) {
	defer throw.Catch(&err)
	return g.Plies(p, meter), nil
}

// IsOver is Game.Over.
func IsOver(g *Game, p Pos, meter *Meter) (_ bool, err error) {
	defer throw.Catch(&err)
	return g.Over(p, meter), nil
}

// Holds is Test.Of.
func Holds(t *Test, p Piles) (_ bool, err error) {
	defer throw.Catch(&err)
	return t.Of(&p), nil
}

// StartAt is Starts.At.
func StartAt(s *Starts, values Values) (_ Pos, err error) {
	defer throw.Catch(&err)
	return s.At(&values), nil
}

// Charge is Meter.Spend.
func Charge(meter *Meter, steps int64) (err error) {
	defer throw.Catch(&err)
	meter.Spend(steps)
	return nil
}
