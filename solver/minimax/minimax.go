// Package minimax is the second method: plain forward search, start by start, as
// a pupil would program it. It shares the parsed task with the solver and nothing
// derived from it: it evaluates formulas, makes moves and ends games by itself.
package minimax

import (
	"kucha/internal/base/msg"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

const (
	maxVisits     = 150_000_000
	maxRemembered = 2_000_000
	// A search this shallow is quicker to repeat than to look up.
	shallowMoves = 2
)

type query struct {
	position
	moves int
	wins  bool
}

type search struct {
	task
	choices []choice
	// hasEnded is nil if there is a goal, lastWon if the last mover always wins, and allowed if every move is.
	hasEnded, lastWon, allowed value
	goal                       goal
	// alwaysMoves says that a small position is never left without a move.
	alwaysMoves bool
	plain       *plainGame // nil unless the game is of the exam's own kind
	// leastScan is how many values of an open range are tried, whatever the game is like.
	leastScan int64

	visits     int64
	remembered map[query]bool
	outcomes   map[position]outcome
}

func newSearch(t task) *search {
	unlessTrue := func(e *formula.Expr) value {
		if len(e.Args) == 0 && e.Value != 0 {
			return nil
		}
		return evaluator(e, nil)
	}
	s := &search{
		task: t, choices: t.choices(), remembered: map[query]bool{}, outcomes: map[position]outcome{},
		goal: goalOf(t.end, t.piles), lastWon: unlessTrue(t.lastWins), allowed: unlessTrue(t.allow),
	}
	if s.goal.op == "" {
		s.hasEnded = evaluator(t.end, nil)
	}
	s.plain = newPlainGame(s)
	s.alwaysMoves = s.plain != nil || s.addsAlways()
	return s
}

func tooLarge() error { return msg.Classed(rules.ErrTooLarge, "limit.second_method") }

func (s *search) spend(visits int64) {
	s.visits += visits
	if s.visits > maxVisits {
		throw.Error(tooLarge())
	}
}

func (s *search) ended(p position) bool {
	switch {
	case s.hasEnded != nil:
		return s.hasEnded(p.names()) != 0
	case s.goal.op == formula.Mul:
		return s.goal.has(p.a * p.b)
	}
	return s.goal.has(p.a + p.b + p.c)
}

func (s *search) lastMoverWon(p position) bool { return s.lastWon == nil || s.lastWon(p.names()) != 0 }

func (s *search) over(p position) bool {
	return s.ended(p) || (!s.alwaysMoves || !p.small()) && !s.canMove(p)
}

// wins reports whether the mover forces a win in at most so many moves of their own.
func (s *search) wins(p position, moves int) bool {
	if moves < 0 {
		return false
	}
	if s.over(p) {
		return !s.lastMoverWon(p) && moves >= s.forfeitMoves
	}
	if moves == 0 {
		return false
	}
	if moves > shallowMoves {
		return s.recall(query{p, moves, true})
	}
	if s.plain.load(p) {
		s.spend(1 << moves)
		return s.plain.wins(moves)
	}
	return s.findWin(p, moves)
}

func (s *search) findWin(p position, moves int) bool {
	if moves == 1 && s.lastWon == nil {
		return s.some(p, s.over)
	}
	return s.some(p, func(q position) bool { return s.loses(q, moves-1) })
}

// loses reports whether the opponent forces a win in at most so many moves of their own.
func (s *search) loses(p position, moves int) bool {
	if moves < 0 {
		return false
	}
	if s.over(p) {
		return s.lastMoverWon(p)
	}
	if moves > shallowMoves {
		return s.recall(query{p, moves, false})
	}
	if s.plain.load(p) {
		s.spend(2 << moves)
		return s.plain.loses(moves)
	}
	return !s.findEscape(p, moves)
}

func (s *search) findEscape(p position, moves int) bool {
	return s.some(p, func(q position) bool { return !s.wins(q, moves) })
}

func (s *search) recall(q query) bool {
	result, ok := s.remembered[q]
	s.spend(10)
	if !ok {
		if q.wins {
			result = s.findWin(q.position, q.moves)
		} else {
			result = !s.findEscape(q.position, q.moves)
		}
		if len(s.remembered) > maxRemembered {
			throw.Error(tooLarge())
		}
		s.remembered[q] = result
	}
	return result
}
