package pattern

import (
	"iter"
	"slices"

	"kucha/solver/rules"
)

// The limits of a survey.
const (
	mostPositions = 100_000
	mostSteps     = 10_000_000
)

// verdict is how a position stands for the player to move.
type verdict uint8

const (
	pending verdict = iota // its moves are being labelled
	wins
	winsAtOnce
	loses
	justWon // the game is over, as it is for justLost
	justLost
)

// survey labels a game from its end, and drops each guess at the first position that it does not fit.
// Most games have no rule, and unlike the solver it leaves those after a few positions.
type survey struct {
	game     *rules.Game
	meter    *rules.Meter
	verdicts map[rules.Pos]verdict
	guesses  []*guess
	// lastMoves has the finishing moves of each position that is won at once. What else can follow
	// such a position is postponed: it is often most of the game, and seldom refutes a guess.
	lastMoves  [][]rules.Piles
	postponed  []rules.Pos
	unfinished int
}

// surveyed goes through the starts and all that can follow them, unless the guesses run out first.
func surveyed(g *rules.Game, starts iter.Seq[rules.Pos]) *survey {
	s := &survey{game: g, meter: rules.NewMeter(mostSteps), verdicts: map[rules.Pos]verdict{}, guesses: guesses(g.Piles)}
	for start := range starts {
		s.label(start)
		if s.givenUp() || rules.Charge(s.meter, 1) != nil {
			s.guesses = nil
			return s
		}
	}
	for len(s.postponed) > 0 && !s.givenUp() {
		next := s.postponed[0]
		s.postponed = s.postponed[1:]
		s.label(next)
	}
	return s
}

func (s *survey) givenUp() bool { return len(s.guesses) == 0 }

// label gives up on a game that is too large, has a faulty formula, or can go round in a circle.
func (s *survey) label(p rules.Pos) verdict {
	v, seen := s.verdicts[p]
	if v != pending {
		return v
	}
	plies, err := rules.LegalMoves(s.game, p, s.meter)
	if seen || err != nil || len(s.verdicts) >= mostPositions {
		s.guesses = nil
		return pending
	}
	s.verdicts[p] = pending
	if len(plies) == 0 {
		v = s.ending(p)
	} else {
		v = s.byMoves(plies)
	}
	s.verdicts[p] = v
	s.guesses = slices.DeleteFunc(s.guesses, func(g *guess) bool { return !g.fits(p.Piles, v) })
	return v
}

func (s *survey) ending(p rules.Pos) verdict {
	lastWins, err := rules.Holds(s.game.LastWins, p.Piles)
	if err != nil {
		s.guesses = nil
	}
	if lastWins {
		return justLost
	}
	return justWon
}

func (s *survey) byMoves(plies []rules.Ply) verdict {
	s.unfinished++
	if finishes := s.finishes(plies); finishes != nil {
		s.lastMoves = append(s.lastMoves, finishes)
		for _, ply := range plies {
			if _, seen := s.verdicts[ply.To]; !seen {
				s.postponed = append(s.postponed, ply.To)
			}
		}
		return winsAtOnce
	}
	v := loses
	for i := 0; i < len(plies) && !s.givenUp(); i++ {
		if s.label(plies[i].To) == loses {
			v = wins
		}
	}
	return v
}

// finishes lists the moves that end the game with a win.
func (s *survey) finishes(plies []rules.Ply) (to []rules.Piles) {
	for _, ply := range plies {
		v, seen := s.verdicts[ply.To]
		if !seen {
			if over, _ := rules.IsOver(s.game, ply.To, s.meter); over { // an error comes again when it is labelled
				v = s.label(ply.To)
			}
		}
		if v == justLost {
			to = append(to, ply.To.Piles)
		}
	}
	return to
}
