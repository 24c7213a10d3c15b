package minimax

import (
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// plainGame is the same search for games of the exam's own kind: fixed
// operations on one pile, until the total crosses a threshold. A bank spends
// most of its time here, so moves are made and taken back in place.
type plainGame struct {
	goal
	moves []plainMove
	piles [4]int64
	total int64
}

// plainMove turns a pile x into (x*times + plus) / over.
type plainMove struct {
	pile              uint8
	times, plus, over int64
}

// These bounds keep the few moves of a shallow search far from overflow.
const (
	plainFactor = 1 << 7
	plainPile   = 1 << 30
)

func newPlainGame(s *search) *plainGame {
	if s.goal.op != formula.Add || s.lastWon != nil || s.allowed != nil || s.noRepeat != "" {
		return nil
	}
	g := &plainGame{goal: s.goal, moves: make([]plainMove, len(s.choices))}
	// Where the game ends at small totals, it goes on only while some pile holds at least so many.
	var tallest int64
	if g.lo < 0 {
		tallest = g.hi/int64(s.piles) + 1
	}
	alwaysMoves := false
	for i, c := range s.choices {
		var ok bool
		if g.moves[i], ok = newPlainMove(c); !ok {
			return nil
		}
		if m := g.moves[i]; m.plus > 0 && m.over == 1 {
			alwaysMoves = true
		} else if c.which == rules.AnyPile && m.times == 1 && tallest >= max(2, -m.plus) {
			alwaysMoves = true
		}
	}
	if !alwaysMoves { // this search does not look for positions without a move
		return nil
	}
	return g
}

func newPlainMove(c choice) (m plainMove, ok bool) {
	n := c.amount.Lo
	m = plainMove{pile: uint8(c.pile), times: 1, over: 1}
	switch c.op {
	case rules.Add:
		m.plus = n
	case rules.Take:
		m.plus = -n
	case rules.Multiply:
		m.times = n
	case rules.Divide:
		m.over, m.plus = n, (n-1)*bit(c.rounding == rules.Up)
	case rules.AddOther, rules.Pass, rules.Formula:
		return m, false
	}
	simple := c.pile != everyPile && c.which != rules.Larger && c.which != rules.Smaller && c.rounding != rules.Exact
	return m, simple && n == c.amount.Hi && n <= plainPile && max(m.times, m.over) <= plainFactor
}

// takes reports whether the position is one for this search.
func (g *plainGame) takes(p position) bool { return g != nil && p.small() }

// load sets the position up, if it is one that this search can take.
func (g *plainGame) load(p position) bool {
	if !g.takes(p) {
		return false
	}
	g.piles, g.total = [4]int64{p.a, p.b, p.c}, p.a+p.b+p.c
	return true
}

// change is how many stones the move adds to its pile; 0 if it is illegal.
func (g *plainGame) change(m *plainMove) int64 {
	before := g.piles[m.pile&3]
	after := before*m.times + m.plus
	if after < 0 {
		return 0
	}
	if m.over > 1 {
		after = int64(uint64(after) / uint64(m.over))
	}
	return after - before
}

func (g *plainGame) ends(change int64) bool { return g.has(g.total + change) }

func (g *plainGame) shift(m *plainMove, change int64) {
	g.piles[m.pile&3] += change
	g.total += change
}

// wins and loses take an unfinished game, in which an illegal move's change of 0 cannot end it.
func (g *plainGame) wins(moves int) bool {
	for i := range g.moves {
		if g.ends(g.change(&g.moves[i])) {
			return true
		}
	}
	for i := 0; moves > 1 && i < len(g.moves); i++ {
		m := &g.moves[i]
		if change := g.change(m); change != 0 {
			g.shift(m, change)
			won := g.loses(moves - 1)
			g.shift(m, -change)
			if won {
				return true
			}
		}
	}
	return false
}

func (g *plainGame) loses(moves int) bool {
	if moves == 0 {
		return false
	}
	for i := range g.moves {
		m := &g.moves[i]
		change := g.change(m)
		if change == 0 {
			continue
		}
		if g.ends(change) {
			return false
		}
		g.shift(m, change)
		lost := g.wins(moves)
		g.shift(m, -change)
		if !lost {
			return false
		}
	}
	return true
}

// blunders reports whether some move lets the opponent win at once.
func (g *plainGame) blunders() bool {
	for i := range g.moves {
		m := &g.moves[i]
		if change := g.change(m); change != 0 && !g.ends(change) {
			g.shift(m, change)
			lost := g.wins(1)
			g.shift(m, -change)
			if lost {
				return true
			}
		}
	}
	return false
}
