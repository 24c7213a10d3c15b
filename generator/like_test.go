package generator_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

// outline is what --like must keep.
func outline(g *rules.Game) string {
	text := fmt.Sprint(g.Piles, g.NoRepeat, g.End.Op, g.LastWins.Op, g.Allow.Op, g.Starts.Names)
	for _, m := range g.Moves {
		text += fmt.Sprint(m.Op, m.Which, m.Rounding, m.Fixed())
	}
	for _, q := range g.Questions {
		text += fmt.Sprint(q.Label, q.Find, q.Of, q.Cond.Kind, q.Cond.Rank, q.Descending)
	}
	return text
}

func checkLike(t *testing.T, model game.Task, count int) (warnings []error) {
	t.Helper()
	old := kit.Must(rules.Compile(model))(t)
	warn := func(err error) { warnings = append(warnings, err) }
	set := generate(t, generator.Request{Count: count, Seed: 1, Models: []game.Task{model}, Warn: warn})
	checkSet(t, set)
	for _, v := range set.Variants {
		g := compiled(t, v)
		authored := func(q game.Question) bool { return q.Answer != nil || q.Text != "" }
		stale := v.Games[0].Task.Text != "" || slices.ContainsFunc(v.Games[0].Task.Ask, authored)
		if outline(g) != outline(old) || g.Identity() == old.Identity() || stale {
			t.Fatalf("%+v is no new variant of %+v", v.Games[0].Task, model)
		}
	}
	return warnings
}

func TestLikeKeepsTheShapeOfPublishedTasks(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"fipi-*", "statgrad-*", "polyakov-??[03]"} {
		for _, model := range kit.Published(t, pattern) {
			t.Run(model.Name, func(t *testing.T) { checkLike(t, model.Task, 3) })
		}
	}
}

func TestLikeReachesFurtherWhenItMust(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"polyakov-103", "polyakov-150", "sdamgia-38598"} {
		warnings := checkLike(t, kit.Published(t, name)[0].Task, 30)
		if len(warnings) != 1 || !errors.Is(warnings[0], msg.New("generate.stretched")) {
			t.Errorf("%s: warned of %v", name, warnings)
		}
	}
}

func TestLikeTakesStartsWithNoMoveOnlyWhenNothingElseIsLeft(t *testing.T) {
	t.Parallel()
	for count, want := range map[int]bool{5: false, 30: true} {
		warnings := checkLike(t, kit.Published(t, "polyakov-085")[0].Task, count)
		if errors.Is(errors.Join(warnings...), msg.New("generate.any_starts")) != want {
			t.Errorf("for %d variants, warned of %v", count, warnings)
		}
	}
}

func TestLikeDropsTheAuthorsText(t *testing.T) {
	t.Parallel()
	model := kit.Published(t, "fipi-demo-2024")[0].Task
	model.Text = "… не менее 129 …"
	warnings := checkLike(t, model, 2)
	if len(warnings) != 1 || !errors.Is(warnings[0], msg.New("generate.text_dropped")) {
		t.Errorf("warned of %v", warnings)
	}
}

func TestLikeSaysWhyAModelGivesTooFew(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"lesson-divisors": "gate distinct: the model has too few numbers",
		"lesson-take-1-2": "gate neighbour",
	} {
		model := kit.Published(t, name)[0].Task
		// A question about a layer keeps the model from a family of lessons.
		model.Ask = append(model.Ask, game.Question{Label: "9", Find: "count", Where: "L1"})
		_, err := generator.Generate(t.Context(), generator.Request{Count: 30, Models: []game.Task{model}})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestOnlyThePlanThatMakesTheSetWarns(t *testing.T) {
	t.Parallel()
	model := kit.Published(t, "lesson-divisors")[0].Task // it runs short twice, and is then taken to its family
	model.Text = "Из числа вычитают его делитель."
	var warnings []error
	warn := func(err error) { warnings = append(warnings, err) }
	generate(t, generator.Request{Count: 30, Seed: 7, Models: []game.Task{model}, Warn: warn})
	want := []error{msg.New("generate.text_dropped"), msg.New("options.adopted")}
	if !slices.EqualFunc(warnings, want, errors.Is) {
		t.Errorf("warned of %v", warnings)
	}
}
