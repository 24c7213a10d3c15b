package reader_test

import (
	"strings"
	"testing"

	"kucha/internal/intake/reader"
	kit "kucha/internal/testing/testkit"
)

func TestARuleIsNotSwallowedByTextThatIsPassedOver(t *testing.T) {
	t.Parallel()
	hosts := map[string]string{
		"a footer":        fullRules + "© 2031 Центр %\n" + firstQuestion,
		"an address":      fullRules + "https://example.org/19 %\n" + firstQuestion,
		"a source":        fullRules + "Источник: сборник, %\n" + firstQuestion,
		"a heading":       fullRules + strings.Replace(firstQuestion, "19.", "19 (%).", 1),
		"a title":         "%\n" + fullRules + firstQuestion,
		"an answer":       fullRules + firstQuestion + "Ответ: %\n" + secondQuestion,
		"after an answer": fullRules + firstQuestion + "Ответ: 17\n%\n" + secondQuestion,
		"before a task":   fullRules + firstQuestion + "%\n" + fullRules + firstQuestion,
	}
	for name, host := range hosts {
		for _, rule := range []string{
			"Удвоение дважды подряд запрещено", "Пропуск хода — раз за партию", "Дополнительный ход: +7",
			"Ответы — по убыванию", "Третий ход пропускаем", "Только чётные S",
		} {
			statements := kit.Must(reader.Read(strings.Replace(host, "%", rule, 1)))(t)
			if statements[0].Whole() && statements[len(statements)-1].Whole() && len(statements[0].Notes) == 0 {
				t.Errorf("%s swallows «%s»", name, rule)
			}
		}
	}
}

func TestATitleThatChangesTheRulesIsNotPassedOver(t *testing.T) {
	t.Parallel()
	task := fullRules + firstQuestion
	for _, title := range []string{
		"Поддавки", "Мизерная игра", "Игра наоборот", "Обратная игра", "Антиним", "Игра с пасом", "Запрет повтора",
		"Неповторяющиеся ходы", "Одно удвоение", "Только чётные", "Вариант 1. Поддавки", "Раздел: поддавки",
	} {
		for _, before := range []string{"", task} {
			statements := kit.Must(reader.Read(before + title + "\n" + task))(t)
			if statements[len(statements)-1].Whole() {
				t.Errorf("«%s» is passed over after %d bytes", title, len(before))
			}
		}
	}
}

func TestAQuestionIsNotGivenToAnotherGame(t *testing.T) {
	t.Parallel()
	const (
		solution  = "Решение. Переберём все S и найдём наименьшее.\n"
		otherEnd  = "Игра заканчивается, как только суммарное количество ракушек превысит 90.\n"
		otherGame = "За ход игрок может положить в любую кучу пять ракушек. " + otherEnd
		oddGame   = "Алиса и Борис играют в карты на ракушки.\n"
		newStart  = "Изначально в первой куче девять ракушек, во второй S.\n"
	)
	bare := strings.TrimPrefix(secondQuestion, "Задание 20.")
	first := fullRules + firstQuestion
	for name, text := range map[string]string{
		"rules after a solution":           first + solution + otherGame + secondQuestion,
		"an odd game after a solution":     first + solution + oddGame + secondQuestion,
		"a start after a solution":         first + solution + newStart + bare,
		"an end after a solution":          first + solution + otherEnd + strings.Replace(secondQuestion, "20", "19", 1),
		"two questions of one number":      first + secondQuestion + secondQuestion,
		"a start that trails its question": first + newStart + secondQuestion,
	} {
		for _, s := range kit.Must(reader.Read(text))(t) {
			if s.Whole() && len(s.Task.Ask) > 1 {
				t.Errorf("%s: %s", name, dump(s.Task))
			}
		}
	}
}

func TestASolutionCostsNoAnswers(t *testing.T) {
	t.Parallel()
	original, _ := wholeTask(t, fullStatement)
	const solution = "Решение. Найдём значения S, при которых Борис выигрывает первым ходом. Алиса удваивает кучу.\n"
	for _, text := range []string{
		fullRules + firstQuestion + solution + secondQuestion + solution,
		fullStatement + solution + "Задание 19\nЗдесь у Алисы нет хода.\nЗадание 20\nПодходят два значения.\n",
	} {
		if s, whole := wholeTask(t, text); !whole || dump(s.Task) != dump(original.Task) {
			t.Errorf("%s\nis read as %s", text, dump(s.Task))
		}
	}
}

func TestATypoNeverMakesAWordItsOpposite(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ part, text, word string }{
		{"moves", "За ход можно добавить 3 камня или удвоить кучу.", "добавить"},
		{"moves", "За ход можно убавить 3 камня или удвоить кучу.", "убавить"},
		{"moves", "За ход можно добавить 3 камня или удвоить кучу, если в ней нечётное число камней.", "нечётное"},
		{"end", "Игра заканчивается, когда в куче не менее 50 камней.", "менее"},
		{"end", "Игра заканчивается, когда в куче больше 50 камней.", "больше"},
		{"question", "Найдите наибольшее S, при котором Петя выигрывает за два хода.", "наибольшее"},
		{"question", "Найдите наименьшее S, при котором Петя выигрывает первым ходом.", "первым"},
		{"question", "Найдите наименьшее S, при котором Петя не может выиграть за ход, но Ваня может выиграть.", "Ваня"},
		{"question", "Ваня выиграл после неудачного хода Пети. Найдите наименьшее S.", "неудачного"},
	} {
		text := onePile.with(c.part, c.text).String()
		want, _ := outcome(t, text, c.part)
		letters := []rune(c.word)
		for i := range letters {
			for _, slip := range strings.Split(" а б д е л н о у", " ") {
				typo := string(letters[:i]) + slip + string(letters[i+1:])
				s, whole := wholeTask(t, strings.Replace(text, c.text, strings.Replace(c.text, c.word, typo, 1), 1))
				if whole && facet(s.Task, c.part) != want {
					t.Errorf("«%s» for «%s» gives %s", typo, c.word, facet(s.Task, c.part))
				}
			}
		}
	}
}

func TestAChangeOfTheRulesIsUnreadWhereverItStands(t *testing.T) {
	t.Parallel()
	const solution = "Решение. Алиса удваивает кучу.\nОтвет: 12.\n"
	for _, host := range []string{
		fullRules + firstQuestion + solution + "%\n" + secondQuestion,
		"Задание 18\n" + otherTask + "%\n" + fullStatement,
		"%\nЗадание 18\n" + otherTask + fullStatement,
		fullStatement + "Задание 22\n" + otherTask + "%\n",
	} {
		for _, change := range []string{
			"В заданиях 19–21 удваивать кучу можно только один раз.", "Поправка к заданиям 19–21: до 60 ракушек.",
			"Теперь игра завершается, когда в куче не менее 60 камней.", "Отныне последний ход проигрывает.",
			"Во всех задачах сделавший последний ход проигрывает.", "В задании 20 удваивать нельзя.",
		} {
			text := strings.Replace(host, "%", change, 1)
			for _, s := range kit.Must(reader.Read(text))(t) {
				if s.Whole() {
					t.Errorf("answers are given to\n%s", text)
				}
			}
		}
	}
}
