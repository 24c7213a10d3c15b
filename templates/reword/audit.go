package reword

import (
	"errors"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/rules"
)

// ErrOtherAnswers is the class of a text that asks for other answers than its task's keys give.
var ErrOtherAnswers = errors.New("the text has other answers")

// Audit compares a task's own text with its key, since a teacher may edit one without the other. It also tells
// of a text that disagrees with itself. One that cannot be read is taken on trust.
func Audit(task game.Task, key game.Answers) error {
	hasText := func(q game.Question) bool { return !isBlank(q.Text) }
	if isBlank(task.Text) && !slices.ContainsFunc(task.Ask, hasText) {
		return nil
	}
	given, err := rules.Compile(task)
	if err != nil {
		return nil // it is no game of piles
	}
	_, statement, err := readPrinted(withOwnReferences(given.Task), key)
	for _, problem := range statement.Problems {
		if isMismatch := len(problem.Places) > 1; isMismatch && len(statement.Unread) == 0 {
			return msg.New("reword.self_mismatch", problem.Message)
		}
	}
	if err != nil {
		return nil
	}
	read, err := rules.Compile(inPlaceOf(given.Task, statement.Task))
	if err != nil || samePlay(read, given) && sameQuestions(read, given) {
		return nil
	}
	answers, err := solve(statement.Task)
	// Where the words have two fair readings, the keys have chosen one.
	if err != nil || firstOf(statement.Check(answers, solve)) != nil {
		return nil
	}
	for i, byText := range answers {
		if byKeys := key[i]; !slices.Equal(byText.Values, byKeys.Values) {
			return msg.Classed(ErrOtherAnswers, "reword.other_answers", byKeys.Label, listed(byText), listed(byKeys))
		}
	}
	return nil
}

func listed(answer game.Answer) string { return msg.Clip(msg.Join(answer.Values, " ")) }
