package reader_test

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	kit "kucha/internal/testing/testkit"
)

const (
	fullRules = `Алиса и Борис играют в такую игру. Перед ними лежат две кучи ракушек. Первой ходит Алиса.
За ход игрок может положить в любую кучу три ракушки или увеличить количество ракушек в ней вдвое.
Скажем, из позиции (4, 9) можно получить одну из четырёх позиций: (7, 9), (8, 9), (4, 12), (4, 18).
Игра заканчивается, как только суммарное количество ракушек превысит 70. Побеждает тот, кто первым
получит в кучах 71 ракушку или больше. Изначально в первой куче пять ракушек, во второй S; 1 ≤ S ≤ 65.
`
	firstQuestion = `Задание 19. Борис выиграл первым ходом после неудачного хода Алисы.
Назовите наименьшее S, при котором такое возможно.
`
	secondQuestion = `Задание 20. Найдите два наименьших значения S, при которых выполняются оба условия:
– Алиса не может победить за один ход;
– Алиса побеждает вторым ходом независимо от ответа Бориса.
`
	fullStatement = fullRules + firstQuestion + secondQuestion
)

func TestAStatementBecomesATaskWithItsText(t *testing.T) {
	t.Parallel()
	s, whole := wholeTask(t, "<p>"+strings.ReplaceAll(fullStatement, "количество", "коли-\nчество")+"</p>")
	if want := "+3; *2 | a + b > 70 | 5, S S=1..65 | min blunder; min2 W2"; !whole || dump(s.Task) != want {
		t.Fatalf("got %s, want %s; %+v", dump(s.Task), want, s)
	}
	if want := strings.Replace(strings.TrimSpace(fullRules), "первым\n", "первым ", 1); s.Task.Text != want {
		t.Errorf("the rules are %q", s.Task.Text)
	}
	if want := strings.TrimSpace(strings.TrimPrefix(secondQuestion, "Задание 20.")); s.Task.Ask[1].Text != want {
		t.Errorf("question 20 is %q", s.Task.Ask[1].Text)
	}
}

func TestAPageMayBreakAnywhere(t *testing.T) {
	t.Parallel()
	original, _ := wholeTask(t, fullStatement)
	breaks := []string{"\n", "\n© 2031 Центр\nИнформатика. 11 класс 3 / 9\n", "\n\n7\n\f"}
	for i, word := range words.FindAllStringIndex(fullStatement, -1) {
		if before, found := strings.CutSuffix(fullStatement[:word[0]], " "); found {
			text := before + breaks[i%len(breaks)] + fullStatement[word[0]:]
			if s, whole := wholeTask(t, text); !whole || dump(s.Task) != dump(original.Task) {
				t.Errorf("%q at %q: %s", breaks[i%len(breaks)], fullStatement[word[0]:word[1]], dump(s.Task))
			}
		}
	}
}

func TestPhrasesCoverTheTextWithTheirRoles(t *testing.T) {
	t.Parallel()
	s, _ := wholeTask(t, fullStatement)
	var roles, covered []string
	for _, p := range s.Phrases {
		roles, covered = append(roles, string(p.Role)), append(covered, strings.Fields(fullStatement[p.Start:p.End])...)
	}
	want := "players piles players moves example end winner start range heading question question heading question"
	if got := strings.Join(roles, " "); got != want {
		t.Errorf("the roles are %s", got)
	}
	if !slices.Equal(covered, strings.Fields(fullStatement)) {
		t.Errorf("the phrases cover %s", covered)
	}
}

