package reader_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPrintedAnswerBecomesItsQuestionsKey(t *testing.T) {
	t.Parallel()
	const solution = "Решение. Переберём все S. Найдём значения, при которых Алиса побеждает.\n"
	for _, c := range []struct {
		first, second, want string
		notes               int
	}{
		{"Ответ: 17\n", "Ответ: 29 32\n", "[17] [29 32]", 0},
		{"Ответ — 17.\n", "Правильный ответ: 29 и 32.", "[17] [29 32]", 0},
		{"Ответ: S = 17\n", "Ответ: 29; 32", "[17] [29 32]", 0},
		{"Ответ: 17 ракушек\n", "Ответ: 2932", "[17] [29 32]", 0},
		{solution + "Ответ: 17.\n", solution + "Ответ: 29, 32.", "[17] [29 32]", 0},
		{"Ответ: ______\n", "Ответ: 32 29", "[] [32 29]", 0},
		{"", "Ответы: 19) 17; 20) 29 32", "[17] [29 32]", 0},
		{"", "Ответы:\n19. 17\n20. 29, 32\n", "[17] [29 32]", 0},
		{"", "Ответ: 1) 17 2) 29 32", "[17] [29 32]", 0},
		{"Ответ: 20\n", "", "[20] []", 0},
		{"Ответ:\n", "Ответ: ____.\n21\n", "[] []", 0},
		{"", "Ответ: 29 32", "[] []", 1},
		{"Ответ: 17 18\n", "Ответ: 29", "[] []", 2},
		{"Ответ: не знаю\n", "Ответ: смотри в конце, S > 0 не подходит", "", 0},
		{"Ответ: не знаю\n", "Ответ: около 30 (или больше?)", "[] []", 2},
		{"Ответ: 17\nОтвет: 18\n", "Ответ: 1,5", "[17] [1 5]", 1},
	} {
		s, whole := wholeTask(t, fullRules+firstQuestion+c.first+secondQuestion+c.second)
		got := ""
		if whole {
			got = fmt.Sprint(s.Task.Ask[0].Answer, s.Task.Ask[1].Answer)
		}
		if got != c.want || len(s.Notes) != c.notes {
			t.Errorf("%q and %q: got %q with %d notes", c.first, c.second, got, len(s.Notes))
		}
		if whole && strings.Contains(s.Task.Ask[0].Text+s.Task.Ask[1].Text, "Ответ") {
			t.Errorf("%q and %q: the answer is in the question's text", c.first, c.second)
		}
	}
}

func TestAnAnswerMayStandUnderItsHeading(t *testing.T) {
	t.Parallel()
	s, whole := wholeTask(t, strings.Replace(fullStatement, "Задание 20.", "Задание 20. Ответ: 29 32\n", 1))
	if !whole || fmt.Sprint(s.Task.Ask[0].Answer, s.Task.Ask[1].Answer) != "[] [29 32]" {
		t.Errorf("got %+v", s.Task.Ask)
	}
}

func TestTheNextTasksNumberIsNoAnswer(t *testing.T) {
	t.Parallel()
	second := strings.TrimPrefix(secondQuestion, "Задание 20.")
	for _, blank := range []string{"Ответ: _____ 20\n", "Ответ: 20\n", "Ответ: ______.\n20\n"} {
		if s, whole := wholeTask(t, fullRules+firstQuestion+blank+second); !whole || s.Task.Ask[0].Answer != nil {
			t.Errorf("%q: got %+v", blank, s.Task.Ask)
		}
	}
}
