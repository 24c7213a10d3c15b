package generator_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/kind/piles/example"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
)

var (
	examFamilies    = familiesWith(func(f *kind.Family) bool { return f.Group.Name == "exam" })
	specialFamilies = familiesWith(func(f *kind.Family) bool { return f.Special })
	lessonFamilies  = familiesWith(func(f *kind.Family) bool { return f.Group.Name == "lesson" })
)

func familiesWith(property func(*kind.Family) bool) (names []string) {
	for _, f := range kinds.Families() {
		if property(f) {
			names = append(names, f.Name)
		}
	}
	return names
}

func generate(t *testing.T, r generator.Request) *game.Set {
	t.Helper()
	set := kit.Must(generator.Generate(t.Context(), r))(t)
	if len(set.Variants) != r.Count {
		t.Fatalf("got %d variants, want %d", len(set.Variants), r.Count)
	}
	return set
}

func compiled(t *testing.T, v game.Variant) *rules.Game {
	t.Helper()
	return kit.Must(rules.Compile(v.Games[0].Task))(t)
}

func sharesValue(a, b []int64) bool {
	return slices.ContainsFunc(a, func(n int64) bool { return slices.Contains(b, n) })
}

// checkSet checks the gates that concern a set as a whole.
func checkSet(t *testing.T, set *game.Set) {
	t.Helper()
	games, keys := map[string]bool{}, map[string]bool{}
	for i, v := range set.Variants {
		identity, key := kit.Must(kinds.Open(v.Games[0].Task))(t).Identity(), fmt.Sprint(v.Games[0].Answers)
		if v.Number != i+1 || games[identity] || keys[key] && len(set.Variants) <= 200 {
			t.Fatalf("variant %d, in place %d, repeats a game or a key: %+v", v.Number, i+1, v)
		}
		games[identity], keys[key] = true, true
		if i == 0 {
			continue
		}
		for n, a := range v.Games[0].Answers {
			if kit.Must(kinds.Open(v.Games[0].Task))(t).Form(n).Choice {
				continue
			}
			before, _ := set.Variants[i-1].Games[0].Answers.Of(a.Label)
			if slices.Equal(before, a.Values) || max(len(before), len(a.Values)) <= 2 && sharesValue(before, a.Values) {
				t.Fatalf("variants %d and %d share an answer to %s", i, i+1, a.Label)
			}
		}
	}
}

// checkExamShape checks the gates that concern one variant of tasks 19 to 21.
func checkExamShape(t *testing.T, v game.Variant) {
	t.Helper()
	g := compiled(t, v)
	shown, ok := example.For(g, v.Games[0].Answers)
	if !ok {
		t.Fatalf("no example for %+v", v)
	}
	for i, f := range kit.Must(solver.New(g, solver.Light).Audit())(t) {
		cells := []int{1, 2, 1}[i]
		if f.IllPosed != nil || len(f.Values) != cells || cells == 2 && f.Values[0] >= f.Values[1] {
			t.Fatalf("the wrong shape (%v): %+v", f.IllPosed, v)
		}
		if over := g.Starts.Ranges[0]; f.Question.Find != rules.Count && sharesValue(f.Values, []int64{over.Lo, over.Hi}) {
			t.Fatalf("an answer is the end of the range: %+v", v)
		}
		for _, p := range append(shown.To, shown.From) {
			if sharesValue(p[:g.Piles], f.Values) {
				t.Fatalf("the example %v gives an answer away: %+v", shown, v)
			}
		}
	}
}

// plainTask takes the family's rule out by editing the task's text, apart from how the generator does it.
func plainTask(v game.Variant) game.Task {
	task := v.Games[0].Task
	task.LastWins, task.Allow, task.NoRepeat, task.End = "", "", "", strings.ReplaceAll(task.End, "*", "+")
	task.Moves = nil
	for _, m := range v.Games[0].Task.Moves {
		short := strings.NewReplacer("larger: ", "", "smaller: ", "", "+other", "*2", "pass once", "").Replace(m.Short)
		if v.Games[0].Family == "three-piles" {
			short = "a: " + short + ", c: " + short
		}
		task.Moves = append(task.Moves, game.ShortMoves(short)...)
	}
	return task
}

func TestExamFamiliesYield2500(t *testing.T) {
	t.Parallel()
	for _, family := range examFamilies {
		t.Run(family, func(t *testing.T) {
			set := generate(t, generator.Request{Count: 2500, Seed: 1, Family: family})
			checkSet(t, set)
			for _, v := range set.Variants {
				checkExamShape(t, v)
				ranged := slices.ContainsFunc(compiled(t, v).Moves, func(m *rules.Move) bool { return !m.Fixed() })
				if ranged || v.Games[0].Task.Vary[0].Name != "S" || v.Games[0].Family != family || v.Games[0].Difficulty != "exam" {
					t.Fatalf("not as the exam has it: %+v", v)
				}
			}
		})
	}
}

func TestSpecialFamiliesYield200InWhichTheRuleMatters(t *testing.T) {
	t.Parallel()
	for _, family := range specialFamilies {
		t.Run(family, func(t *testing.T) {
			set := generate(t, generator.Request{Count: 200, Seed: 2, Family: family, Bank: true, Difficulty: "exam"})
			checkSet(t, set)
			finds := map[string]bool{}
			for _, v := range set.Variants {
				checkExamShape(t, v)
				if kit.Key(t, plainTask(v)).Equal(v.Games[0].Answers) {
					t.Fatalf("the special rule changes nothing: %+v", v)
				}
				g := compiled(t, v)
				if g.ForfeitRank = rules.W(1); family == "overshoot" && !kit.Must(minimax.Key(g))(t).Equal(v.Games[0].Answers) {
					t.Fatalf("the readings differ: %+v", v)
				}
				for _, q := range v.Games[0].Task.Ask {
					finds[q.Find] = true
				}
			}
			if !finds[rules.Max] || !finds[rules.MinMax] || !finds[rules.Count] {
				t.Errorf("the questions are not varied: %v", finds)
			}
		})
	}
}

func TestLessonFamiliesServeAClass(t *testing.T) {
	t.Parallel()
	for _, family := range lessonFamilies {
		set := generate(t, generator.Request{Count: 30, Seed: 3, Family: family})
		checkSet(t, set)
		for _, v := range set.Variants {
			if len(v.Games[0].Answers) != 3 || len(v.Games[0].Answers[0].Values) == 0 || len(v.Games[0].Answers[2].Values) == 0 {
				t.Errorf("a question has no answer: %+v", v)
			}
		}
	}
}

func TestLevelsDifferInTheirNumbers(t *testing.T) {
	t.Parallel()
	var largest int64
	for _, level := range []string{"easy", "exam", "hard"} {
		all := generate(t, generator.Request{Count: 28, Seed: 4, Family: "all", Difficulty: level})
		checkSet(t, all)
		for _, v := range all.Variants {
			if checkExamShape(t, v); v.Games[0].Difficulty != level {
				t.Errorf("%s in a set of level %s", v.Games[0].Difficulty, level)
			}
		}
		var thresholds []int64
		for _, v := range generate(t, generator.Request{Count: 30, Seed: 4, Family: "one-pile", Difficulty: level}).Variants {
			thresholds = append(thresholds, compiled(t, v).End.Within.Lo)
		}
		if slices.Min(thresholds) <= largest {
			t.Errorf("%s has the threshold %d, and the level below it %d", level, slices.Min(thresholds), largest)
		}
		largest = slices.Max(thresholds)
	}
}
