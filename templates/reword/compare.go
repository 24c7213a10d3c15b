package reword

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// checkAgainstKeys compares what a text says with the keys of its file. Questions are compared by their
// answers, since «найдите значение» is as fairly written find = "min" as find = "all".
func checkAgainstKeys(read, given *rules.Game, key game.Answers) error {
	if !samePlay(read, given) {
		return msg.New("reword.other_rules")
	}
	answers, err := solve(read.Task)
	if err != nil {
		return err
	}
	for i, answer := range answers {
		if !slices.Equal(answer.Values, key[i].Values) {
			return msg.New("reword.other_question", answer.Label)
		}
	}
	return nil
}

// samePlay reports whether two games have the same rules, and each question the same starts.
func samePlay(a, b *rules.Game) bool {
	return a.RulesKey() == b.RulesKey() && slices.EqualFunc(a.Questions, b.Questions, func(p, q *rules.Question) bool {
		return slices.Equal(p.Starts.Ranges, q.Starts.Ranges) && startOf(p.Starts) == startOf(q.Starts)
	})
}

func sameQuestions(a, b *rules.Game) bool {
	return slices.EqualFunc(a.Questions, b.Questions, func(p, q *rules.Question) bool {
		return p.Find == q.Find && p.Descending == q.Descending &&
			normal(p.Where) == normal(q.Where) && normal(p.Of) == normal(q.Of)
	})
}

func startOf(starts *rules.Starts) (text string) {
	for _, pile := range starts.Formulas {
		text += pile.String() + ","
	}
	return text
}

// normal is a formula without the accidents of its spelling.
func normal(source string) string {
	if e, err := formula.Parse(source); err == nil {
		return e.String()
	}
	return source
}
