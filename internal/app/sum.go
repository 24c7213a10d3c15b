package app

import (
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/templates/solution"
)

// Told is what solve prints: the game's own account of itself if it has one, and else the Summary.
func (s Solved) Told(depth int, lang msg.Lang) (doc.Document, error) {
	if summed, ok := s.solver.(kind.Summed); ok {
		return solution.Summary(s.task.File, s.task.Task, summed.Sum(s.Answers, lang), lang), nil
	}
	return s.Summary(depth, lang)
}
