package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"kucha/game"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

func TestRangesAsStatementsWriteThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"1..49": {
			"1..49", "1 – 49", "1<=S<=49", "1 ≤ S ≤ 49", "1 ⩽ S ⩽ 49", "0 < S < 50", "1 <= S < 50", "49 ≥ S ≥ 1",
			"50>S>0", "S >= 1 и S <= 49", "S<50, 0<S", "S > 0 and S < 50", "S ∈ [1; 49]", "[1, 49]", "(0; 50)",
			"S in [1; 50)", "от 1 до 49", "S от 1 до 49 включительно", "from 1 to 49", "1 < = S < = 49", "1 =< S =< 49",
		},
		"20..":     {"S>=20", "S ⩾ 20", "S > 19", "20 <= S", "19<S", "≥ 20", "от 20", "[20; +∞)"},
		"11..49":   {"S <= 49", "S < 50", "49 >= S", "..49", "до 49"}, // from the natural range
		"1..7":     {"S <= 7"},
		"-30..-3":  {"−30 ≤ S < −2"},
		"5..5":     {"S == 5", "5 <= S <= 5"},
		"1..10000": {"1 ≤ S ≤ 10 000"},
	} {
		for _, spelling := range spellings {
			for _, vary := range []string{"vary = '%s'", "vary.S = '%s'"} {
				g := kit.Game(t, "moves = '-1'\nend = 'a <= 10'\nstart = 'S'\n"+fmt.Sprintf(vary, spelling))
				if got := fmt.Sprint(g.Task.Vary); got != "[{S "+want+"}]" {
					t.Errorf(vary+": got %s, want %s", spelling, got, want)
				}
			}
		}
	}
}

func TestSeveralRangesInOneText(t *testing.T) {
	for text, want := range map[string]string{
		"K=2..9, 1<=S<=49":             "[{K 2..9} {S 1..49}]",
		"S ∈ [1; 49]; K ∈ (1, 9]":      "[{S 1..49} {K 2..9}]",
		"1 ≤ K, S ≤ 49":                "[{K 1..49} {S 1..49}]",
		"K >= 2, S >= 3 и K < 5, S<=9": "[{K 2..4} {S 3..9}]",
	} {
		g := kit.Game(t, "moves = '+1'\nend = 'a + b > 99'\nstart = 'K, S'\nvary = '"+text+"'\n"+
			"ask.1 = { find = 'min', where = 'W1', vary = '"+text+"' }")
		if got := fmt.Sprint(g.Task.Vary); got != want || fmt.Sprint(g.Task.Ask[0].Vary) != want {
			t.Errorf("%s: got %s and %v, want %s", text, got, g.Task.Ask[0].Vary, want)
		}
	}
}

func TestFaultyInequalities(t *testing.T) {
	for text, want := range map[string]string{
		"49 <= S <= 1": "no number meets", "5 < S < 6": "no number meets", "S < 1": "is empty",
		"1 <= S >= 49": "is not a range", "S != 5": "is not a range", "S": "is not a range", ",": "is not a range",
		"1 <= S <= 4.5": "is not a range", "1 <= 2S <= 9": "is not a range", "1 < S < K": "is not a range",
		"1 <= K <= 9": "bounds K", "S <= 99999999999999999999": "above 10^15",
	} {
		task := kit.Must(game.Parse([]byte("moves = '+1'\nend = 'a > 9'\nstart = 'S'\nvary.S = '" + text + "'")))(t)
		if _, err := rules.Compile(task); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
