package reader_test

import (
	"fmt"
	"strings"
	"testing"

	"kucha/internal/intake/reader"
	kit "kucha/internal/testing/testkit"
)

const (
	shortRules = "Петя и Ваня играют в игру. За ход можно добавить в кучу 2 камня или удвоить её.\n" +
		"Игра кончается, когда в куче не менее 50 камней.\nВначале в куче S камней.\n"
	firstAsked  = "19. Найдите наименьшее S, при котором Петя выигрывает первым ходом.\nОтвет: ____\n"
	secondAsked = "20. Найдите наибольшее S, при котором Петя выигрывает первым ходом.\nОтвет: ____\n"
)

func TestWhatFollowsAnAnswerIsNotLost(t *testing.T) {
	t.Parallel()
	const clean, noted, refused = "clean", "noted", "refused"
	for _, test := range []struct{ between, after, want string }{
		{"", "", clean},
		{"Подборка для 11 А\n", "Удачи!\n", clean},
		{"Дальше вместо 50 берём 60.\n", "", refused},
		{"Отныне граница поднимается до 60.\n", "", refused},
		{"", "Опечатка: не 2, а 3.\n", refused},
		{"", "Граница поднимается до 60.\n", noted},
		{"", "Вариант 2\nИгра та же, граница 60.\n", noted},
		{"", "Задача 2\nДвое называют города. Кто собьётся, тот проиграл.\n", noted},
		{"", "Задание 22\nПроцесс выполняется 5 секунд.\n", clean},
		{"", "22. Даны процессы и их связи. Определите время работы.\n", clean},
	} {
		s := kit.Must(reader.Read(shortRules + firstAsked + test.between + secondAsked + test.after))(t)[0]
		got := clean
		if !s.Whole() {
			got = refused
		} else if len(s.Notes) > 0 {
			got = noted
		}
		if got != test.want {
			t.Errorf("%q, %q: %s, want %s", test.between, test.after, got, test.want)
		}
	}
}

func TestOnlyTitlesThatRunOverThePagesAreDropped(t *testing.T) {
	t.Parallel()
	lines := strings.SplitAfterN(shortRules, "\n", 2)
	for footer, dropped := range map[string]bool{
		"Гимназия у реки\nОрлова А. Б., лист %d\n":   true,
		"Орлова А. Б.\nКопировать нельзя. Стр. %d\n": true,
		"Орлова А. Б., лист %d7\n":                   false,
		"Удваивать по средам нельзя, лист %d\n":      false,
	} {
		var text string
		for i, page := range []string{lines[0], lines[1], firstAsked} {
			text += page + fmt.Sprintf(footer, i+1) + "\f"
		}
		if s := kit.Must(reader.Read(text))(t)[0]; s.Whole() != dropped {
			t.Errorf("%q leaves %v unread", footer, s.Unread)
		}
	}
}
