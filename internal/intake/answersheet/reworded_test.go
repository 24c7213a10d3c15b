package answersheet

import (
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/output/doc"
)

func TestTheFirstReleasesRulesReadAsTodays(t *testing.T) {
	const released = "Петя и Ваня играют в игру с одной кучей камней. Они ходят по очереди, начинает Петя. " +
		"За один ход игрок может выполнить одно из действий: * добавить в кучу 2 камня; * пропустить ход; " +
		"* увеличить количество камней в куче в 3 раза. Пропустить ход можно лишь один раз за игру: после того как " +
		"это сделал один из игроков, пропускать нельзя никому. Пропуск считается ходом. Ход разрешён, только если " +
		"после него количество камней в куче не больше 60. Например, если в куче 10 камней, то после хода в ней " +
		"может оказаться 12 или 30 камней. Игра заканчивается, как только количество камней в куче становится " +
		"не меньше 43, а также если очередному игроку нечем ходить. Игрок, сделавший последний ход, проигрывает. " +
		"Считаются только действительно сделанные ходы: если игрок проиграл своим ходом, победителю лишний ход " +
		"не засчитывается. В начале игры в куче S камней, 1 ≤ S ≤ 42. Выигрышная стратегия — это способ игры, " +
		"который приводит игрока к победе, как бы ни ходил соперник."
	for lastWins, same := range map[string]bool{"false": true, "true": false} {
		task := kit.Game(t, "moves = '+2, pass once, *3'\nend = 'a >= 43'\nallow = 'a <= 60'\nstart = 'S'\n"+
			"last_wins = "+lastWins).Task
		told := kit.Must(kinds.Open(task))(t).Wording(msg.Russian).Statement(kit.Key(t, task), true)
		var today []string
		for _, block := range told.Rules {
			switch b := block.(type) {
			case doc.Paragraph:
				today = append(today, b.Text)
			case doc.List:
				today = append(today, b...)
			}
		}
		words := func(text string) []string { return plaintext.Words(inAnyWording(text)) }
		if got, want := words(strings.Join(today, " ")), words(released); slices.Equal(got, want) != same {
			t.Errorf("last_wins = %s:\n%v\n%v", lastWins, got, want)
		}
	}
}
