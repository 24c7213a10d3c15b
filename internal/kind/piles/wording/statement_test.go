package wording_test

import (
	"fmt"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/kind/piles/wording"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

func TestWhatAStatementSaysAndLeavesOut(t *testing.T) {
	const (
		toFifty  = "\nend = 'a >= 50'\nstart = 'S'"
		excluded = "не рассматриваются"
		stuck    = "не может сделать очередной ход"
	)
	for _, test := range []struct{ task, says, omits string }{
		{"moves = '+2, *3, pass once'" + toFifty, "или, если игрок пропустит ход, по-прежнему 10 камней", "‹"},
		{"moves = '+1, +2, *2'\nno_repeat = 'own'" + toFifty, "после первого хода", stuck},
		{"moves = '+1, *2'\nlast_wins = false" + toFifty, "не более двух ходов", "2 ходов"},
		{"moves = '+4, +6, *5'\nallow = 'a % 2 == 1'" + toFifty, excluded, "нечем"},
		{"moves = '+4, +6, *5'\nallow = 'a % 2 == 1'" + toFifty, stuck, "‹"},
		{"moves = '+1, +2, *3'\nallow = 'a % 2 == 1'" + toFifty, "нечётно", excluded},
		{"moves = '+1, +2, *3'\nallow = 'a <= 60'" + toFifty, "не более 60", stuck},
		{"moves = [{ to = 'a + 1' }, { to = '2 * a' }]" + toFifty, "добавить в кучу 1 камень или увеличить", "заменить"},
		{"moves = [{ to = 'a + k', k = '1..4' }]" + toFifty, "от 1 до 4 камней", "буквой"},
		{"moves = ['+1', { to = 'a * 3', if = 'a % 2 == 1' }]" + toFifty, "в 3 раза (только если количество", "буквой"},
		{"moves = [{ to = 'a + a * a' }]" + toFifty, "заменить a на a + a²", "‹"},
		{"moves = [{ to = 'a - 3' }]\nend = 'a <= 5'\nstart = 'S'\nvary.S = '6..40'", "убрать из кучи 3 камня", "буквой"},
		{"moves = [{ to = 'a - 3' }]\nend = 'a <= 0'\nstart = 'S'\nvary.S = '1..40'", "уменьшить число a на 3", "убрать"},
		{"moves = [{ to = 'a + 1, b + 2' }]\nend = 'a + b >= 30'\nstart = '3, S'",
			"в первую кучу 1 камень и одновременно добавить во вторую кучу 2 камня", "заменить"},
	} {
		g := kit.Game(t, test.task)
		key := kit.Must(solver.New(g, solver.Light).Key())(t)
		text := fmt.Sprint(wording.New(g, wording.Voice{}, msg.Russian).Statement(key, true))
		if !strings.Contains(text, test.says) || strings.Contains(text, test.omits) {
			t.Errorf("want %q and no %q in\n%s", test.says, test.omits, text)
		}
	}
}
