package app

import (
	"context"
	"errors"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
)

// ErrInTest is the class of a practice task whose game is in a test that has not been released.
var ErrInTest = errors.New("the game is in a test")

// Practice is a task that is named by its family, level and seed, so nothing has to be remembered about it.
type Practice struct {
	Family, Level string
	Seed          int64
	Set           *game.Set
	Variant       *game.Variant
	Table
}

// Practice makes the named task.
func (w *Workspace) Practice(ctx context.Context, family, level string, seed int64) (p Practice, err error) {
	if kinds.Family(family) == nil || !slices.Contains(kind.LevelNames, level) {
		return p, ErrNotFound
	}
	set, err := generator.Generate(ctx, generator.Request{Count: 1, Seed: seed, Family: family, Difficulty: level})
	if err != nil {
		return p, err
	}
	table, err := w.table(ctx, set.Variants[0].Games[0].Task)
	if err != nil {
		return p, err
	}
	return Practice{family, level, seed, set, &set.Variants[0], table}, nil
}

// FreshPractice draws a task of a family, or of any in a group, that is in no test.
func (w *Workspace) FreshPractice(ctx context.Context, selector, level string) (p Practice, err error) {
	const tries = 30
	families := kinds.Selected(selector)
	if len(families) == 0 {
		return p, ErrNotFound
	}
	for range tries {
		seed := RandomSeed()
		if p, err = w.Practice(ctx, families[seed%int64(len(families))].Name, level, seed); !errors.Is(err, ErrInTest) {
			break
		}
	}
	return p, err
}

// Mark marks a visitor's answers.
func (p Practice) Mark(answers game.Submission) (checker.Result, error) {
	return checker.New(p.Set, checker.Options{}).Mark(checker.Paper{Variant: answers.Variant, Answers: answers.Answers})
}

// Hints lead to the task's answers a step at a time. Not every kind of game has them.
func (p Practice) Hints(lang msg.Lang) [][]doc.Block {
	if hints := p.study.solver.Hints; hints != nil {
		return hints(lang)
	}
	return nil
}
