package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"kucha/game"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

// lines lets a task file stand on one line of a table.
func lines(task string) string { return strings.ReplaceAll(task, "; ", "\n") }

func TestNaturalRanges(t *testing.T) {
	for task, want := range map[string]string{
		"moves = '+1'; end = 'a + b >= 65'; start = '6, S'":   "[{S 1..58}]",
		"moves = '+1'; end = 'a * b > 100'; start = '7, S'":   "[{S 1..14}]",
		"moves = '+1'; end = 'a >= 5000000000'; start = 'S'":  "[{S 1..4999999999}]",
		"moves = '-5, /3'; end = 'a <= 0'; start = 'S'":       "[{S 1..}]",
		"moves = '-1'; end = 'a == 0'; start = 'S'":           "[{S 1..}]",
		"moves = '-1'; end = 'a + b <= 5'; start = '10, S'":   "[{S 1..}]",
		"moves = '+1'; end = 'a == 26'; start = 'S'":          "[{S 1..25}]",
		"moves = '-1'; end = 'a + b <= 20'; start = '10, S'":  "[{S 11..}]",
		"moves = '+1'; end = 'a + b >= 30'; start = 'S, 2*K'": "[{S 1..27} {K 1..14}]",
	} {
		if got := fmt.Sprint(kit.Game(t, lines(task)).Task.Vary); got != want {
			t.Errorf("%s: got %s, want %s", task, got, want)
		}
	}
}

func TestAQuestionsOwnStartHasItsOwnNaturalRange(t *testing.T) {
	const question = "ask.1 = { find = 'max', where = 'W1', start = '2, S' }"
	g := kit.Game(t, lines("moves = '+1'; end = 'a + b >= 65'; start = '6, S'; "+question))
	saved := kit.Must(rules.Compile(g.Task))(t)
	before, after := g.Questions[0].Starts.Ranges, saved.Questions[0].Starts.Ranges
	if before[0].Hi != 62 || after[0].Hi != 62 {
		t.Errorf("S runs over %v, and %v once saved; want 1..62", before, after)
	}
}

func TestFaultsNameThePlaceAndTheCure(t *testing.T) {
	const sound = "moves = '+1'; end = 'a > 9'; start = 'S'; "
	for task, want := range map[string]string{
		"start = 'S'":                        "moves: is missing",
		"moves = '+1'":                       "start: is missing",
		"moves = '+1'; start = '1, 2, 3, S'": "start: there can be at most 3 piles",
		"moves = '+1'; start = '5'; ask.1.find = 'min'":                 "start: the start has no unknown",
		"moves = '+1'; start = 'S'; end = 'prime(a)'":                   "vary: the range of S does not follow",
		"moves = '+1'; start = 'S'; end = 'b > 9'":                      "end: unknown name b",
		"moves = '+1, 2'; start = 'S'":                                  "moves[2]: cannot read",
		"moves = '+1'; start = 'a'; vary.a = '1..5'":                    "vary.a: the name a is taken",
		"start = 'S'; moves = '" + strings.Repeat("+1,", 51) + "'":      "moves: there are more than 50",
		sound + "vary = { S = '1..5', K = '1..5' }":                     "vary.K: this unknown is not in the start",
		sound + "no_repeat = 'oponent'":                                 "did you mean opponent?",
		sound + "ask.1 = { where = 'W1' }":                              "ask.1.find: is missing",
		sound + "ask.1 = { find = 'min' }":                              "ask.1.where: is missing",
		sound + "ask.1 = { find = 'min', where = 'W1 + 1' }":            "uses a layer as a number",
		sound + "ask.1 = { find = 'min', where = 'W1000001' }":          "deeper than 1000000",
		sound + "ask.1 = { find = 'min', where = 'W', start = '1, S' }": "ask.1.start: this has 2 formulas",

		sound + "ask.1 = { find = 'min', where = 'blundr' }": "ask.1.where: unknown name blundr; did you mean blunder?",
	} {
		parsed := kit.Must(game.Parse([]byte(lines(task))))(t)
		if _, err := rules.Compile(parsed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", task, err, want)
		}
	}
}

func TestIdentityIgnoresSpellingOnly(t *testing.T) {
	identity := func(task string) string { return kit.Game(t, lines(task)).Identity() }
	model := identity("moves = '+1, +2, *2'; end = 'a + b >= 65'; start = '6, S'")
	for task, same := range map[string]bool{
		"moves = 'x2, +1..2'; end = '64 < b + a'; start = '6, K'; vary.K = '3..9'":        true,
		"moves = '+1, +2, *3'; end = 'a + b >= 65'; start = '6, S'":                       false,
		"moves = '+1, +2, *2'; end = 'a + b > 65'; start = '6, S'":                        false,
		"moves = '+1, +2, *2'; end = 'a + b >= 65'; start = '7, S'":                       false,
		"moves = '+1, +2, *2'; end = 'a + b >= 65'; start = '6, S'; last_wins = false":    false,
		"moves = '+1, +2, *2'; end = 'a + b >= 65'; start = '6, S'; no_repeat = 'own'":    false,
		"moves = '+1, +2, *2'; end = 'a + b >= 65'; start = '6, S'; allow = 'a + b < 80'": false,
	} {
		if (identity(task) == model) != same {
			t.Errorf("%s: same game is %v", task, !same)
		}
	}
}
