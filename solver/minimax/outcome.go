package minimax

import (
	"cmp"
	"slices"

	"kucha/solver/internal/throw"
)

type outcome int8

const (
	drawn outcome = iota
	won
	lost
)

// outcome solves a position to any depth. It lists what can be reached and goes
// over the list until nothing changes; what is left undecided is a draw.
func (s *search) outcome(p position) outcome {
	if known, ok := s.outcomes[p]; ok {
		return known
	}
	s.outcomes[p] = drawn
	open := []position{p}
	for i := 0; i < len(open); i++ {
		if len(s.outcomes) > maxRemembered {
			throw.Error(tooLarge())
		}
		if s.ended(open[i]) {
			continue
		}
		s.some(open[i], func(q position) bool {
			s.spend(10)
			if _, seen := s.outcomes[q]; !seen {
				s.outcomes[q] = drawn
				open = append(open, q)
			}
			return false
		})
	}
	// Games tend to end where the piles are largest or smallest, so passes alternate between the two orders.
	slices.SortFunc(open, func(x, y position) int { return cmp.Compare(x.a+x.b+x.c, y.a+y.b+y.c) })
	for before := len(open) + 1; len(open) < before; slices.Reverse(open) {
		before = len(open)
		open = slices.DeleteFunc(open, func(q position) bool {
			s.outcomes[q] = s.judge(q)
			return s.outcomes[q] != drawn
		})
	}
	return s.outcomes[p]
}

func (s *search) judge(p position) outcome {
	if s.over(p) {
		if s.lastMoverWon(p) {
			return lost
		}
		return won
	}
	result := lost
	if wins := s.some(p, func(q position) bool {
		s.spend(10)
		next := s.outcomes[q]
		if next == drawn {
			result = drawn
		}
		return next == lost
	}); wins {
		return won
	}
	return result
}
