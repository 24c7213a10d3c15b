package search

import (
	"encoding/binary"
	"slices"

	"kucha/internal/kind/circle/games"
)

// Plain is memoised minimax straight from the rules: no bitsets, no symmetries, no parts.
func Plain(r games.Rules) *Search {
	m := &meter{}
	return &Search{&plain{m, r, map[string]games.Outcome{}}, m}
}

type plain struct {
	*meter
	rules games.Rules
	known map[string]games.Outcome
}

func (s *plain) judge(played []games.Move) func(games.Move) games.Outcome {
	p := games.Position{Rules: s.rules, Played: played}
	if r, ok := s.rules.(games.Placing); ok {
		free := p.Legal()
		return func(m games.Move) games.Outcome { return -s.amongFree(r, free, m) }
	}
	return func(m games.Move) games.Outcome { return -s.outcome(p.After(m)) }
}

// outcome is for the player to move.
func (s *plain) outcome(p games.Position) games.Outcome {
	s.spend(len(p.Played) + p.Spots())
	return s.remember(p.State(p.Played), func() games.Outcome {
		moves := p.Legal()
		if len(moves) == 0 {
			return p.Ending()
		}
		return s.best(moves, func(m games.Move) games.Outcome { return -s.outcome(p.After(m)) })
	})
}

// amongFree is outcome after a move of a placing game, where all that matters is which moves are left.
func (s *plain) amongFree(r games.Placing, before []games.Move, made games.Move) games.Outcome {
	s.spend(len(before))
	free, state := make([]games.Move, 0, len(before)), make([]byte, 0, 2*len(before))
	for _, m := range before {
		if !r.Conflict(made, m) {
			free, state = append(free, m), binary.AppendUvarint(state, uint64(m.A*r.Spots()+m.B))
		}
	}
	return s.remember(string(state), func() games.Outcome {
		return s.best(free, func(m games.Move) games.Outcome { return -s.amongFree(r, free, m) })
	})
}

func (s *plain) best(moves []games.Move, outcomeOf func(games.Move) games.Outcome) games.Outcome {
	best := games.Loss
	for i := 0; i < len(moves) && best != games.Win && !s.out(); i++ {
		best = max(best, outcomeOf(moves[i]))
	}
	return best
}

func (s *plain) remember(state string, find func() games.Outcome) games.Outcome {
	outcome, known := s.known[state]
	if !known {
		outcome = find()
		if !s.out() {
			s.known[state] = outcome
		}
	}
	return outcome
}

// Second is the method that confirms a key from a position: Plain, unless the position has too many chords for it.
func Second(p games.Position) *Search {
	const mostChords = 70
	s := Plain(p.Rules)
	if r, ok := p.Rules.(games.Chords); ok && len(p.Legal()) > mostChords {
		s.method = rows{r, map[int]int{}}
	}
	return s
}

// rows plays chords as another game. Points in a region are as good as pins in a row,
// of which a move knocks down two neighbours: either way two smaller ones are left.
type rows struct {
	rules  games.Chords
	values map[int]int
}

func (r rows) value(pins int) int {
	value, known := r.values[pins]
	if known {
		return value
	}
	reached := map[int]bool{}
	for left := range pins - 1 {
		reached[r.value(left)^r.value(pins-left-2)] = true
	}
	for reached[value] {
		value++
	}
	r.values[pins] = value
	return value
}

func (r rows) judge(played []games.Move) func(games.Move) games.Outcome {
	regions := r.rules.Regions(played)
	return func(m games.Move) games.Outcome {
		total := 0
		for _, row := range regions {
			if a, here := slices.BinarySearch(row, m.A); here {
				b, _ := slices.BinarySearch(row, m.B)
				total ^= r.value(b-a-1) ^ r.value(a+len(row)-1-b)
			} else {
				total ^= r.value(len(row))
			}
		}
		return games.WinIf(total == 0)
	}
}
