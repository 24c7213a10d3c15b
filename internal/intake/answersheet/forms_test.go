package answersheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/sheet"
	"kucha/internal/school"
	"kucha/internal/testing/testkit"
)

const (
	cleanHeader = "ФИО,Вариант,19,20,21\n"
	cleanRows   = "Ёлкин Иван,1,7,10 19,18\nПетрова Анна,2,29,28 47,44\n"
	cleanMarks  = "Ёлкин Иван 1 111; Петрова Анна 2 101"

	question19 = `"Известно, что Ваня выиграл своим первым ходом после неудачного первого хода Пети. ` +
		`Укажите минимальное значение S."`
	question20 = `"Для игры, описанной в задании 19, найдите два наименьших значения S, ` +
		`при которых Петя может выиграть своим вторым ходом."`
	question21 = `"Для игры, описанной в задании 19, найдите значение S, ` +
		`при котором Ваня может выиграть первым или вторым ходом."`
)

// table reads CSV as a worksheet of the given name.
func table(t *testing.T, name, csv string) sheet.Table {
	t.Helper()
	read := testkit.Must(sheet.Read("a.csv", []byte(csv), ""))(t)[0]
	read.Name = name
	return read
}

var (
	task, setOf               = testkit.Plain, testkit.SetOf
	usual, another, shrinking = testkit.Usual, testkit.Another, testkit.Shrinking
)

// checkFor follows a sheet all the way to its marks, since that is what a reading is for.
func checkFor(
	t *testing.T, attempt school.Preference, set *game.Set, opts Options, tables ...sheet.Table,
) (*school.Report, error) {
	t.Helper()
	work, c := &school.Work{}, checker.New(set, checker.Options{})
	work.ListNames(set)
	found, err := Read(tables, set, work.Variants(), opts)
	if err != nil {
		return nil, err
	}
	work.AddSheet(set, school.Sheet{}, found.Rows)
	if err := work.Prefer(attempt, c); err != nil {
		return nil, err
	}
	r := testkit.Must(work.Report(t.Context(), set, c, work.People(set)))(t)
	r.Warnings = slices.Concat(found.Warnings, r.Remarks, r.Warnings)
	return r, nil
}

func check(t *testing.T, set *game.Set, opts Options, tables ...sheet.Table) (*school.Report, error) {
	t.Helper()
	return checkFor(t, school.Last, set, opts, tables...)
}

// keyOf finds a problem's entry of the catalogue by its words.
func keyOf(problem *msg.Text) string {
	for key, words := range map[string]string{
		"check.unknown_variant": "has no variant", "check.no_variant": "no variant is given",
		"check.bad_variant": "not a variant number", "check.long_row": "more cells", "check.not_split": "share a cell",
		"check.not_listed": "not on the class list", "check.unfinished": "unfinished", "ask.which": "several pupils fit",
		"ask.other_variant": "was given variant", "ask.is_this": "this may be",
	} {
		if strings.Contains(problem.Error(), words) {
			return key
		}
	}
	return problem.Error()
}

func marked(t *testing.T, set *game.Set, csv string) *school.Report {
	t.Helper()
	return testkit.Must(check(t, set, Options{}, table(t, "", csv)))(t)
}

func marks(r *school.Report) string {
	var pupils []string
	for _, result := range r.Results {
		text := fmt.Sprint(result.Author.Name, " ", result.Variant, " ")
		for _, m := range result.Marks {
			text += map[bool]string{true: "?", false: fmt.Sprint(m.Points)}[m.Pending]
		}
		pupils = append(pupils, text)
	}
	for _, problem := range r.Problems {
		pupils = append(pupils, fmt.Sprint("row ", problem.Row, " ", keyOf(problem.Message)))
	}
	for _, name := range r.Absent() {
		pupils = append(pupils, "absent "+name)
	}
	return strings.Join(pupils, "; ")
}

func warns(r *school.Report, key string) bool {
	return slices.ContainsFunc(r.Warnings, func(w *msg.Text) bool { return errors.Is(w, msg.New(key)) })
}

