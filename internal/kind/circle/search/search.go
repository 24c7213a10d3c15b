// Package search finds who wins a position of a circle's game. New gives the
// quick method, and Plain the second one, which shares nothing with it but the rules.
package search

import (
	"kucha/internal/base/msg"
	"kucha/internal/kind/circle/games"
	"kucha/solver/rules"
)

// Search keeps what it has learnt of one game. It is not for concurrent use.
type Search struct {
	method method
	meter  *meter
}

// method is a way to judge moves.
type method interface {
	// judge says how the game ends, at best play, for the player who makes each legal move of a position.
	// Its word means nothing once the meter has run out.
	judge(played []games.Move) func(games.Move) games.Outcome
}

// meter counts down the steps of one question. A step is a look at one move.
type meter struct{ left int64 }

func (m *meter) spend(steps int) { m.left -= int64(steps) }
func (m *meter) out() bool       { return m.left < 0 }

// New is the quickest search that a game has.
func New(r games.Rules) *Search {
	s := Plain(r)
	switch r := r.(type) {
	case games.Chords:
		s.method = circle{r, circleValues(r.Points)}
	case games.Slither:
		if r.Spots() <= mostDots {
			s.method = newLine(r, s.meter)
		}
	case games.Pieces, games.Dominoes:
		if r.Spots() <= mostCells {
			s.method = newBoard(r.(placingOnGrid), s.meter)
		}
	}
	return s
}

// Verdict is how a position ends for the player to move, and the moves that get that result.
type Verdict struct {
	Outcome games.Outcome
	Best    []games.Move
}

// Winning lists the moves that win.
func (v Verdict) Winning() []games.Move {
	if v.Outcome != games.Win {
		return nil
	}
	return v.Best
}

// Solve judges every move of a position, or refuses past a number of steps.
func (s *Search) Solve(p games.Position, limit int64) (Verdict, error) {
	moves := p.Legal()
	if len(moves) == 0 {
		return Verdict{Outcome: p.Ending()}, nil
	}
	s.meter.left = limit
	v, outcomeOf := Verdict{Outcome: games.Loss}, s.method.judge(p.Played)
	for _, m := range moves {
		outcome := outcomeOf(m)
		if s.meter.out() {
			return Verdict{}, msg.Classed(rules.ErrEffort, "circle.too_long", limit)
		}
		if outcome > v.Outcome {
			v = Verdict{Outcome: outcome}
		}
		if outcome == v.Outcome {
			v.Best = append(v.Best, m)
		}
	}
	return v, nil
}

// Quick reports whether the game has a better method than Plain.
func (s *Search) Quick() bool {
	_, slow := s.method.(*plain)
	return !slow
}