func TestNumbersKnowTheirPlacesAndUses(t *testing.T) {
	t.Parallel()
	s, _ := wholeTask(t, fullStatement)
	var got []string
	for _, n := range s.Numbers {
		got = append(got, fmt.Sprint(fullStatement[n.Start:n.End], "=", n.Value, " ", n.Use, " ", n.Move, n.Pile, n.Result))
	}
	want := []string{
		"две=2 tally 0 0 0", "три=3 amount 0 0 0", "вдвое=2 amount 1 0 0", "4=4 example-from 0 0 0",
		"9=9 example-from 0 1 0", "четырёх=4 example-count 0 0 0", "7=7 example-to 0 0 0", "9=9 example-to 0 1 0",
		"8=8 example-to 0 0 1", "9=9 example-to 0 1 1", "4=4 example-to 0 0 2", "12=12 example-to 0 1 2",
		"4=4 example-to 0 0 3", "18=18 example-to 0 1 3", "70=70 threshold 0 0 0", "71=71 restated 0 0 0",
		"пять=5 fixed-pile 0 0 0", "1=1 range-low 0 0 0", "65=65 range-high 0 0 0",
		"первым=1 tally 0 0 0", "два=2 tally 0 0 0", "один=1 tally 0 0 0", "вторым=2 tally 0 0 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if first, last := s.Numbers[0], s.Numbers[len(s.Numbers)-1]; first.Question != -1 || last.Question != 1 {
		t.Errorf("the numbers are in questions %d and %d", first.Question, last.Question)
	}
}

func TestAMismatchQuotesBothPlaces(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ old, misprint, one, other string }{
		{"71 ракушку", "72 ракушку", "превысит 70", "72 ракушку или больше"},
		{"(4, 12)", "(4, 13)", "(4, 13)", "три ракушки"},
		{"S ≤ 65", "S ≤ 66", "1 ≤ S ≤ 66", "превысит 70"},
		{"две кучи", "три кучи", "три кучи", "(4, 9)"},
	} {
		s := kit.Must(reader.Read(strings.Replace(fullStatement, c.old, c.misprint, 1)))(t)[0]
		if s.Whole() {
			t.Fatalf("%s passes", c.misprint)
		}
		if said := s.Problems[0].Message.Error(); !strings.Contains(said, c.one) || !strings.Contains(said, c.other) {
			t.Errorf("%s: %s", c.misprint, said)
		}
	}
}

func TestAnswersAreCheckedAgainstTheQuestion(t *testing.T) {
	t.Parallel()
	for question, want := range map[string]string{
		"Найдите два значения S, при которых Петя выигрывает за один ход.":                          "read.values",
		"Найдите наименьшее S, большее 48, при котором Ваня выигрывает первым ходом.":               "read.no_answer",
		"Найдите наименьшее S, при котором Ваня мог выиграть своим первым ходом.":                   "read.doubt",
		"Найдите наименьшее S, при котором Ваня выигрывает своим первым ходом при любой игре Пети.": "",
	} {
		_, refusals := answer(t, onePile.with("question", question).String())
		if got, _, _ := strings.Cut(strings.Join(refusals, ""), ":"); got != want {
			t.Errorf("%s: %s", question, refusals)
		}
	}
}

func TestPlayersMayHaveAnyNames(t *testing.T) {
	t.Parallel()
	for _, names := range [][4]string{
		{"Люба", "Любы", "Даня", "Дани"}, {"Павел", "Павла", "Пётр", "Петра"}, {"Ваня", "Вани", "Петя", "Пети"},
		{"Пятачок", "Пятачка", "Винни-Пух", "Винни-Пуха"}, {"Первый", "Первого", "Второй", "Второго"},
		{"Мария", "Марии", "Андрей", "Андрея"}, {"Игорь", "Игоря", "Василий", "Василия"}, {"Лев", "Льва", "Илья", "Ильи"},
	} {
		text := onePile.with("players", fmt.Sprintf("%s и %s играют в игру. Начинает %[1]s.", names[0], names[2])).
			with("question", fmt.Sprintf("Найдите S, при котором у %s есть стратегия, позволяющая выиграть первым ходом "+
				"при любой игре %s.", names[3], names[1]))
		if got, detail := outcome(t, text.String(), "question"); got != "all L1" {
			t.Errorf("%s: %s %s", names, got, detail)
		}
	}
}

