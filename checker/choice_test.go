package checker

import (
	"testing"

	"kucha/game"
	"kucha/internal/testing/testkit"
)

func TestAnyRightAnswerCounts(t *testing.T) {
	t.Parallel()
	const nim = "moves = '-any'\nstart = '3, 5, 7'\n"
	const doubling = "moves = '+1, *2'\nend = 'a >= 29'\nstart = 'S'\n"
	for toml, marks := range map[string]map[string]string{
		doubling + "ask.1 = { find = 'any', where = 'W2' }": {
			"7": "1", "S = 13": "1", "12": "0 wrong-layer", "7 13": "0 wrong-layer", "713": "0 wrong-layer", "": "0 blank",
		},
		doubling + "ask.1 = { find = 'any2', where = 'W1' }": {
			"15 28": "1", "1720": "1", "20, 17": "0 order", "15": "0 wrong-layer", "15 15": "0 wrong-layer",
			"14 15": "0 wrong-layer", "15 16 17": "0 wrong-layer",
		},
		nim + "ask.1.find = 'move'": {
			"2 5 7": "1", "(3; 5; 6)": "1", "5 7 3": "0 wrong-layer", "7 5 2": "0 wrong-layer", "1 5 7": "0 wrong-layer",
			"-1": "? unreadable",
		},
		nim: {"1": "1", "Петя": "1", "первый": "1", "Ваня": "0 wrong-layer", "2": "0 wrong-layer"},
		nim + "text = 'Играют Ваня и Петя, начинает Ваня.'": {"1": "1", "Ваня": "? unreadable", "Петя": "? unreadable"},
	} {
		c := New(setOf(t, testkit.Task(t, toml)), Options{})
		for typed, want := range marks {
			if got := verdict(markOne(t, c, "1", game.Cell{Text: typed})); got != want {
				t.Errorf("%s\n%q is marked %q, want %q", toml, typed, got, want)
			}
		}
	}
}
