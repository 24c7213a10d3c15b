package rules_test

import (
	"slices"
	"testing"

	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

func TestAVocabularyNeedsEveryWordOfAGame(t *testing.T) {
	for task, words := range map[string]rules.Vocabulary{
		"moves = '-1, /2 up, b: +3'":                       {},
		"moves = '+1'\nlast_wins = 'True'\nallow = 'True'": {},
		"moves = '+other, pass once'":                      {rules.AddOther, rules.Pass},
		"moves = 'larger: /2 exact'":                       {rules.Larger, rules.Exact},
		"moves = '+1, +2'\nno_repeat = 'Own'":              {rules.NoRepeatOwn},
		"moves = '+1'\nlast_wins = 'False'\nallow = 'a<9'": {rules.Field("LastWins"), rules.Field("Allow")},
		"moves = [{ to = 'b, a', if = 'a > b' }]":          {rules.Formula, rules.Field("To"), rules.Field("If")},
	} {
		g := kit.Game(t, "end = 'a + b >= 30'\nstart = '6, S'\nvary.S = '1..9'\n"+task)
		if !words.Covers(g) {
			t.Errorf("%v does not cover %q", words, task)
		}
		for i, word := range words {
			if slices.Delete(slices.Clone(words), i, i+1).Covers(g) {
				t.Errorf("%q is covered without %v", task, word)
			}
		}
	}
}
