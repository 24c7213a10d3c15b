package report_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
)

// Each example's game is solved, and the example must give that answer in both languages.
func TestBoardExamples(t *testing.T) {
	ask := func(moves, end, start, find, where string) game.Task {
		return gameOf(moves, end, start, asking("1", find, where))
	}
	overshoot := ask("+1,*2", "a>=21", "S", "all", "W1")
	overshoot.LastWins = "a<=24"
	for _, test := range []struct {
		key  string
		task game.Task
		want string
	}{
		{"board.order", ask("+1,*2", "a>=21", "S", "all", "W2"), "5 9"},
		{"board.any-vs-every", ask("+1,*2", "a>=21", "S", "min", "blunder"), "6"},
		{"board.any-vs-every", ask("+1,*2", "a>=21", "S", "all", "L1"), "10"},
		{"board.threshold", ask("+1,*2", "a>=20", "S", "all", "L1"), "9"},
		{"board.threshold", ask("+1,*2", "a>20", "S", "all", "L1"), "10"},
		{"board.rounding", ask("-1,/2", "a<=5", "S", "max", "W1"), "11"},
		{"board.rounding", ask("-1,/2 up", "a<=5", "S", "max", "W1"), "10"},
		{"board.too-early", ask("-1,/2", "a<=5", "S", "min2", "W2"), "13 24"},
		{"board.not-extreme", ask("+1,*2", "a>=21", "S", "min", "blunder"), "6"},
		{"board.missed-move", ask("+1,+3,*2", "a>=21", "S", "all", "W2"), "5 7 9"},
		{"board.any-left", ask("+1,*2", "a>=21", "S", "all", "W2"), "5 9"},
		{"board.one-pile", ask("+1,*2", "a+b>=17", "4,S", "min", "blunder"), "1"},
		{"board.one-pile", ask("b:+1,b:*2", "a+b>=17", "4,S", "min", "blunder"), "4"},
		{"board.swapped", ask("+1,*2", "a>=21", "S", "all", "L2"), "8"},
		{"board.not-sum", ask("+1,*2", "a+b>=15", "3,S", "min", "W1"), "6"},
		{"board.old-pile", ask("+1,*2", "a+b>=25", "3,S", "min", "W1"), "11"},
		{"board.old-pile", ask("+1,*2", "a+b>=25", "7,S", "min", "W1"), "9"},
		{"board.both-piles", ask("+1,*2", "a+b>=15", "3,S", "min", "W1"), "6"},
		{"board.both-piles", ask("both:+1,both:*2", "a+b>=15", "3,S", "min", "W1"), "5"},
		{"board.wrong-letter", ask("+1,*2", "a+b>=15", "3,S", "min", "W1"), "6"},
		{"board.missed-rule", overshoot, "11 12 20"},
		{"board.exact-move", ask("+1,*2", "a>=21", "S", "all", "L2"), "8"},
		{"board.short-range", ask("-1,/2", "a<=5", "S", "all", "W2"), "13 24 25"},
		{"board.finished-start", ask("-1,/2", "a<=5", "S", "all", "L1"), "12"},
	} {
		if got := msg.Join(kit.Key(t, test.task)[0].Values, " "); got != test.want {
			t.Errorf("%s: the answer is %s, not %s", test.key, got, test.want)
		}
		for _, lang := range msg.Languages {
			numbers := regexp.MustCompile(`\d+`).FindAllString(lang.T(test.key), -1)
			if slices.ContainsFunc(strings.Fields(test.want), func(n string) bool { return !slices.Contains(numbers, n) }) {
				t.Errorf("%s lacks %s: %s", test.key, test.want, lang.T(test.key))
			}
		}
	}
}
