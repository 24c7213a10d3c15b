package answersheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/sheet"
	"kucha/internal/school"
	"kucha/internal/testing/testkit"
)

// classSet deals the keys 7; 10 19; 18, then 29; 28 48; 44, then 124; 127 128; 132.
func classSet(t *testing.T, names ...string) *game.Set {
	set := setOf(t, []game.Task{usual, another, shrinking}[:len(names)]...)
	for i, name := range names {
		set.Variants[i].Student = name
	}
	return set
}

// workbook makes a worksheet of rows whose cells are separated by |, with ranges merged and, by number, rows hidden.
func workbook(t *testing.T, rows, merged string, hidden ...int) []sheet.Table {
	t.Helper()
	f := excelize.NewFile()
	var errs []error
	for i, row := range strings.Split(rows, "\n") {
		errs = append(errs, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), new(strings.Split(row, "|"))))
	}
	for cells := range strings.FieldsSeq(merged) {
		from, to, _ := strings.Cut(cells, ":")
		errs = append(errs, f.MergeCell("Sheet1", from, to))
	}
	for _, row := range hidden {
		errs = append(errs, f.SetRowVisible("Sheet1", row, false))
	}
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
	return testkit.Must(sheet.Read("a.xlsx", testkit.Must(f.WriteToBuffer())(t).Bytes(), ""))(t)
}

func TestMergedCells(t *testing.T) {
	const header, kim, both = "ФИО|Вариант|19|20|21\n", "Ким Ли 1 111", "Ким Ли 1 111; Юн Ада 1 111"
	for _, test := range []struct{ rows, merged, want string }{
		{header + "Ким Ли|1|7|10 19|18\nЮн Ада||7|10 19|18", "B2:B3", both},
		{header + "Ким Ли|1|7|10 19|18\nЮн Ада|1", "C2:C3 D2:D3 E2:E3", both},
		{header + "Ким Ли|1|7|10|18\n|||19", "A2:A3 B2:B3 C2:C3 E2:E3", kim},
		{header + "Ким Ли|1|8|9|9\n||7|10 19|18", "A2:A3 B2:B3", kim},
		{header + "Ким Ли|1|7; 10 19; 18\nЮн Ада|1|н", "C2:E2 C3:E3", kim + "; absent Юн Ада"},
		{"Задание 19\n" + header + "11 Б\nКим Ли|1|7|10 19|18\nИтого", "A1:E1 A3:E3 A5:E5", kim},
		{"ФИО||Вариант|19|20||21\nКим Ли||1|7|10 19||18\nЮн Ада||1|7|10|19|18", "A1:B1 E1:F1 A2:B2 E2:F2", both},
		{"ФИО|Вариант|Ответы\n||19|20|21\nКим Ли|1|7|10 19|18", "A1:A2 B1:B2 C1:E1", kim},
		{"ФИО|Вариант|19|20||21\n|||S1|S2\nКим Ли|1|7|10|19|18", "A1:A2 B1:B2 C1:C2 D1:E1 F1:F2", kim},
		{"ФИО|Вариант|19||20||21\nКим Ли|1|7|1|10 19|1|18|1", "C1:D1 E1:F1 G1:H1", kim},
		{"ФИО|Ким Ли|Юн Ада\nВариант|1\n19|7|7\n20|10 19\n21|18|18", "B2:C2 B4:C4", both},
	} {
		r, err := check(t, setOf(t, usual, another), Options{}, workbook(t, test.rows, test.merged)...)
		if err != nil {
			t.Errorf("%q: %v", test.rows, err)
		} else if marks(r) != test.want {
			t.Errorf("%q: got %s", test.rows, marks(r))
		}
	}
}

func TestHiddenRowsAreMarkedWithAWarning(t *testing.T) {
	tables := workbook(t, strings.ReplaceAll(cleanHeader+cleanRows, ",", "|"), "", 3)
	r := testkit.Must(check(t, setOf(t, usual, another), Options{}, tables...))(t)
	if marks(r) != cleanMarks || !warns(r, "check.hidden_rows") || !strings.Contains(r.Warnings[0].Error(), "Петрова") {
		t.Errorf("got %s, %v", marks(r), r.Warnings)
	}
}

