package reader

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/rules"
)

// doubt is another way to take some words. It does no harm as long as the answer is the same.
type doubt struct {
	words  Quote
	reread func(*game.Task, *game.Question)
}

// Check finds the problems of a whole statement that only its answers show: a question that has no answer, or
// not as many values as it says, or another answer under another fair reading. solve answers those readings.
func (s Statement) Check(key game.Answers, solve func(game.Task) (game.Answers, error)) (problems []Problem) {
	for i, q := range s.Questions {
		values, _ := key.Of(s.Task.Ask[i].Label)
		switch {
		case len(values) == 0, s.Task.Ask[i].Find == rules.MinMax && values[0] == values[1]:
			problems = append(problems, problem("read.no_answer", []Quote{q.Quote}))
		case q.Values > 0 && q.Values != len(values):
			problems = append(problems, problem("read.values", []Quote{q.counted}, q.Values, len(values), listed(values)))
		}
		for _, way := range q.doubts {
			task := s.Task
			task.Ask = []game.Question{task.Ask[i]}
			own, other := values, way.answer(task, solve)
			if task.Ask[0].Find == rules.Winner && slices.Equal(own, other) { // the winning moves are given too
				task.Ask[0].Find = rules.FirstMove
				own, other = doubt{}.answer(task, solve), way.answer(task, solve)
			}
			// A reading that leaves the question without an answer is not the author's.
			if q.fits(other) && !slices.Equal(own, other) {
				problems = append(problems,
					problem("read.doubt", []Quote{way.words}, s.Task.Ask[i].Label, listed(own), listed(other)))
			}
		}
	}
	return problems
}

// answer is nil if the task has none under this reading. A doubt with no words reads the task as it stands.
func (d doubt) answer(task game.Task, solve func(game.Task) (game.Answers, error)) []int64 {
	if task.Ask = slices.Clone(task.Ask); d.reread != nil {
		d.reread(&task, &task.Ask[0])
	}
	if key, err := solve(task); err == nil {
		return key[0].Values
	}
	return nil
}

// Contradictions are what is wrong with a statement that was not read whole, if it is meant for the given game:
// places that disagree with each other, and examples of other moves.
func (s Statement) Contradictions(g *rules.Game) []Problem {
	if len(s.Unread) == 0 {
		return nil
	}
	replay := *s.draft
	replay.problems = nil
	if len(replay.moves) > 0 {
		replay.checkExamples(g)
	}
	isGap := func(p Problem) bool { return len(p.Places) < 2 }
	return slices.DeleteFunc(slices.Concat(s.Unsure, replay.problems), isGap)
}

func (q Question) fits(values []int64) bool {
	return len(values) > 0 && (q.Values == 0 || q.Values == len(values))
}

func listed(values []int64) string { return msg.Clip(msg.Join(values, ", ")) }

// brief is a quotation on one line, with the middle of a long one left out.
func (q Quote) brief() string {
	const half = 120
	text := []rune(strings.TrimRight(strings.ReplaceAll(q.Text, "\n", " "), ".,;:"))
	if len(text) > 2*half {
		return string(text[:half]) + " … " + string(text[len(text)-half:])
	}
	return string(text)
}