func TestWhatWasUnderstoodIsKeptBesideWhatWasNot(t *testing.T) {
	t.Parallel()
	const odd = "По вторникам ходы делаются задом наперёд."
	text := fullRules + odd + "\n" + firstQuestion
	s := kit.Must(reader.Read(text))(t)[0]
	if len(s.Unread) != 1 || text[s.Unread[0].Start:s.Unread[0].End] != odd || s.Whole() {
		t.Errorf("unread: %+v", s.Unread)
	}
	if want := "+3; *2 | a + b > 70 | 5, S S=1..65 | min blunder"; dump(s.Task) != want {
		t.Errorf("got %s", dump(s.Task))
	}
}

const (
	otherTask = `Исполнитель Жук ползёт по клеткам вправо или вниз. Он не может выйти за край поля.
Определите наибольшую сумму чисел на его пути. В ответе запишите одно число.
Ответ: ______
`
	cardGame = "Два игрока по очереди выкладывают карты на стол. Укажите карту, с которой Петя выигрывает.\n"
)

func TestTasksAreFoundInLongerTexts(t *testing.T) {
	t.Parallel()
	second := onePile.String() + "\n"
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"an exam paper": {
			"Задание 18\n" + otherTask + "19\n" + fullStatement + "Ответ:\nИнформатика, 11 класс 9 / 14\n22\n" + otherTask,
			[]string{"19 20"},
		},
		"a paper that has lost its numbers": {otherTask + fullStatement, []string{"19 20"}},
		"a collection":                      {"Задача 1\n" + second + "Задача 2 (трудная)\n" + second, []string{"19", "19"}},
		"no headings":                       {fullStatement + second + fullStatement, []string{"19 20", "19", "19 20"}},
		"the rules before each question":    {fullRules + firstQuestion + fullRules + secondQuestion, []string{"19 20"}},
		"other rules before a question": {
			fullRules + firstQuestion + strings.Replace(fullRules, "S ≤ 65", "S ≤ 60", 1) + secondQuestion, []string{"19", "20"},
		},
		"a last question that is not read": {
			fullRules + firstQuestion + "Задание 20. Укажите, кто хитрее.\n" + second, []string{"refused", "19"},
		},
		"an opening that is not read": {
			second + "Петя и Ваня играют в шашки на орехи.\n" + secondQuestion, []string{"19", "refused"},
		},
		"a paper of two games": {
			strings.Repeat("Игра II\n"+fullRules+strings.Replace(firstQuestion, "Задание 19.", "II.19", 1), 2),
			[]string{"19", "19"},
		},
		"one question":   {fullRules + secondQuestion, []string{"20"}},
		"cards too":      {second + "Задача 7\n" + cardGame + "Задача 8\n" + second, []string{"19", "refused", "19"}},
		"cards that ask": {second + "Задача 7\n" + cardGame + secondQuestion, []string{"19", "refused"}},
		"no game":        {otherTask, nil},
		"nothing":        {"", nil},
	} {
		var got []string
		for _, s := range kit.Must(reader.Read(c.text))(t) {
			var labels []string
			for _, q := range s.Task.Ask {
				labels = append(labels, q.Label)
			}
			if got = append(got, strings.Join(labels, " ")); !s.Whole() {
				got[len(got)-1] = "refused"
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestATextPastTheLimitIsRefused(t *testing.T) {
	t.Parallel()
	if _, err := reader.Read(strings.Repeat(" ", reader.MaxText+1)); !errors.Is(err, msg.New("read.too_long")) {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(fullStatement)
	f.Add("<p>1<S<9 &nbsp;\\le $ *2 \xff\uf0b3 й\u0306 а-\nб (1,5 раза) 99999999999999999999")
	for _, p := range phrases(f) {
		f.Add(p.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		statements, _ := reader.Read(text)
		for _, s := range statements {
			end := s.Start
			for _, p := range s.Phrases {
				if p.Start < end || p.End <= p.Start || p.End > s.End {
					t.Errorf("the phrase %+v is out of place in %+v", p, s.Span)
				}
				end = p.End
			}
			for _, n := range s.Numbers {
				if n.Start < s.Start || n.End > s.End || s.End > len(text) {
					t.Errorf("the number %+v is outside %+v", n, s.Span)
				}
			}
			if s.Whole() {
				meaning(t, s.Task) // it compiles
			}
		}
		again, _ := reader.Read(text)
		if !slices.EqualFunc(statements, again, func(a, b reader.Statement) bool {
			return reflect.DeepEqual(a.Task, b.Task) && slices.Equal(a.Unread, b.Unread)
		}) {
			t.Error("a second reading differs")
		}
	})
}

func TestAWinByEmptyingAGrowingPileIsDoubted(t *testing.T) {
	t.Parallel()
	bothWays := onePile.with("moves", "За ход можно убрать 1 камень или утроить кучу.")
	if answers, refusals := answer(t, bothWays.String()); len(refusals) == 0 {
		t.Errorf("got %v, and no refusal", answers)
	}
	largest := bothWays.with("question", "Найдите наибольшее S, при котором Петя может выиграть первым ходом.")
	if _, refusals := answer(t, largest.String()); len(refusals) > 0 {
		t.Errorf("an answer that does not depend on it is refused: %v", refusals)
	}
}

// BenchmarkRead shows, by MB/s, that time is linear in texts of each shape.
func BenchmarkRead(b *testing.B) {
	for _, shape := range [][2]string{
		{"statements", fullStatement}, {"other-tasks", otherTask}, {"no-stops", "в куче Камней или 1, "},
		{"questions", secondQuestion}, {"names", "Иванов\n"}, {"numbers", "1234567\n"},
	} {
		for _, size := range []int{100_000, 1_000_000} {
			text := fullRules + strings.Repeat(shape[1], size/len(shape[1]))
			b.Run(fmt.Sprint(shape[0], "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					kit.Must(reader.Read(text))(b)
				}
			})
		}
	}
}

// BenchmarkRealStatements reads and solves them all.
func BenchmarkRealStatements(b *testing.B) {
	all := samples(b)
	for b.Loop() {
		for _, s := range all {
			answer(b, s.Text)
		}
	}
}

func TestGamesOfTextbooksAreAnswered(t *testing.T) {
	t.Parallel()
	book := frames["book"]
	parts := onePile.with("moves", "Если в куче n камней и n кратно k (k > 1), можно убрать n/k камней.").
		with("end", "Игра заканчивается, когда камней меньше 6.")
	for text, want := range map[string]string{
		book.String(): "[[2]]", // every move changes the parity
		book.with("start", "В кучке 15 камней.").with("question", "").String(): "[[1]]",
		frames["plane"].String(): "[[1]]",
		parts.with("question", "Найдите все S, при которых Петя выигрывает первым ходом.").String(): "[[6 8 10]]",
		// Doubling wins if 9 may be passed; if not, only adding does.
		onePile.with("moves", "За ход можно добавить 1 камень или удвоить кучу.").with("start", "В куче 6 камней.").
			with("end", "Выигрывает тот, кто получит 9 камней.").with("question", "Кто выиграет?").String(): "read.doubt",
	} {
		answers, refusals := answer(t, text)
		cause, _, _ := strings.Cut(strings.Join(refusals, ""), ":")
		if got := fmt.Sprint(answers); cmp.Or(cause, got) != want {
			t.Errorf("%s\ngives %s %s, not %s", text, got, refusals, want)
		}
	}
}

func TestAStartMayOpenTheSentenceOfMoves(t *testing.T) {
	t.Parallel()
	for _, opening := range []string{
		"Из кучи в 50 камней двое по очереди берут", "Играют двое. Из кучки, где лежит 50 спичек, каждый берёт",
		"Двое играют в игру: имеется кучка из 50 камней, за один ход разрешается забрать из неё",
	} {
		s, whole := wholeTask(t, opening+" от 1 до 5 камней. Выигрывает взявший последний камень.")
		if !whole || s.Task.Start != "50" || facet(s.Task, "moves") != "-1..5" {
			t.Errorf("%s: %v, %s", opening, s.Unread, dump(s.Task))
		}
	}
}
