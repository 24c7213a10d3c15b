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
)

// formOf is all that two equally hard games have in common.
func formOf(g game.Game) string {
	form := g.Family
	for _, q := range g.Task.Ask {
		form += " " + q.Find + ":" + q.Where
	}
	return form
}

// formsOf lists the forms of a paper's games, and fails unless every paper has the same.
func formsOf(t *testing.T, set *game.Set) (forms []string) {
	t.Helper()
	for _, v := range set.Variants {
		var own []string
		for _, g := range v.Games {
			own = append(own, formOf(g))
		}
		if forms != nil && !slices.Equal(own, forms) {
			t.Fatalf("variant %d has %v, and the first %v", v.Number, own, forms)
		}
		forms = own
	}
	return forms
}

const (
	form2027 = "two-piles min:blunder min2:W2 min:L2"
	form2026 = "one-pile-down min:L1 min2:W2 min:L2"
	form2024 = "one-pile min:L1 min2:W2 min:L2"
)

func TestAnExamIsOneFormWithNumbersOfItsSizeInRetakesToo(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		asked, exam, form string
		moves, recipes    int
		least, most       int64
	}{
		{"", "demo-2027", form2027, 2, 0, 100, 180},
		{"Demo-2026", "demo-2026", form2026, 3, 1, 11, 45},
		{"demo-2024", "demo-2024", form2024, 2, 1, 100, 180},
	} {
		var warnings []error
		warn := func(w error) { warnings = append(warnings, w) }
		set := generate(t, generator.Request{Count: 30, Seed: 3, Exam: test.asked, Warn: warn})
		checkSet(t, set)
		again := generator.Request{Count: 10, Again: set.Variants[:10], Seed: 4, Exam: set.Order.Exam, Warn: warn}
		retake := generate(t, again)
		if set.Order.Exam != test.exam || len(warnings) != test.recipes {
			t.Errorf("%s is stored as %q, with the warnings %v", test.exam, set.Order.Exam, warnings)
		}
		for _, v := range slices.Concat(set.Variants, retake.Variants) {
			end := compiled(t, v).End.Within
			sized := end.Lo >= test.least && end.Lo <= test.most || end.Hi >= test.least && end.Hi <= test.most
			if g := v.Games[0]; formOf(g) != test.form || len(g.Task.Moves) != test.moves || !sized {
				t.Errorf("not like %s: %+v", test.exam, g.Task)
			}
		}
	}
}

func TestAnExamHasOneCountOfMovesAtAnySize(t *testing.T) {
	t.Parallel()
	for exam, moves := range map[string]int{"demo-2027": 2, "demo-2026": 3, "demo-2024": 2} {
		for _, r := range []generator.Request{{Difficulty: "easy"}, {Difficulty: "hard"}, {Threshold: "50..90"}} {
			r.Exam, r.Count = exam, 10
			for _, v := range generate(t, r).Variants {
				if task := v.Games[0].Task; len(task.Moves) != moves {
					t.Errorf("%+v gives %+v", r, task)
				}
			}
		}
	}
}

func TestNoOffsetFromAnswer19PaysInTheDefaultExam(t *testing.T) {
	t.Parallel()
	for seed := range int64(3) {
		set := generate(t, generator.Request{Count: 30, Seed: seed})
		checkUnguessable(t, set.Variants)
		fits := map[string]int{}
		for _, v := range set.Variants {
			key := v.Games[0].Answers
			for i, later := range slices.Concat(key[1].Values, key[2].Values) {
				fits[fmt.Sprint(i, later-key[0].Values[0])]++
			}
		}
		for recipe, n := range fits {
			if n > 6 {
				t.Errorf("seed %d: %s fits %d keys of 30", seed, recipe, n)
			}
		}
	}
}

func TestAClassOfOneFamilyIsAskedAlike(t *testing.T) {
	t.Parallel()
	for _, family := range slices.Concat(examFamilies, []string{"misere", "pass"}) {
		formsOf(t, generate(t, generator.Request{Count: 12, Family: family}))
	}
}

func TestOfTwoGamesOneGrowsAndOneShrinks(t *testing.T) {
	t.Parallel()
	for exam, want := range map[string][]string{
		"": {form2027, form2026}, "demo-2026": {form2026, form2027}, "demo-2024": {form2024, form2026},
	} {
		if got := formsOf(t, generate(t, generator.Request{Count: 4, Games: 2, Exam: exam})); !slices.Equal(got, want) {
			t.Errorf("%q gives %v", exam, got)
		}
	}
	for seed := range int64(8) {
		r := generator.Request{Count: 3, Games: 2, Seed: seed, Family: []string{"exam", "all"}[seed%2]}
		if got := formsOf(t, generate(t, r)); strings.Count(got[0]+got[1], "-down") != 1 {
			t.Errorf("%+v gives %v", r, got)
		}
	}
}

func TestAClassGoesThroughTheExamsAsAWholeIfAsked(t *testing.T) {
	t.Parallel()
	met := []map[string]int{{}, {}, {}, {"two-piles": 2}, {}, {}} // one pupil has had retakes
	for _, want := range []string{form2027, form2026, form2024, form2027} {
		set := generate(t, generator.Request{Count: len(met), Met: met, Exam: generator.NextExam})
		if got := formsOf(t, set); got[0] != want {
			t.Fatalf("after %v came %v", met[0], got)
		}
		for _, pupil := range met {
			pupil[set.Variants[0].Games[0].Family]++
		}
	}
	if got := formsOf(t, generate(t, generator.Request{Count: 5, Met: met})); got[0] != form2027 {
		t.Errorf("the default gave way to %v", got)
	}
}

func TestAnExamThatCannotBeHadIsRefused(t *testing.T) {
	t.Parallel()
	for key, r := range map[string]generator.Request{
		"task.bad_value":        {Exam: "demo-2025"},
		"generate.exam_alone":   {Exam: "demo-2027", Family: "one-pile"},
		"generate.moves_misfit": {Exam: "demo-2027", Moves: "-1,/2"},
	} {
		r.Count = 2
		if _, err := generator.Generate(t.Context(), r); !errors.Is(err, msg.New(key)) {
			t.Errorf("%+v: %v", r, err)
		}
	}
}
