package generator_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

// guesses names the ways in which a variant's answers can be had without solving.
func guesses(t *testing.T, v game.Variant) map[string]bool {
	t.Helper()
	g := compiled(t, v)
	reached := map[int64]bool{}
	amounts := slices.DeleteFunc(slices.Clone(g.Moves), func(m *rules.Move) bool {
		return m.Op != rules.Add && m.Op != rules.Take
	})
	first, pair, last := v.Games[0].Answers[0].Values[0], v.Games[0].Answers[1].Values, v.Games[0].Answers[2].Values[0]
	for _, one := range amounts {
		for _, another := range amounts {
			for _, stones := range []int64{one.Amount.Lo, one.Amount.Lo + another.Amount.Lo} {
				reached[first+stones], reached[first-stones] = true, true
			}
		}
	}
	return map[string]bool{
		"a consecutive pair":      pair[1] == pair[0]+1,
		"the pair's first number": reached[pair[0]],
		"the pair's last number":  reached[pair[1]],
		"answer 21":               reached[last],
		"19 less one":             pair[0] == first-1,
		"19 again in 20":          slices.Contains(pair, first),
		"19 at the range's start": first <= g.Starts.Ranges[0].Lo+4,
	}
}

func checkUnguessable(t *testing.T, variants []game.Variant) {
	t.Helper()
	works, offsets := map[string]int{}, map[[3]int64]int{}
	for _, v := range variants {
		for guess, right := range guesses(t, v) {
			if right {
				works[guess]++
			}
		}
		first, pair := v.Games[0].Answers[0].Values[0], v.Games[0].Answers[1].Values
		offsets[[3]int64{pair[0] - first, pair[1] - first, v.Games[0].Answers[2].Values[0] - first}]++
	}
	for guess, n := range works {
		if 2*n > len(variants) {
			t.Errorf("%s: %d of %d", guess, n, len(variants))
		}
	}
	if n := slices.Max(slices.Collect(maps.Values(offsets))); n > max(1, len(variants)/10) {
		t.Errorf("one set of offsets from answer 19 gives %d keys of %d", n, len(variants))
	}
}

// checkExamsOwnForms wants a quarter of the variants to be asked just as the exam asks.
func checkExamsOwnForms(t *testing.T, variants []game.Variant) {
	t.Helper()
	usual := 0
	for _, v := range variants {
		if q := v.Games[0].Task.Ask; q[0].Find == rules.Min && q[1].Find == rules.Min2 && q[2].Find == rules.Min {
			usual++
		}
	}
	if 4*usual < len(variants) {
		t.Errorf("only %d of %d have the exam's own questions", usual, len(variants))
	}
}

func TestNoShortcutPaysInAnExamFamily(t *testing.T) {
	t.Parallel()
	var requests []generator.Request
	for _, family := range append([]string{"exam"}, examFamilies...) {
		for _, level := range kind.LevelNames {
			requests = append(requests, generator.Request{Count: 100, Family: family, Difficulty: level, Bank: true})
			if level != "easy" || family == "exam" { // in one form of question, easy games are too few to choose from
				requests = append(requests, generator.Request{Count: 30, Family: family, Difficulty: level})
			}
		}
		requests = append(requests, generator.Request{Count: 600, Family: family, Bank: true})
	}
	for i, r := range requests {
		t.Run(fmt.Sprint(r.Family, " ", r.Difficulty, " ", r.Count), func(t *testing.T) {
			r.Seed, r.Warn = int64(i), func(warning error) {
				if errors.Is(warning, msg.New("generate.guessable")) {
					t.Error(warning)
				}
			}
			set := generate(t, r)
			checkUnguessable(t, set.Variants)
			if r.Bank || r.Family == "exam" {
				checkExamsOwnForms(t, set.Variants)
			}
			families := map[string][]game.Variant{}
			for _, v := range set.Variants {
				families[v.Games[0].Family] = append(families[v.Games[0].Family], v)
			}
			for _, variants := range families {
				checkUnguessable(t, variants)
			}
		})
	}
}