func TestRowsThatAreNotPupils(t *testing.T) {
	set := setOf(t, usual, another)
	for _, row := range []string{
		"Максимальный балл,,1,1,1", "Макс. балл,-,1,1,1", "МАКС. БАЛЛ,,1,1,1", "Max,,1,1,1", "Max points,,1,1,1",
		"Баллы за задание,,1,1,1", "Средний балл,,0.5,1,1", "В среднем,,1,1,1", "Учитель: Орлова Н. П.", "Попытка 2",
	} {
		if r := marked(t, set, cleanHeader+row+"\n"+cleanRows); marks(r) != cleanMarks {
			t.Errorf("%s: got %s", row, marks(r))
		}
	}
	for _, name := range []string{"Учитель Алексей", "Итог Анна", "Макс", "Громов Ф.И.", "Ким Ян (1 группа)"} {
		r := marked(t, set, cleanHeader+name+",1,7,10 19,18\n"+name+" Б.,2\n")
		if len(r.Results) != 1 || r.Results[0].Author.Name != name || len(r.Absent()) != 1 {
			t.Errorf("%s: got %s", name, marks(r))
		}
	}
	if r := marked(t, set, cleanHeader+"Ключ,1,7,10 19,18\n"); marks(r) != "" || !warns(r, "check.summary_row") {
		t.Errorf("a key with a variant: got %s, %v", marks(r), r.Warnings)
	}
}

func TestAbsence(t *testing.T) {
	set := classSet(t, "Ким Ли", "Юн Ада")
	for _, cells := range []string{
		"2,н,н,н", "2,Н,,", "2,н/б,-,-", ",H,,", "2,,,отсутствовала", "н,,,", "2,не была,,", "2,болеет,,", "2,нб,,",
		"2,,,,н", "2,н.,,", "2,Н/Я,,", "2,absent,,",
	} {
		csv := "ФИО,Вариант,19,20,21,Оценка\nКим Ли,1,н,10 19,18\nЮн А.," + cells + "\nЯн Ева," + cells + "\nЦой Ия\n"
		r := marked(t, set, csv)
		if !r.Missing[0].Standing.Absent || !r.Missing[1].Standing.Absent || r.Missing[2].Standing.Absent {
			t.Errorf("%s: an absence is taken for a blank, or a blank for an absence", cells)
		}
		if got := marks(r); got != "Ким Ли 1 ?11; absent Юн Ада; absent Ян Ева; absent Цой Ия" {
			t.Errorf("%s: got %s", cells, got)
		}
	}
	r := marked(t, set, cleanHeader+"Ким Ли,1,н\nКим Ли,1,7,10 19,18\n,2,н\n")
	if marks(r) != "Ким Ли 1 111; absent Юн Ада" {
		t.Errorf("absent, then present: got %s", marks(r))
	}
}

func TestVariantCells(t *testing.T) {
	set := setOf(t, slices.Repeat([]game.Task{usual}, 14)...)
	for typed, want := range map[string]int{
		"I": 1, "ii": 2, "IV вариант": 4, "Вариант V": 5, "V": 5, "VI": 6, "v2": 2, "V-3": 3, "IХ": 9, "Ⅻ": 12,
		"В-II": 2, "xiv.": 14, "2-й вариант": 2, "v12": 12, "IIII": 0, "вариант": 0, "V или I": 0,
	} {
		got := 0
		for _, result := range marked(t, set, cleanHeader+"Ким Ли,"+typed+",7,10 19,18\n").Results {
			got = result.Variant
		}
		if got != want {
			t.Errorf("%s: got %d", typed, got)
		}
	}
}

