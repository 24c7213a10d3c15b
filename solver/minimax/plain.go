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

type plainMove struct {
	linear
	pile uint8
}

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
	alwaysMoves := s.addsAlways()
	for i, c := range s.choices {
		bySize := c.which == rules.Larger || c.which == rules.Smaller
		if c.times == 0 || c.other != 0 || bySize || c.amount.Lo > plainPile {
			return nil
		}
		g.moves[i] = plainMove{c.linear, uint8(c.pile)}
		if c.which == rules.AnyPile && c.times == 1 && tallest >= max(2, -c.plus) {
			alwaysMoves = true
		}
	}
	if !alwaysMoves { // this search does not look for positions without a move
		return nil
	}
	return g
}

// load sets the position up, if it is one that this search can take.
func (g *plainGame) load(p position) bool {
	if g == nil || !p.small() {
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
