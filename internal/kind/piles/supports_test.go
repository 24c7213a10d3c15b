package piles_test

import (
	"errors"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles"
	"kucha/internal/kind/piles/derive"
	"kucha/internal/kind/piles/python"
	"kucha/internal/kind/piles/spreadsheet"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// novelties each give a game something that no task can have today, as a new rule would.
// The parts of a compiled game are shared, so each is copied before it is changed.
var novelties = map[string]func(g *rules.Game){
	"key":       func(g *rules.Game) { g.Task.Options = []game.Option{{Name: "tax", Value: "1"}} },
	"ban":       func(g *rules.Game) { g.NoRepeat = "ever" },
	"operation": func(g *rules.Game) { g.Moves[0] = new(*g.Moves[0]); g.Moves[0].Op = 99 },
	"selector":  func(g *rules.Game) { g.Moves[0] = new(*g.Moves[0]); g.Moves[0].Which = 99 },
	"rounding":  func(g *rules.Game) { g.Moves[0] = new(*g.Moves[0]); g.Moves[0].Rounding = 99 },
	"find":      func(g *rules.Game) { g.Questions[1].Find = "median" },
	"condition": func(g *rules.Game) { g.Questions[1].Cond = rules.Join(rules.Not, rules.Join(99)) },
	"function": func(g *rules.Game) {
		g.End = &rules.Test{Formula: &formula.Formula{Expr: formula.Apply("gcd", g.End.Expr)}}
	},
}

func TestEveryReaderRefusesWhatItDoesNotKnow(t *testing.T) {
	const task = "moves = '+1, *3'\nend = 'a + b >= 65'\nstart = '6, S'"
	key := kit.Key(t, kit.Task(t, task))
	words := piles.Game{Rules: kit.Game(t, task)}.Wording(msg.English)
	refusals := map[string]func(g *rules.Game) bool{
		"program": func(g *rules.Game) bool {
			_, err := python.Program(solver.New(g, solver.Light), key, msg.English)
			return errors.Is(err, msg.New("python.unknown_rule"))
		},
		"workbook": func(g *rules.Game) bool {
			_, err := spreadsheet.Build(g, key, words, msg.English)
			return err != nil && !spreadsheet.Possible(g, key)
		},
		"derivation": func(g *rules.Game) bool { return derive.Of(g) == nil },
		"slips": func(g *rules.Game) bool {
			return slips.Of(g) == nil && slips.All(g) == nil && slips.StoppedAt(g, 30) == nil
		},
	}
	for reader, refuses := range refusals {
		if refuses(kit.Game(t, task)) {
			t.Errorf("%s: the exam's own game is refused", reader)
		}
		for novelty, add := range novelties {
			g := kit.Game(t, task)
			add(g)
			if !refuses(g) {
				t.Errorf("%s: a game with an unknown %s is accepted", reader, novelty)
			}
		}
	}
}
