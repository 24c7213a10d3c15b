package minimax

import (
	"math"

	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// position is a struct of scalars, which the compiler keeps in registers.
type position struct {
	a, b, c int64
	history history
}

// history packs the last two entries of moves, from 1, and whether the pass is spent.
type history uint32

const passSpent history = 1 << 16

func (p position) names() names { return names{a: p.a, b: p.b, c: p.c} }

// everyPile is the pile of a choice that is not about one pile.
const everyPile = -1

// choice is a move with its pile chosen.
type choice struct {
	*move
	entry history
	pile  int
	cost  int64
	linear

	targets             []value
	test, least, utmost value
}

func (t *task) choices() []choice {
	all := make([]choice, 0, len(t.moves)*t.piles)
	for i := range t.moves {
		m := &t.moves[i]
		c := choice{
			move: m, entry: history(i + 1), cost: 2 + (work(m.to...)+work(m.condition, m.kFrom, m.kTo))/4,
			targets: evaluators(m.to, nil), test: evaluator(m.condition, nil),
			least: evaluator(m.kFrom, nil), utmost: evaluator(m.kTo, nil),
		}
		for _, c.pile = range t.pilesOf(m) {
			c.linear = linearOf(&c)
			all = append(all, c)
		}
	}
	return all
}

func (t *task) pilesOf(m *move) []int {
	switch m.which {
	case rules.PileA, rules.PileB, rules.PileC:
		return []int{int(m.which - rules.PileA)}
	case rules.AnyPile, rules.Larger, rules.Smaller:
		if m.op != rules.Pass && m.op != rules.Formula {
			return []int{0, 1, 2}[:t.piles]
		}
	case rules.Both:
	}
	return []int{everyPile}
}

// direction is 1 if piles only grow, -1 if they only shrink, else 0.
func (t *task) direction() int {
	var grows, shrinks bool
	for _, m := range t.moves {
		switch m.op {
		case rules.Add, rules.Multiply, rules.AddOther:
			grows = true
		case rules.Take, rules.Divide:
			shrinks = true
		case rules.Formula:
			return 0
		case rules.Pass:
		}
	}
	return int(bit(grows) - bit(shrinks))
}

func (c *choice) amounts(p position) (least, most int64) {
	switch {
	case c.least != nil:
		return c.least(p.names()), c.utmost(p.names())
	case c.op == rules.Take && c.pile != everyPile:
		return c.amount.Lo, min(c.amount.Hi, [3]int64{p.a, p.b, p.c}[c.pile])
	case c.op == rules.Take:
		return c.amount.Lo, min(c.amount.Hi, max(p.a, p.b, p.c))
	}
	return c.amount.Lo, c.amount.Hi
}

// remember gives the history after a move, and whether the move repeats one that it may not.
func (s *search) remember(past, entry history) (next history, repeats bool) {
	previous, earlier := past&0xff, past>>8&0xff
	switch s.noRepeat {
	case "":
		return past, false
	case rules.NoRepeatOpponent:
		return past&passSpent | entry, entry == previous
	case rules.NoRepeatOwn:
		return past&passSpent | entry | previous<<8, entry == earlier
	}
	panic("minimax: unknown no_repeat " + s.noRepeat)
}

func (s *search) play(c *choice, p position, n int64) (q position, legal bool) {
	history, repeats := s.remember(p.history, c.entry)
	if repeats {
		return q, false
	}
	from := [3]int64{p.a, p.b, p.c}
	to := from
	switch c.op {
	case rules.Pass:
		legal, history = history&passSpent == 0, history|passSpent
	case rules.Formula:
		at := p.names()
		at.k = n
		if legal = c.test == nil || c.test(at) != 0; legal {
			for i, target := range c.targets {
				to[i] = target(at)
			}
		}
	case rules.Add, rules.Take, rules.Multiply, rules.Divide, rules.AddOther:
		legal = s.playShort(c, from, &to, n)
	}
	q = position{to[0], to[1], to[2], history}
	return q, legal && (s.allowed == nil || s.allowed(q.names()) != 0)
}

func (s *search) playShort(c *choice, from [3]int64, to *[3]int64, n int64) bool {
	exceeded := false
	for i := range s.piles {
		if c.pile != i && c.pile != everyPile {
			exceeded = exceeded || from[i] > from[c.pile]
			continue
		}
		to[i] = c.operate(from[i], from[(i+1)%2], n)
	}
	if c.which == rules.Larger && exceeded || c.which == rules.Smaller && !exceeded {
		return false
	}
	return *to != from && min(to[0], to[1], to[2]) >= 0
}

// operate applies a short move to one pile. A negative result is illegal.
func (m *move) operate(pile, other, n int64) int64 {
	switch m.op {
	case rules.Add:
		return pile + n
	case rules.AddOther:
		return pile + other
	case rules.Take:
		return pile - n
	case rules.Multiply:
		if pile > 1<<10 && n > math.MaxInt64/8/pile {
			throw.Error(tooLarge())
		}
		return pile * n
	case rules.Divide:
		return m.quotient(pile, n)
	case rules.Pass, rules.Formula:
	}
	return pile
}

func (m *move) quotient(pile, n int64) int64 {
	whole, rest := pile/n, pile%n
	switch m.rounding {
	case rules.Down:
		return whole - bit(rest < 0)
	case rules.Up:
		return whole + bit(rest > 0)
	case rules.Exact:
		if rest == 0 {
			return whole
		}
	}
	return -1
}

// some reports whether a move of an unfinished game passes the test.
func (s *search) some(p position, test func(position) bool) bool {
	s.spend(1)
	for i := range s.choices {
		c := &s.choices[i]
		if c.grows() && p.small() {
			s.visits++
			if q, legal := s.grow(c, p); legal && test(q) {
				return true
			}
			continue
		}
		for n, most := c.amounts(p); n <= most; n++ {
			s.spend(c.cost)
			if q, legal := s.play(c, p, n); legal && test(q) {
				return true
			}
		}
	}
	return false
}

// canMove looks for a move every time, and trusts no proof that there is one. Only a failed try is counted.
func (s *search) canMove(p position) bool {
	for i := range s.choices {
		c := &s.choices[i]
		if c.grows() && p.small() {
			if _, legal := s.grow(c, p); legal {
				return true
			}
			s.visits++
			continue
		}
		for n, most := c.amounts(p); n <= most; n++ {
			if _, legal := s.play(c, p, n); legal {
				return true
			}
			s.spend(c.cost)
		}
	}
	return false
}
