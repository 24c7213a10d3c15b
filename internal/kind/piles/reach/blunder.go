package reach

import (
	"slices"

	"kucha/solver"
	"kucha/solver/rules"
)

var blunderWithoutWin = rules.Join(rules.And, rules.Blunder, rules.Join(rules.Not, rules.Layer(rules.W(1))))

// MissedWinMatters reports whether a question about an unlucky move has another answer
// for someone who takes it that Petya could not have won with that move instead.
func MissedWinMatters(s *solver.Solver, q *rules.Question, answer []int64) bool {
	if !q.Cond.IsBlunder() {
		return false
	}
	narrower := *q
	narrower.Cond = blunderWithoutWin
	other, _, err := s.Answer(&narrower)
	return err != nil || !slices.Equal(other, answer)
}
