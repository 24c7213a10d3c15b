package minimax

import (
	"math"

	"kucha/solver/formula"
	"kucha/solver/rules"
)

// What the search reads off the text of a task, to save work at every position.

// goal is an end of the form "a + b >= 65" or "a * b >= 65".
type goal struct {
	op     formula.Op // Add or Mul; empty for any other end
	lo, hi int64      // the values that end the game
}

func goalOf(end *formula.Expr, piles int) (g goal) {
	if len(end.Args) != 2 || end.Args[1].Op != formula.Num {
		return goal{}
	}
	n := end.Args[1].Value
	switch {
	case n < 0 || n == math.MaxInt64:
		return goal{}
	case joinsPiles(end.Args[0], formula.Add, piles):
		g.op = formula.Add
	case piles == 2 && joinsPiles(end.Args[0], formula.Mul, piles):
		g.op = formula.Mul
	}
	switch end.Op {
	case formula.Ge, formula.Gt:
		g.lo, g.hi = n+bit(end.Op == formula.Gt), math.MaxInt64
	case formula.Le, formula.Lt:
		g.lo, g.hi = math.MinInt64, n-bit(end.Op == formula.Lt)
	case formula.Eq:
		g.lo, g.hi = n, n
	default:
		return goal{}
	}
	return g
}

// joinsPiles reports whether the formula is like "a", "a + b" or "a + b + c", whichever has so many piles.
func joinsPiles(e *formula.Expr, op formula.Op, piles int) bool {
	if piles == 1 {
		return e.Name == "a"
	}
	return e.Op == op && e.Args[1].Name == "abc"[piles-1:piles] && joinsPiles(e.Args[0], op, piles-1)
}

func (g *goal) has(value int64) bool { return value >= g.lo && value <= g.hi }

// addsAlways reports whether some move that adds stones is open at every position without a negative pile.
func (s *search) addsAlways() bool {
	var adding int64
	for _, m := range s.moves {
		adding += bit(m.op == rules.Add && m.which != rules.Smaller)
	}
	return s.allowed == nil && adding > bit(s.noRepeat != "")
}

// These bounds keep the few moves of a shallow search far from overflow.
const (
	plainFactor = 1 << 7
	plainPile   = 1 << 30
)

// linear is a move that turns one pile x into (x*times + plus + y*other) / over, where y is the second pile.
type linear struct{ times, plus, other, over int64 }

// linearOf is zero for any other move.
func linearOf(c *choice) linear {
	n := c.amount.Lo
	if c.pile == everyPile || n != c.amount.Hi {
		return linear{}
	}
	switch {
	case c.op == rules.Add:
		return linear{times: 1, plus: n, over: 1}
	case c.op == rules.Take:
		return linear{times: 1, plus: -n, over: 1}
	case c.op == rules.AddOther:
		return linear{times: 1, other: 1, over: 1}
	case c.op == rules.Multiply && n <= plainFactor:
		return linear{times: n, over: 1}
	case c.op == rules.Divide && n <= plainFactor && c.rounding != rules.Exact:
		return linear{times: 1, plus: (n - 1) * bit(c.rounding == rules.Up), over: n}
	}
	return linear{}
}

func (m *linear) grows() bool { return m.over == 1 && m.plus >= 0 }

// small reports whether no pile is negative, or so large that a linear move could overflow.
func (p position) small() bool { return uint64(p.a|p.b|p.c) < plainPile }

// grow is play for a linear choice that grows, from a small position.
func (s *search) grow(c *choice, p position) (q position, legal bool) {
	q = p
	if s.noRepeat != "" {
		var repeats bool
		if q.history, repeats = s.remember(p.history, c.entry); repeats {
			return q, false
		}
	}
	var before int64
	switch c.pile {
	case 0:
		before, q.a = p.a, p.a*c.times+c.plus+p.b*c.other
	case 1:
		before, q.b = p.b, p.b*c.times+c.plus+p.a*c.other
	default:
		before, q.c = p.c, p.c*c.times+c.plus
	}
	largest := before == max(p.a, p.b, p.c)
	if c.which == rules.Larger && !largest || c.which == rules.Smaller && largest {
		return q, false
	}
	return q, q.a+q.b+q.c != p.a+p.b+p.c && (s.allowed == nil || s.allowed(q.names()) != 0)
}