func TestFormsOfSheet(t *testing.T) {
	set := setOf(t, usual, another)
	beside := func(format string) (header string) {
		for _, q := range []string{question19, question20, question21} {
			header += "," + q + fmt.Sprintf(format, strings.Trim(q, `"`))
		}
		return header + "\n"
	}
	for name, csv := range map[string]string{
		"clean":         cleanHeader + cleanRows,
		"other headers": "УЧЕНИК,№ варианта,Задание 19,№20,Ответ 21\n" + cleanRows,
		"numbered texts": "Фамилия Имя,Вар.,19. Укажите наименьшее S," +
			"20. Для игры из задания 19 найдите 2 значения,Задание 21 (1 балл)\n" + cleanRows,
		"column order": "Task 21,q20,19,variant,Name\n18,10 19,7,вариант 1,Ёлкин Иван\n44,28 47,29,№2,Петрова Анна\n",
		"split": "Имя,Фамилия,Вариант,19,20 (2),20 (1),21\n" +
			"Иван,Ёлкин,1,7,19,10,18\nАнна,Петрова,2,29,47,28,44\n",
		"merged":   "ФИО,Вариант,19,20,,21\nЁлкин Иван,1,7,10,19,18\nПетрова Анна,2,29,28,47,44\n",
		"subheads": "ФИО,Вариант,19,20,,21\n,,,S1,S2,\nЁлкин Иван,1,7,10,19,18\nПетрова Анна,2,29,28,47,44\n",
		"two storeys": "ФИО,Вариант,Ответы,,,Баллы,,\n,,19,20,21,19,20,21\n" +
			"Ёлкин Иван,1,7,10 19,18,1,1,1\nПетрова Анна,2,29,28 47,44,1,0,1\n",
		"bare points": "ФИО,Вариант,19,,20,,21,\n" +
			"Ёлкин Иван,1,7,1,10 19,1,18,1\nПетрова Анна,2,29,1,28 47,0,44,1\n",
		"russian excel": "\ufeffsep=;\r\nФИО;Вариант;19;20;21\r\nЁлкин Иван;1;7,0;10,19;18\r\nПетрова Анна;2;29;28,47;44\r\n",
		"by hand": "Контрольная, задания 19-21\n\n;№;ФИО;;Вариант;19;20;21;Итого\n" +
			";1;Ёлкин Иван;;1;7;10 19;18;3\n;;;;\n" +
			";2;Петрова Анна;;2;29;28 47;44\n;;Итого;;;2;1;2;5\n",
		"header again":  cleanHeader + "Ёлкин Иван,1,7,10 19,18\n11 Б\n" + cleanHeader + "Петрова Анна,2,29,28 47,44\n",
		"pupils across": ",Ёлкин Иван,Петрова Анна\nВариант,1,2\n19,7,29\n20,10 19,28 47\n21,18,44\n",
		"google": "Отметка времени,Баллы,Фамилия и имя,Фамилия и имя [Количество баллов],Ваш вариант" +
			beside(`,"%[1]s [Количество баллов]","%[1]s [Отзыв]"`) +
			"02.12.2026 9:05:00,0 / 3,Ёлкин Иван,-- / 0,1,7,0 / 1,,10 19,0 / 1,,18,0 / 1,\n" +
			"30.11.2026 10:00:00,0 / 3,иван елкин,-- / 0,1,8,0 / 1,,10,0 / 1,,18,0 / 1,\n" +
			"02.12.2026 9:06:00,0 / 3,Петрова Анна,-- / 0,2,29,0 / 1,,28 47,0 / 1,,44,0 / 1,\n",
		"yandex": "ID,Время создания,ФИО,Номер варианта" + beside(`,"%s / Баллы"`) +
			"19,2026-12-02 09:05:00,Ёлкин Иван,1,7,0,10 19,0,18,0\n" +
			"20,2026-12-02 09:06:00,Петрова Анна,2,29,0,28 47,0,44,0\n" +
			"21,2026-12-02 09:01:00,Петрова Анна,2,,0,5,0,5,0\n",
	} {
		if r, err := check(t, set, Options{}, table(t, "", csv)); err != nil || marks(r) != cleanMarks {
			t.Errorf("%s: %v", name, err)
			if r != nil {
				t.Log(marks(r))
			}
		}
	}
}

func TestWorksheets(t *testing.T) {
	set := setOf(t, usual, another)
	tables := []sheet.Table{
		table(t, "Заметки", "сдать до пятницы"),
		table(t, "11А", cleanHeader+"Ёлкин Иван,1,7,10 19,18\n"),
		table(t, "Вариант 2", "ФИО,19,20,21\nПетрова Анна,29,28 47,44\n"),
		table(t, "Итоги", cleanHeader+"Ёлкин Иван,1,1,1,1\n"),
		table(t, "Задания", "Задание,Доля верных\n19,50%\n20,20%\n21,33%\n"),
		table(t, "Ключ", "Вариант,19,20,21\n1,7,10 19,18\n"),
	}
	r := testkit.Must(check(t, set, Options{}, tables...))(t)
	if marks(r) != cleanMarks || len(r.Warnings) != 4 || r.Results[0].Marks[0].Cell.Address != "11А!C2" {
		t.Errorf("got %s, %v", marks(r), r.Warnings)
	}
	if r := testkit.Must(check(t, set, Options{Worksheet: "11а"}, tables...))(t); marks(r) != "Ёлкин Иван 1 111" {
		t.Errorf("one worksheet: got %s", marks(r))
	}
}

