package generator_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

func TestASeedGivesOneSetOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	model := kit.Published(t, "polyakov-103")[0].Task
	requests := []generator.Request{
		{Count: 34, Family: "all,lesson"}, {Count: 400, Bank: true}, {Count: 30, Models: []game.Task{model}},
	}
	for _, r := range requests {
		runtime.GOMAXPROCS(1)
		one := generate(t, r)
		runtime.GOMAXPROCS(4)
		if !reflect.DeepEqual(one, generate(t, r)) {
			t.Errorf("%+v depends on the cores", r)
		}
		if r.Seed++; generate(t, r).Code == one.Code {
			t.Errorf("%+v does not depend on the seed", r)
		}
	}
}

func TestTheExamGroupIsItsFamiliesInTurn(t *testing.T) {
	t.Parallel()
	set := generate(t, generator.Request{Count: 200, Seed: 5, Family: "exam"})
	checkSet(t, set)
	for i, v := range set.Variants {
		if v.Games[0].Family != examFamilies[i%4] {
			t.Fatalf("variant %d is %s", v.Number, v.Games[0].Family)
		}
	}
}

func TestPins(t *testing.T) {
	t.Parallel()
	for _, v := range generate(t, generator.Request{Count: 20, Moves: "+1..2, х3", Threshold: "60–120"}).Variants {
		threshold := compiled(t, v).End.Within.Lo
		if !slices.Equal(v.Games[0].Task.Moves, game.ShortMoves("+1, +2, *3")) || threshold < 60 || threshold > 120 {
			t.Errorf("not as pinned: %+v", v.Games[0].Task)
		}
	}
	for _, v := range generate(t, generator.Request{Count: 20, Amounts: "2..3", Factors: "3"}).Variants {
		for _, m := range v.Games[0].Task.Moves {
			if !slices.Contains([]string{"+2", "+3", "-2", "-3", "*3", "/3", "/3 up"}, m.Short) {
				t.Errorf("%s is out of bounds", m.Short)
			}
		}
	}
}

func tasksOf(set *game.Set) (tasks []game.Task) {
	for _, v := range set.Variants {
		tasks = append(tasks, v.Games[0].Task)
	}
	return tasks
}

func TestABankKeepsItsMixAndRisesInDifficulty(t *testing.T) {
	t.Parallel()
	r := generator.Request{Count: 240, Bank: true, Family: "one-pile:3, two-piles"}
	bank := generate(t, r)
	checkSet(t, bank)
	var levels []string
	counts, used := map[string]int{}, map[string]bool{}
	for _, v := range bank.Variants {
		levels = append(levels, v.Games[0].Difficulty)
		counts[v.Games[0].Family]++
		counts[v.Games[0].Difficulty]++
		used[compiled(t, v).Identity()] = true
	}
	want := map[string]int{"one-pile": 180, "two-piles": 60, "easy": 60, "exam": 120, "hard": 60}
	levels = slices.Compact(levels)
	if !maps.Equal(counts, want) || !slices.Equal(levels, []string{"easy", "exam", "hard"}) {
		t.Errorf("got %v in the order %v", counts, levels)
	}
	r.Exclude = tasksOf(bank)
	for _, v := range generate(t, r).Variants {
		if used[compiled(t, v).Identity()] {
			t.Fatalf("an excluded game is used: %+v", v.Games[0].Task)
		}
	}
}

func TestABankSaysHowManyGamesExist(t *testing.T) {
	t.Parallel()
	for _, thresholds := range []string{"40..99", "40..999"} {
		r := generator.Request{
			Count: 1000, Bank: true, Family: "one-pile", Difficulty: "exam", Moves: "+1,*2", Threshold: thresholds,
		}
		_, err := generator.Generate(t.Context(), r)
		var short *msg.Text
		if !errors.As(err, &short) || short.Key != "generate.bank_short" {
			t.Fatalf("got %v", err)
		}
		r.Count = short.Args[1].(int)
		checkSet(t, generate(t, r))
		r.Count++
		if _, err := generator.Generate(t.Context(), r); !errors.Is(err, short) {
			t.Errorf("one more than exist: got %v", err)
		}
	}
}

func TestRefusalsNameTheGateOrTheFlag(t *testing.T) {
	t.Parallel()
	one := generator.Request{Count: 1, Family: "one-pile", Moves: "+1,*2", Threshold: "50"}
	used := tasksOf(generate(t, one))
	for want, r := range map[string]generator.Request{
		"gate rules":                 {Count: 30, Threshold: "1"},
		"gate shape":                 {Count: 30, Moves: "+1"},
		"gate range-end":             {Count: 30, Amounts: "1000"},
		"gave 1 variant, and more":   {Count: 2, Family: "one-pile", Moves: "+1,*2", Threshold: "50"},
		"gate distinct":              {Count: 30, Family: "one-pile", Moves: "+1,*2", Threshold: "50"},
		"gate excluded":              {Count: 1, Family: "one-pile", Moves: "+1,*2", Threshold: "50", Exclude: used},
		"gate special-rule":          {Count: 1, Family: "overshoot", Moves: "+1,+2", Threshold: "70"},
		"gate readings":              {Count: 1, Family: "overshoot", Moves: "*2,*3", Threshold: "70"},
		"--variants: must be":        {Count: generator.MaxVariants + 1},
		"--count: must be":           {Bank: true},
		"did you mean two-piles?":    {Count: 1, Family: "twopiles"},
		"must be a whole number":     {Count: 1, Family: "pass:x"},
		"give --difficulty one":      {Count: 1, Difficulty: "easy,hard"},
		"--threshold: must be":       {Count: 1, Threshold: "20.."},
		"--factors: must be":         {Count: 1, Factors: "1"},
		"--amounts: too many":        {Count: 1, Amounts: "1..500"},
		"--moves: cannot read":       {Count: 1, Moves: ","},
		`do not fit "exam"`:          {Count: 1, Moves: "+1,-1"},
		`do not fit "one-pile-down"`: {Count: 1, Moves: "-any", Family: "one-pile-down"},
		"use one or the other":       {Count: 1, Moves: "+1,*2", Amounts: "1..2"},
	} {
		if _, err := generator.Generate(t.Context(), r); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCancelling(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	interrupted := generator.Request{Count: 5000, Progress: func(float64) { cancel() }}
	if _, err := generator.Generate(ctx, interrupted); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestATaskThatCannotBeConfirmedMakesNoVariant(t *testing.T) {
	t.Parallel()
	for where, key := range map[string]string{"W1 or W1000000": "generate.too_deep", "W0": "audit.none"} {
		g := kit.Game(t, "moves = '-1'\nstart = 'S'\nvary.S = '1..30000'\nask.1 = { find = 'min', where = '"+where+"' }")
		if _, _, err := generator.Exactly(g.Task, solver.Full); !errors.Is(err, msg.New(key)) {
			t.Errorf("%s: got %v, want %s", where, err, key)
		}
	}
}
