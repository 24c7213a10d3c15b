package reader_test

import (
	"testing"

	"kucha/internal/intake/reader"
)

func TestTheTextKeepsItsParagraphsAndLists(t *testing.T) {
	t.Parallel()
	const (
		rules = "Петя и Ваня играют в игру. Перед ними лежит куча камней. За ход можно:\n" +
			"а) добавить 2 камня;\nб) утроить число камней.\n" +
			"Шаг «б» можно использовать, только если число камней чётно.\n" +
			"Игра кончается, когда камней станет не менее 50.\nВначале в куче S камней."
		question = "Найдите наименьшее S, при котором выполняются два условия:"
		first    = "Петя не может выиграть за один ход"
		second   = "Петя может выиграть вторым ходом при любой игре Вани"
		closing  = "\nНайденное значение запишите в ответе."
	)
	statements, err := reader.Read(rules + "\n" + question + "\n" + first + "\n" + second + closing)
	if err != nil || len(statements) != 1 || !statements[0].Whole() {
		t.Fatalf("%+v, %v", statements, err)
	}
	task := statements[0].Task
	if task.Text != rules {
		t.Errorf("the rules are\n%s", task.Text)
	}
	if got := task.Ask[0].Text; got != question+"\n– "+first+"\n– "+second+closing {
		t.Errorf("the question is\n%s", got)
	}
}
