package report_test

import (
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/testing/testkit"
	"kucha/templates/report"
)

func TestNotesInWords(t *testing.T) {
	set := &game.Set{}
	for i, task := range []game.Task{
		{Moves: game.ShortMoves("+1,*3"), End: "a+b>=65", Start: "6,S"},
		{Moves: game.ShortMoves("-3,-5,/4"), End: "a<=30", Start: "S"},
		{Moves: game.ShortMoves("+1,+4,*2"), End: "a>=53", Start: "S"},
		testkit.Task(t, testkit.Rook),
		{
			Moves: game.ShortMoves("+1,*3"), End: "a+b>=65", Start: "6,S",
			Ask: []game.Question{{Label: "20", Find: "count", Where: "W2"}},
		},
	} {
		key := testkit.Key(t, task)
		set.Variants = append(set.Variants, game.Variant{Number: i + 1, Games: []game.Game{{Task: task, Answers: key}}})
	}
	c := checker.New(set, checker.Options{})
	for _, test := range []struct {
		variant            int
		label, typed, want string
	}{
		{1, "20", "19 10", "в порядке возрастания"},
		{1, "19", "12", "Значение 12 подходит, но оно не наименьшее."},
		{1, "19", "2", "При S = 2 ни один ход Пети не позволяет Ване выиграть первым ходом."},
		{1, "21", "10", "При S = 10 Петя выигрывает за 2 хода, начав так: (6, 10) → (18, 10)."},
		{1, "20", "18 19", "При S = 18 Ваня выигрывает за 2 хода"},
		{1, "20", "10", "нужно 2 значения, а указано 1"},
		{1, "21", "900", "Значение 900 не входит"},
		{1, "21", "не знаю", "«не знаю»: в ответе нет чисел"},
		{2, "19", "120", "«количество камней в куче не более 30» взять «количество камней в куче меньше 30»"},
		{2, "19", "121", "при делении на 4 округлять вверх"},
		{2, "21", "124", "победа достигается раньше"},
		{3, "19", "14", "после неудачного хода Пети"},
		{3, "20", "13 25", "не учесть ход «+4»"},
		{5, "20", "77", "значения S: 10, 19. Всего их 2."},
		{4, "2", "c1", "получится позиция c1, и соперник выиграет, ответив c1 → a1"},
	} {
		answers := map[string]game.Cell{test.label: {Text: test.typed}}
		result := testkit.Must(c.Mark(checker.Paper{Variant: test.variant, Answers: answers}))(t)
		notes := map[msg.Lang]string{}
		for _, lang := range []msg.Lang{msg.Russian, msg.English} {
			for _, text := range testkit.Must(report.MarkTexts(set, &result, lang))(t) {
				notes[lang] += text.Note
			}
		}
		russian, english := notes[msg.Russian], notes[msg.English]
		if !strings.Contains(russian, test.want) || english == russian || strings.ContainsAny(english, "‹{") {
			t.Errorf("%q: got %q, want %q", test.typed, notes, test.want)
		}
	}
}