func TestAnswersInOneCell(t *testing.T) {
	const refused = "row 2 check.not_split"
	set := setOf(t, usual, another)
	for typed, want := range map[string]string{
		"7\n10 19\n18": "111", "7; 10 19; 18": "111", "7;10,19;18;": "111", "7, 10 19, 18": "111", "7 10 19 18": "111",
		"7, 10, 19, 18": "111", "7 / 10 19 / 17": "110", "7; -; 18": "101", ";10 19;": "010", "-": "000",
		"19) 7 20) 10 19 21) 18": "111", "19: 7\n20: 10; 19\n21: 18": "111", "21) 18, 19) 7": "101",
		"19. 7 20. 10 19 21. 18": "111", "1) 7 2) 10 19 3) 18": "111", "№19 7 №20 10 19 №21 18": "111",
		"Задание 19 - 7; задание 20 - 10 19; задание 21 - не знаю": "11?", "19) 7 20) 19 10 21)": "100",
		"7": refused, "7 10 19": refused, "7; 10; 19": refused, "7 10; 19 18": refused, "1) 10 2) 19": refused,
		"19) 7 19) 8": refused, "не знаю": refused,
	} {
		if want != refused {
			want = "Ким Ли 1 " + want
		}
		if got := marks(marked(t, set, "ФИО,Вариант,Ответы\nКим Ли,1,\""+typed+"\"\n")); got != want {
			t.Errorf("%q: got %s", typed, got)
		}
	}
	for _, header := range []string{"19–21", `"19, 20, 21"`, "Задания 19-21", "Ваши ответы на задания 19-21"} {
		if got := marks(marked(t, set, "ФИО,Вариант,"+header+"\nКим Ли,1,7 10 19 18\n")); got != "Ким Ли 1 111" {
			t.Errorf("%s: got %s", header, got)
		}
	}
}

func TestABlockForEachAttempt(t *testing.T) {
	set := setOf(t, usual, another)
	const rows = "Ким Ли,1,7,9,9,7,10 19,18\nЮн Ада,2,29,9,9,-,-,-\nЯн Ева,1,н,,,7,,\nЦой Ия,1,н,,,н,,\n"
	for _, header := range []string{
		",,Попытка 1,,,Попытка 2,,\nФИО,Вариант,19,20,21,19,20,21\n",
		"ФИО,Вариант,1-я попытка,,,2-я попытка,,\n,,19,20,21,19,20,21\n",
		",,,,,Пересдача,,\nФИО,Вариант,19,20,21,19,20,21\n",
		"ФИО,Вариант,19,20,21,19 (пересдача),20 (пересдача),21 (пересдача)\n",
		"Name,Variant,Attempt 1: 19,Attempt 1: 20,Attempt 1: 21,Attempt 2: 19,Attempt 2: 20,Attempt 2: 21\n",
	} {
		for attempt, kim := range map[school.Preference]string{school.First: "100", school.Last: "111"} {
			r, err := checkFor(t, attempt, set, Options{}, table(t, "", header+rows))
			if want := "Ким Ли 1 " + kim + "; Юн Ада 2 100; Ян Ева 1 100; absent Цой Ия"; err != nil || marks(r) != want {
				t.Errorf("%q: got %+v, %v", header, r, err)
			}
		}
	}
	r := marked(t, set, ",Попытка 1,,,,Попытка 2\nФИО,Вариант,19,20,21,Вариант,19,20,21\nКим Ли,1,7,,,2,29,28 48,44\n")
	if marks(r) != "Ким Ли 1 100; Ким Ли 2 111" {
		t.Errorf("a variant for each attempt: got %s", marks(r))
	}
}

