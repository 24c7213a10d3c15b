package reader_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"kucha/internal/intake/reader"
	kit "kucha/internal/testing/testkit"
)

// lookalikes are other tasks that have a game's words.
var lookalikes = map[int]string{
	3:  "В каждой коробке по 12 конфет. Сколько коробок получил магазин?\n",
	9:  "В файле собраны очки игроков турнира. Определите, сколько игроков выиграли трижды.\n",
	18: "Робот за один ход сдвигается вправо и забирает монету. Определите наибольшую сумму.\n19 8\n20 4\n",
	22: "Определите наименьшее значение s, при котором программа напечатает 64.\ns = s + 5\n",
	23: "Прибавить 1\nУмножить на 2\nСколько программ переводят 1 в 20?\n",
	26: "Коробку можно вложить в другую. Найдите наибольшее количество коробок в стопке.\n",
}

// mockPaper has 27 tasks and a key, with a page's edge after every so many lines.
func mockPaper(heading, answer, edge, again string, lines int) string {
	tasks := map[int]string{
		19: fullRules + strings.TrimPrefix(firstQuestion, "Задание 19. "),
		20: again + strings.TrimPrefix(secondQuestion, "Задание 20. "),
		21: again + "Найдите наибольшее значение S, при котором Алиса выигрывает первым ходом.\n",
	}
	body, key := "", "Ответы\n"
	for n := 1; n <= 27; n++ {
		usual := fmt.Sprintf("На схеме %d дорог, и по каждой из них ездят в одну сторону.\n", n) +
			"Определите длину самого короткого пути из посёлка А в посёлок Ж и запишите её целым числом.\n"
		body += fmt.Sprintf(heading, n) + cmp.Or(tasks[n], lookalikes[n], usual) + answer
		key += fmt.Sprintln(n, n*7)
	}
	text := ""
	for i, line := range strings.SplitAfter(body+key, "\n") {
		if text += line; (i+1)%lines == 0 {
			text += fmt.Sprintf(edge, (i+1)/lines)
		}
	}
	return text
}

func TestTheGameIsFoundInAWholePaper(t *testing.T) {
	t.Parallel()
	edges := []string{
		"Запись на занятия по телефону\nКопировать без разрешения нельзя. Стр. %d\n\f",
		"%d\n\fШкола у реки\n", "Страница %d из 40\n\f",
	}
	headings := []string{"Задание %d\n", "%d. ", "%d ", "№ %d ", "Задача %d (1 балл)\n", "%d) ", "Тип %d № 407\n"}
	for i, heading := range headings {
		for j, answer := range []string{"", "Ответ: ____.\n"} {
			again := []string{"", fullRules}[(i+j)%2]
			text := mockPaper(heading, answer, edges[(i+j)%len(edges)], again, 11+i)
			found := kit.Must(reader.Read(text))(t)
			if len(found) != 1 || !found[0].Whole() || found[0].Notes != nil ||
				!strings.HasSuffix(dump(found[0].Task), "| min blunder; min2 W2; max W1") {
				t.Errorf("%q, %q: %d tasks, and %v unread in the first", heading, answer, len(found), found[0].Unread)
			}
		}
	}
}

func TestWhatBearsOnTheGameIsNotCutOutWithOtherTasks(t *testing.T) {
	t.Parallel()
	const rule, erratum = "Ходить по средам нельзя.\n", "Опечатка в задании 19: читайте 80.\n"
	unanswered := strings.TrimSuffix(otherTask, "Ответ: ______\n")
	for _, text := range []string{
		otherTask + rule + fullStatement, unanswered + rule + fullStatement,
		fullStatement + "Задание 22\n" + otherTask + erratum, fullStatement + "Задание 22\n" + unanswered + erratum,
	} {
		if s := kit.Must(reader.Read(text))(t)[0]; s.Whole() && s.Notes == nil {
			t.Errorf("nothing is said of\n%s", text)
		}
	}
}

func TestAFooterMayWrap(t *testing.T) {
	t.Parallel()
	const footer = "© Центр у реки. Перепечатка без нашего\nсогласия запрещена\n"
	if s, whole := wholeTask(t, fullRules+firstQuestion+footer+"\f"+secondQuestion+footer); !whole {
		t.Error(s.Unread)
	}
}
