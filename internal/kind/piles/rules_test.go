package piles_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/kind/piles"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/rules"
)

// The property tests of the solver, the second method, the wording and the programs all draw
// on RandomTask. So a rule that it never draws would be tested nowhere.
func TestRandomTasksHaveEveryRule(t *testing.T) {
	seen := map[any]bool{}
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		g := kit.Must(rules.Compile(kit.RandomTask(r, 8)))(t)
		seen[g.NoRepeat] = true
		for _, m := range g.Moves {
			seen[m.Op] = true
		}
	}
	for op := range rules.Operations {
		if !seen[rules.Op(op)] {
			t.Errorf("no random task has operation %d", op)
		}
	}
	for _, ban := range rules.RepeatBans {
		if !seen[ban] {
			t.Errorf("no random task has no_repeat = %s", ban)
		}
	}
}

func TestEveryFindIsSolvedConfirmedAndWorded(t *testing.T) {
	for _, find := range rules.Finds {
		about := "where = 'W2'"
		if find == rules.Winner || find == rules.FirstMove {
			about = "start = '6, 19'"
		}
		g := piles.Game{Rules: kit.Game(t, "moves = '+1, *3'\nend = 'a + b >= 65'\nstart = '6, S'\n"+
			"ask.1 = { "+about+", find = '"+find+"' }")}
		s := g.Solver(solver.Light)
		key, w := kit.Must(s.Key())(t), g.Wording(msg.Russian)
		note := g.Diagnoser(key).Explain(0, []int64{19})
		texts := fmt.Sprint(w.Statement(key, true), w.BriefQuestion(0), w.Mistake(0, key[0].Values, &note))
		program := kit.Must(s.Program(key, msg.Russian))(t)
		if !kit.Must(s.Confirms(key))(t) || strings.Contains(texts, "‹") || strings.Contains(program, ", )") {
			t.Errorf("%s: key %v\n%s\n%s", find, key, texts, program)
		}
	}
}