func TestAnotherOrderOfTheClass(t *testing.T) {
	answers := []string{"7,10 19,18\n", "29,28 48,44\n", "124,127 128,1\n"}
	csv := func(header string, pupils ...string) string {
		for i, pupil := range pupils {
			header += pupil + "," + answers[i]
		}
		return header
	}
	set := classSet(t, "Ким Ли", "Юн Ада", "Ян Ева")
	const byName = "ФИО,19,20,21\n"
	for text, want := range map[string]string{
		csv(byName, "Ким Ли", "Юн Ада", "Ян Ева"):                "",
		csv(byName, "Ян Ева", "Юн Ада", "Ким Ли"):                "check.reversed_list",
		csv(byName, "Юн Ада", "Ян Ева", "Ким Ли"):                "check.misdealt",
		csv(cleanHeader, "Ян Ева,3", "Юн Ада,2", "Ким Ли,1"):     "check.reversed_list",
		csv(cleanHeader, "Ян Ева,1", "Юн Ада,2", "Ким Ли,3"):     "check.other_list",
		csv(byName, "Ким Ли", "Юн Ада") + "Ян Ева," + answers[0]: "",
	} {
		var got string
		if r := marked(t, set, text); len(r.Warnings) > 0 {
			got = r.Warnings[len(r.Warnings)-1].Key
		}
		if got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

// The columns are those of mod/quiz/report/responses in Moodle, which has none for a variant.
const quizHeader = `Фамилия,Имя,Адрес электронной почты,Состояние,Тест начат,Завершено,Затраченное время,` +
	`"Оценка/10,00",`

func moodleRow(state string, day int, responses string) string {
	return fmt.Sprintf("%s,a@school.example,%s,%d мая 2027 09:00,%[3]d мая 2027 09:30,30 мин.,-,%s\n",
		"Ким,Ли", state, day, responses)
}

func TestOnlyAFinishedAttemptCounts(t *testing.T) {
	set := classSet(t, "Ким Ли", "Юн Ада")
	start := quizHeader + "Ответ 1,Правильный ответ 1,Ответ 2,Ответ 3\n" +
		moodleRow("Завершены", 1, "7,7,10 19,18") + "Юн,Ада,,-,-,-,-,-,-,-,-,-\n"
	for want, states := range map[string][]string{
		"Ким Ли 1 000; absent Юн Ада": {"Завершено", "Завершенные", "Finished", "Submitted"},
		"Ким Ли 1 111; row 4 check.unfinished; absent Юн Ада": {
			"Просроченные", "Не отправленные", "В процессе", "Overdue", "Never submitted", "In progress", "Abgelaufen",
		},
	} {
		for _, state := range states {
			r := marked(t, set, start+moodleRow(state, 2, "1,7,-,-")+"Общее среднее,,,,,,,5,1,,1,1\n")
			if marks(r) != want {
				t.Errorf("%s: got %s", state, marks(r))
			}
		}
	}
	r := marked(t, set, "Статус,"+cleanHeader+"переписал,Ким Ли,1,7,,\nпросрочено,Юн Ада,2,29,,\n")
	if marks(r) != "Ким Ли 1 100; row 3 check.unfinished" {
		t.Errorf("a teacher's own states: got %s", marks(r))
	}
}

func TestClozeResponses(t *testing.T) {
	for response, want := range map[string]string{
		"часть 1: 7; часть 2: 10; 19; часть 3: 18": "Ким Ли 1 111",
		"part 1: ; part 2: 10 19; part 3:":         "Ким Ли 1 010",
		"часть 1: 7; часть 2: 10 19":               "row 2 check.not_split",
	} {
		csv := quizHeader + "Ответ 1\n" + moodleRow("Завершено", 1, response)
		if got := marks(marked(t, classSet(t, "Ким Ли"), csv)); got != want {
			t.Errorf("%s: got %s", response, got)
		}
		_, err := check(t, setOf(t, usual, another), Options{}, table(t, "", csv))
		if !errors.Is(err, msg.New("check.no_question_text")) {
			t.Errorf("no names and no questions: got %v", err)
		}
	}
}

func TestAQuizWithOtherQuestions(t *testing.T) {
	const cloze = "часть 1: 7; часть 2: 10 19; часть 3: 18"
	set, header := classSet(t, "Ким Ли"), quizHeader+"Ответ 1,Ответ 2,Ответ 3\n"
	r := marked(t, set, header+moodleRow("Завершено", 1, "Верно,"+cloze+",42"))
	if marks(r) != "Ким Ли 1 111" || !warns(r, "check.other_questions") {
		t.Errorf("got %s, %v", marks(r), r.Warnings)
	}
	twice := table(t, "", header+moodleRow("Завершено", 1, cloze+","+cloze+",-"))
	if _, err := check(t, set, Options{}, twice); !errors.Is(err, msg.New("check.no_question_text")) {
		t.Errorf("two variants and no text: got %v", err)
	}
}

func TestOneTaskUnderAnUpperStorey(t *testing.T) {
	only := task("+1,*3", "a+b>=65", "6,S", game.Question{Label: "20", Find: "min", Where: "W2"})
	if got := marks(marked(t, setOf(t, only), "ФИО,Вариант,Ответы\n,,20\nКим Ли,1,10\n")); got != "Ким Ли 1 1" {
		t.Errorf("got %s", got)
	}
}
