package web

import (
	"errors"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

// formWording gives, for failures that are worded in the keys of a task file, the words of this form.
var formWording = []struct {
	class error
	key   string
}{
	{rules.ErrNeedsRange, "own.need_range"},
	{rules.ErrEffort, "own.too_large"},
	{rules.ErrTooLarge, "own.too_large"},
	{msg.New("limit.total"), "own.too_large"},
	{msg.New("limit.branching"), "own.too_large"},
	{msg.New("generate.bound"), "own.too_large_to_copy"},
	{rules.ErrIdleMove, "own.idle"},
	{rules.ErrNoSuchPile, "own.no_pile"},
	{rules.ErrEmptyRange, "own.empty_range"},
	{rules.ErrNoValue, "own.no_value"},
	{kind.ErrTooFewGames, "own.short"},
}

func inFormTerms(problem error) error {
	for _, wording := range formWording {
		if errors.Is(problem, wording.class) {
			return msg.New(wording.key)
		}
	}
	return problem
}
