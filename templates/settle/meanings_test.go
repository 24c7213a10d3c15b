package settle

import (
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
)

func TestEveryClaimIsReadAsItIsNamed(t *testing.T) {
	t.Parallel()
	const rules = "Два игрока, X и Y, играют в игру. Первый ход делает X. За один ход игрок может добавить в кучу " +
		"один камень или увеличить количество камней в куче в два раза. Игра завершается, когда количество камней " +
		"в куче становится не менее 29. В начальный момент в куче было S камней, 1 ≤ S ≤ 28. "
	wheres := map[string]string{
		"not_W1": "not W1", "W1_W2": "W1 or W2", "L1_L2": "L1 or L2",
		"W1_one_way": "W1 and moves(L0) == 1", "W1_two_ways": "W1 and moves(L0) == 2",
		"W2_one_way": "W2 and moves(L1) == 1", "W2_two_ways": "W2 and moves(L1) == 2",
	}
	for _, names := range []*strings.Replacer{
		strings.NewReplacer("X", "Петя", "Y", "Ваня"), strings.NewReplacer("X", "Полина", "Y", "Вера"),
	} {
		text := names.Replace(rules)
		statements, _ := reader.Read(text)
		g := guesser{statement: statements[0], first: beginner(statements[0])}
		for _, key := range append(claims[:len(claims):len(claims)], countedClaims...) {
			want := strings.TrimPrefix(key, "means.")
			if where, spelt := wheres[want]; spelt {
				want = where
			}
			question := "Найдите минимальное значение S, при котором " + g.claim(key)(msg.Russian) + "."
			read, _ := reader.Read(text + question)
			if s := read[0]; !s.Whole() || s.Task.Ask[0].Where != want {
				t.Errorf("%s: unread %d, %v, %v", question, len(s.Unread), s.Problems, kind.Bare(s.Task).Ask)
			}
		}
	}
}