func TestPinsThatLeaveOnlyGuessableKeysAreObeyedWithAWarning(t *testing.T) {
	t.Parallel()
	var warning error
	generate(t, generator.Request{
		Count: 30, Family: "two-piles", Moves: "+4,*2", Warn: func(w error) { warning = w },
	})
	if !errors.Is(warning, msg.New("generate.guessable")) {
		t.Errorf("got the warning %v", warning)
	}
}

func TestACountIsNeitherSmallNorAlwaysTheSame(t *testing.T) {
	t.Parallel()
	for _, family := range []string{"no-repeat", "no-repeat-own", "misere"} {
		counts, asked := map[int64]int{}, 0
		for _, v := range generate(t, generator.Request{Count: 300, Seed: 2, Family: family, Bank: true}).Variants {
			for i, q := range v.Games[0].Task.Ask {
				if q.Find == rules.Count {
					counts[v.Games[0].Answers[i].Values[0]]++
					asked++
				}
			}
		}
		if asked < 5 || counts[1]+counts[2]+counts[3] > 0 || 2*slices.Max(slices.Collect(maps.Values(counts))) > asked {
			t.Errorf("%s: the counts are %v", family, counts)
		}
	}
}

func TestAClassHasOneDepth(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ family, level, want string }{
		{"no-repeat", "exam", "L2"}, {"all", "exam", "L2"}, {"all", "hard", "L2"}, {"misere,pass", "hard", "W3"},
	} {
		r := generator.Request{Count: 60, Seed: 2, Family: test.family, Difficulty: test.level}
		for _, v := range generate(t, r).Variants {
			if v.Games[0].Task.Ask[2].Where != test.want {
				t.Fatalf("%+v: variant %d asks %+v", test, v.Number, v.Games[0].Task.Ask)
			}
		}
	}
}

func TestEveryFamilyFillsAClassAtEveryLevel(t *testing.T) {
	t.Parallel()
	for i, f := range kinds.Families() {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			for _, level := range kind.LevelNames {
				r := generator.Request{Count: 30, Seed: int64(i), Family: f.Name, Difficulty: level}
				r.Warn = func(warning error) {
					if level != "easy" || !errors.Is(warning, msg.New("generate.guessable")) {
						t.Errorf("%s: %v", level, warning)
					}
				}
				for _, v := range generate(t, r).Variants {
					checkOneReadingOfABlunder(t, v)
				}
			}
		})
	}
}

func checkOneReadingOfABlunder(t *testing.T, v game.Variant) {
	t.Helper()
	if v.Games[0].Task.Game != "" || v.Games[0].Task.Ask[0].Where != "blunder" {
		return
	}
	task := v.Games[0].Task
	task.Ask = []game.Question{{Label: "19", Find: task.Ask[0].Find, Where: "blunder and not W1"}}
	if other := kit.Key(t, task); !other.Equal(v.Games[0].Answers[:1]) {
		t.Errorf("the other reading gives %v: %+v", other, v)
	}
}

func TestEveryStartHasAMoveAndEveryMoveAStart(t *testing.T) {
	t.Parallel()
	r := generator.Request{Count: 300, Seed: 1, Family: "restricted", Difficulty: "hard"}
	for _, v := range generate(t, r).Variants {
		g, legal := compiled(t, v), map[int]bool{}
		for s := g.Starts.Ranges[0].Lo; s <= g.Starts.Ranges[0].Hi; s++ {
			plies := kit.Must(rules.LegalMoves(g, rules.Pos{Piles: rules.Piles{s}}, rules.PositionMeter()))(t)
			if len(plies) == 0 {
				t.Fatalf("no move from %d: %+v", s, v.Games[0].Task)
			}
			for _, ply := range plies {
				legal[ply.Step] = true
			}
		}
		if len(legal) != len(g.Moves) {
			t.Fatalf("a move is never legal: %+v", v.Games[0].Task)
		}
	}
}
