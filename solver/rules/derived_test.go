package rules_test

import (
	"fmt"
	"testing"

	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

func TestNeverStuckIsPromisedOnlyWhereItHolds(t *testing.T) {
	const odd = "{ to = 'a + 1, b', if = 'b % 2 == 1' }"
	for source, want := range map[string]bool{
		"moves = '+1'":                         true,
		"moves = '+1'; allow = 'a + b < 9'":    false,
		"moves = '+1'; no_repeat = 'own'":      false,
		"moves = '+1, +2'; no_repeat = 'own'":  true,
		"moves = '-6'; end = 'a + b <= 10'":    true,
		"moves = '-7'; end = 'a + b <= 10'":    false,
		"moves = 'a: -1'; end = 'a + b <= 10'": false,

		"moves = [" + odd + ", { to = 'a + 2, b', if = 'b % 2 == 0' }]":             true,
		"moves = [" + odd + ", { to = 'a + k, b', if = 'b % 2 == 0', k = '1..a' }]": false,
		"moves = [{ to = 'a + 2, b', if = 'b % 2 == 0' }]":                          false,
	} {
		g := kit.Game(t, lines(source+"; start = '1, S'; vary.S = '1..20'"))
		if g.NeverStuck != want {
			t.Errorf("%s: got %v", source, g.NeverStuck)
		}
	}
}

func TestALinearisedConditionAgreesWithItsFormula(t *testing.T) {
	for _, shape := range []string{"a + b %s 7", "7 %s a + b", "b %s 7", "a + a + b %s 7", "a - b %s 2", "a + 1 %s 7"} {
		for _, sign := range []string{"<", "<=", "==", "!=", ">=", ">"} {
			source := fmt.Sprintf(shape, sign)
			end := kit.Game(t, lines("moves = '+1'; start = '1, S'; vary.S = '1..9'; end = '"+source+"'")).End
			for n := range int64(100) {
				p := rules.Piles{n / 10, n % 10}
				if got := end.Of(&p); got != (end.Eval(p.Env()) != 0) {
					t.Errorf("%s at %v: got %v", source, p, got)
					break
				}
			}
		}
	}
}
