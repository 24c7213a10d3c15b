package minimax

import "kucha/solver/rules"

// test tells whether a question's condition holds at a position that came from these values of the unknowns.
type test func(p position, values *unknowns) bool

func (s *search) test(c *condition, names []string) test {
	args := make([]test, len(c.args))
	for i, arg := range c.args {
		args[i] = s.test(arg, names)
	}
	outcomeIs := func(wanted outcome) test {
		return func(p position, _ *unknowns) bool { return s.outcome(p) == wanted }
	}
	switch c.kind {
	case rules.InLayer:
		if c.wins {
			return func(p position, _ *unknowns) bool { return s.wins(p, c.moves) && !s.wins(p, c.moves-1) }
		}
		return func(p position, _ *unknowns) bool { return s.loses(p, c.moves) && !s.loses(p, c.moves-1) }
	case rules.Winning:
		return outcomeIs(won)
	case rules.Losing:
		return outcomeIs(lost)
	case rules.Drawn:
		return outcomeIs(drawn)
	case rules.Finished:
		return func(p position, _ *unknowns) bool { return s.over(p) }
	case rules.And:
		return func(p position, values *unknowns) bool { return args[0](p, values) && args[1](p, values) }
	case rules.Or:
		return func(p position, values *unknowns) bool { return args[0](p, values) || args[1](p, values) }
	case rules.Not:
		return func(p position, values *unknowns) bool { return !args[0](p, values) }
	case rules.Plain:
		holds := evaluator(c.test, names)
		return func(p position, values *unknowns) bool { return holds(p.with(values)) != 0 }
	case rules.SomeMove, rules.EveryMove:
		return s.afterMoves(c, args[0])
	case rules.Counted:
		return func(p position, values *unknowns) bool {
			return c.count.Has(int64(len(s.reached(p, values, args[0]))))
		}
	case rules.ByStep: // no task can ask it
	}
	panic("minimax: unknown kind of condition")
}

func (s *search) afterMoves(c *condition, then test) test {
	every, blunder := c.kind == rules.EveryMove, c.isBlunder()
	return func(p position, values *unknowns) bool {
		switch {
		case s.ended(p):
			return every
		case blunder && s.plain.load(p):
			s.spend(4)
			return s.plain.blunders()
		}
		return s.some(p, func(q position) bool { return then(q, values) != every }) != every
	}
}

// reached is the piles after each move that passes the test.
func (s *search) reached(p position, values *unknowns, passes test) map[[3]int64]bool {
	found := map[[3]int64]bool{}
	if !s.ended(p) {
		s.some(p, func(q position) bool {
			if passes(q, values) {
				found[[3]int64{q.a, q.b, q.c}] = true
			}
			return false
		})
	}
	return found
}

func (p position) with(values *unknowns) names {
	return names{a: p.a, b: p.b, c: p.c, unknowns: values}
}

func (c *condition) isBlunder() bool {
	return c.kind == rules.SomeMove && c.args[0].kind == rules.InLayer && c.args[0].wins && c.args[0].moves == 1
}

// plies is how many moves ahead the condition may look, counting a forfeit; unbounded if there is no such number.
func (c *condition) plies() (plies int, unbounded bool) {
	for _, arg := range c.args {
		own, endless := arg.plies()
		plies, unbounded = max(plies, own), unbounded || endless
	}
	switch c.kind {
	case rules.InLayer:
		return 2*c.moves + int(bit(!c.wins)), false
	case rules.Winning, rules.Losing, rules.Drawn:
		return 0, true
	case rules.Finished:
		return 1, false
	case rules.SomeMove, rules.EveryMove, rules.ByStep, rules.Counted:
		return max(plies, 1) + 1, unbounded
	case rules.And, rules.Or, rules.Not, rules.Plain:
	}
	return plies, unbounded
}