func TestRowsThatNeedTheTeacher(t *testing.T) {
	set := setOf(t, usual, another)
	r := testkit.Must(check(t, set, Options{}, table(t, "", cleanHeader+
		"Ким Ли,9,7,10 19,18\nРоз Ян,,7,10 19,18\nЦой Ия,1 или 2,7,10 19,18\n"+
		"Шац Лев,1,7,10,19,18\nЮн Ада,1,7,10,19,\nЯн Ева,2,,,\nОк Ира,1,7\n")))(t)
	want := "Ок Ира 1 100; row 2 check.unknown_variant; row 3 check.no_variant; row 4 check.bad_variant; " +
		"row 5 check.long_row; row 6 check.long_row; absent Ян Ева"
	if marks(r) != want {
		t.Errorf("got %s", marks(r))
	}
}

func TestNamesFindVariants(t *testing.T) {
	set := setOf(t, usual, another, usual, usual, shrinking)
	for i, name := range []string{"Ёлкин Иван", "Петрова Анна Ильинична", "Ким Олег", "Ким Ольга", "Яшин Лев"} {
		set.Variants[i].Student = name
	}
	r := marked(t, set, "Ученик,19,20,21\n иван  ЕЛКИН,7,10 19,18\nПетрова А.,29,28 47,44\n"+
		"Ким О.,7,10 19,18\nЧужой Пётр,7,10 19,18\n")
	want := "Ёлкин Иван 1 111; Петрова Анна Ильинична 2 101; " +
		"row 4 ask.which; row 5 check.not_listed; absent Яшин Лев"
	if marks(r) != want || !warns(r, "check.taken_for") {
		t.Errorf("got %s, %v", marks(r), r.Warnings)
	}
	r = testkit.Must(check(t, set, Options{}, table(t, "", cleanHeader+"Яшин Лев,1,7,10 19,18\n")))(t)
	if !strings.HasPrefix(marks(r), "row 2 ask.other_variant; absent Ёлкин Иван") ||
		slices.Contains(r.Absent(), "Яшин Лев") {
		t.Errorf("a pupil with a neighbour's paper: %s, %v", marks(r), r.Warnings)
	}
}

func TestAttempts(t *testing.T) {
	set := setOf(t, usual, another)
	for _, stamps := range [][3]string{
		{"01.02.2026 10:00", "31.01.2026 23:59", "01.02.2026 9:00"},
		{"2026/02/01 1:00:00 PM GMT+3", "2026/02/01 12:10:00 AM GMT+3", "2026/02/01 12:10:00 PM GMT+3"},
		{"2/1/2026 10:00:00", "1/31/2026 10:00:00", "2/1/2026 9:00:00"},
		{"1 июня 2026 08:00", "31 марта 2026 10:00", "1 мая 2026 09:00"},
		{"46054.5", "46053.99", `"46054,375"`},
	} {
		const rows = "%s,Ким Ли,1,7,,\n%s,Ким Ли,1,,,18\n%s,Ким Ли,1,7,10 19,\n"
		csv := "Timestamp," + cleanHeader + fmt.Sprintf(rows, stamps[0], stamps[1], stamps[2])
		for attempt, want := range map[school.Preference]string{"": "100", school.First: "001", school.Best: "110"} {
			r := testkit.Must(checkFor(t, attempt, set, Options{}, table(t, "", csv)))(t)
			if marks(r) != "Ким Ли 1 "+want || r.Results[0].Attempts != 3 {
				t.Errorf("%s, %q: got %s", stamps[0], attempt, marks(r))
			}
		}
	}
	r := marked(t, set, "Timestamp,"+cleanHeader+"1/2/2026 9:00,Ким Ли,1,7,,\n2/1/2026 9:00,Ким Ли,1,,,18\n")
	if marks(r) != "Ким Ли 1 001" || !warns(r, "check.bad_times") {
		t.Errorf("ambiguous dates: %s, %v", marks(r), r.Warnings)
	}
	r = marked(t, set, "Класс,"+cleanHeader+"11А,Ким Ли,1,7,,\n11Б,Ким Ли,1,,,18\n,,1,7,,\n,,1,7,,\n")
	if len(r.Results) != 4 || !warns(r, "check.namesakes") {
		t.Errorf("namesakes and the nameless: %s", marks(r))
	}
}

