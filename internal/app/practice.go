package app

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/templates/statement"
)

// ErrInTest is the class of a practice task whose game is in a test that has not been released.
var ErrInTest = errors.New("the game is in a test")

// Practice is a task that is named by its family, level and seed, so nothing has to be remembered about it.
type Practice struct {
	Family, Level string
	Seed          int64
	// Lesson is the number of the lesson whose sheet it is, if any. A lesson has its own levels.
	Lesson  int
	Set     *game.Set
	Variant *game.Variant
	// Table is the first of the tables, which has one for each game.
	Table
	tables []Table
}

// Practice makes the named task.
func (w *Workspace) Practice(ctx context.Context, family, level string, seed int64) (p Practice, err error) {
	request := generator.Request{Count: 1, Seed: seed, Lesson: lessonNamed(family)}
	if request.Lesson == 0 {
		request.Family, request.Difficulty = family, level
	}
	if request.Lesson == 0 && kinds.Family(family) == nil || !slices.Contains(kind.LevelNames, level) {
		return p, ErrNotFound
	}
	set, err := generator.Generate(ctx, request)
	if err != nil {
		return p, err
	}
	p = Practice{Family: family, Level: level, Seed: seed, Lesson: request.Lesson, Set: set, Variant: &set.Variants[0]}
	for _, one := range p.Variant.Games {
		table, err := w.table(ctx, one.Task)
		if err != nil {
			return Practice{}, err
		}
		p.tables = append(p.tables, table)
	}
	p.Table = p.tables[0]
	return p, nil
}

// lessonNamed is the number of the lesson that stands in practice for a family, as "lesson-2" does; or else 0.
func lessonNamed(family string) int {
	return 1 + slices.IndexFunc(Course(), func(l Lesson) bool { return family == fmt.Sprint("lesson-", l.Number) })
}

// FreshPractice draws a task of a family, or of any in a group, that is in no test.
func (w *Workspace) FreshPractice(ctx context.Context, selector, level string) (p Practice, err error) {
	const tries = 30
	families := lists.Map(kinds.Selected(selector), func(f *kind.Family) string { return f.Name })
	if len(families) == 0 {
		families = []string{selector}
	}
	for range tries {
		seed := RandomSeed()
		if p, err = w.Practice(ctx, families[seed%int64(len(families))], level, seed); !errors.Is(err, ErrInTest) {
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
func (p Practice) Hints(lang msg.Lang) (all [][]doc.Block) {
	for i, table := range p.tables {
		if table.study.solver.Hints == nil {
			continue
		}
		if hints := table.study.solver.Hints(lang); len(hints) > 0 {
			hints[0] = append(statement.GameHeading(p.Variant, i, lang), hints[0]...)
			all = append(all, hints...)
		}
	}
	return all
}