func TestRefusalsAndTheirCures(t *testing.T) {
	set := setOf(t, usual, another)
	byLetter := map[string]string{"name": "A", "variant": "B", "19": "C", "20": "D+E", "21": "F"}
	for _, test := range []struct {
		csv, refusal string
		cure         map[string]string
		want         string
	}{
		{"ФИО,Вариант,19,20,21,19\nКим Ли,1,8,10 19,18,7\n", "two_columns", map[string]string{"19": "f"}, "111"},
		{"ФИО,Вариант,19,20\nКим Ли,1,7,10 19\n", "no_answer_column", map[string]string{"21": "-"}, "11"},
		{"ФИО,Билет,19,20,21\nКим Ли,1,8,10 19,17\n", "no_variant_column", map[string]string{"variant": "билет"}, "010"},
		{"Ким Ли,1,8,9,19,17\n", "no_variant_column", byLetter, "000"},
		{"ФИО,Вариант,19,20,20,21,19,20,21\nКим Ли,1,7,10,19,18,8,9,9\n", "two_columns", byLetter, "111"},
		{"ФИО,Вариант,19,20,21,Комплект\nКим Ли,1,7,10 19,18,ZZ9-ZZ9\n", "other_set", map[string]string{"set": "-"}, "111"},
	} {
		if _, err := check(t, set, Options{}, table(t, "", test.csv)); !errors.Is(err, msg.New("check."+test.refusal)) {
			t.Errorf("%s: got %v", test.refusal, err)
		}
		r, err := check(t, set, Options{Columns: test.cure}, table(t, "", test.csv))
		if err != nil || marks(r) != "Ким Ли 1 "+test.want {
			t.Errorf("%s is not cured: %v", test.refusal, err)
		}
	}
}

func TestColumnOfVariantsIsNoHeader(t *testing.T) {
	csv := "Вариант,19,20\n"
	for n := range 30 {
		csv += fmt.Sprint(n+1, ",7,10 19\n")
	}
	_, err := check(t, setOf(t, usual), Options{}, table(t, "", csv))
	if !errors.Is(err, msg.New("check.no_answer_column")) {
		t.Errorf("got %v", err)
	}
}

func TestAnotherSetWithoutACode(t *testing.T) {
	csv := cleanHeader + "Ким Ли,1,7,10 19,18\nЮн Ада,1,7,10 19,18\nЯн Ева,1,7,10 19,17\n"
	for _, set := range []*game.Set{setOf(t, usual), setOf(t, shrinking)} {
		r := testkit.Must(check(t, set, Options{}, table(t, "", csv)))(t)
		if foreign := r.Results[0].Total == 0; warns(r, "check.maybe_other_set") != foreign {
			t.Errorf("%s: %v", marks(r), r.Warnings)
		}
	}
}

func TestOtherLabels(t *testing.T) {
	takeAway := testkit.Task(t, testkit.TakeAway)
	own := task("+1,*3", "a+b>=65", "6,S",
		game.Question{Label: "20a", Find: "min", Where: "W2"}, game.Question{Label: "20b", Find: "max", Where: "W2"})
	r := testkit.Must(check(t, setOf(t, takeAway, usual, own), Options{}, table(t, "",
		"№;ФИО;Вариант;1;2;19;20;20а;Задание 20б;21\n"+
			"1;Ким Ли;1;4, 8, 12;1\n2;Юн Ада;2;;;7;10 19;;;18\n3;Ян Ева;3;;;;;10;19\n")))(t)
	if marks(r) != "Ким Ли 1 11; Юн Ада 2 111; Ян Ева 3 11" {
		t.Errorf("got %s", marks(r))
	}
	set, square := setOf(t, takeAway, takeAway), table(t, "", "Вариант;1;2\n1;4 8 12;5\n2;4 8;1\n")
	if _, err := check(t, set, Options{}, square); !errors.Is(err, msg.New("check.two_readings")) {
		t.Errorf("a square sheet: got %v", err)
	}
	if r := testkit.Must(check(t, set, Options{Pupils: "rows"}, square))(t); marks(r) != " 1 10;  2 01" {
		t.Errorf("by rows: got %s", marks(r))
	}
}
