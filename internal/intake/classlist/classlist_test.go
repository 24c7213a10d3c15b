package classlist

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/msg"
	"kucha/internal/testing/testkit"
)

func read(text string) (List, error) { return Read("list.txt", []byte(text), "", 1000) }

func TestLayouts(t *testing.T) {
	t.Parallel()
	want := []string{"Ёлкин Иван", "Петрова Ирина", "Яшин Лев"}
	for _, test := range []struct{ text, skipped string }{
		{"Ёлкин Иван\nПетрова Ирина\nЯшин Лев", ""},
		{"\ufeff Ёлкин\u00a0Иван \r\n\r\nПетрова  Ирина\r\nЯшин Лев.\r\n", ""},
		{"Игры с камнями\n1. Ёлкин Иван\n2) Петрова Ирина\n3 Яшин Лев\n", "1 above_list"},
		{"Список 11А класса\nЁлкин, Иван\nПетрова, Ирина\nЯшин, Лев\nИтого: 3\n", "1 title, 5 total"},
		{"Ёлкин Иван, Петрова Ирина, Яшин Лев", ""},
		{"Ёлкин Иван, Петрова Ирина,\nЯшин Лев.", ""},
		{"1 группа: Ёлкин Иван, Петрова Ирина\nЯшин Лев", "1 beside"},
		{"1\tЁлкин\tИван\t01.02.2009\n2\tПетрова\tИрина\t03.04.2009\n3\tЯшин\tЛев\tм\n", ""},
		{"Ёлкин Иван 01.02.2009\nПетрова Ирина - 03.04.2009\nЯшин Лев lev@school.example", ""},
		{"Ф.И.О.\nЁлкин Иван\nПетрова Ирина\nЯшин Лев\n", "1 header"},
		{"Ёлкин Иван\nПетрова Ирина\nЯшин Лев\nФИО\nПодпись ____", "4 header, 5 signature"},
		{
			"11 А;;\n№;Ученик;ФИО родителя\n1;Ёлкин Иван;Ёлкина Ия\n2;Петрова Ирина;Петров Ян\n3;Яшин Лев\n4;;\nВсего;3;\n",
			"1 title, 2 header, 6 no_name, 7 total",
		},
		{"Имя,Фамилия,Имя пользователя\nИван,Ёлкин,ivan\nИрина,Петрова,ira\nЛев,Яшин,lev\n", "1 header"},
		{"№;ФИО\n1;Ёлкин Иван\n2;Петрова Ирина\n3;Яшин Лев\nУчитель;Орлова Нина", "1 header, 5 signature"},
		{"Ёлкин Иван;11А;ivan@school.example\nПетрова Ирина;11А;\nЯшин Лев;11А;Тверь", "3 beside"},
		{"Ёлкин Иван, староста класса\nПетрова Ирина\nЯшин Лев", "1 beside"},
		{"Ёлкин Иван\n2. Петрова Ирина\n3. Яшин Лев", ""},
		{"1. Ёлкин Иван\n2. Петрова Ирина\nЯшин Лев\nсдать до пятницы", "4 unnumbered"},
		{"1. Ёлкин Иван\n2. Петрова Ирина\n3. Яшин Лев\nУчитель:\nОрлова Н. П.", "4 signature, 5 below_list"},
		{"1. Ёлкин Иван 3. Яшин Лев\n2. Петрова Ирина", ""},
		{"Ёлкин Иван     Яшин Лев\nПетрова Ирина", ""},
		{"Ёлкин\tИван\tЯшин\tЛев\nПетрова\tИрина", ""},
		{"№;ФИО;№;ФИО\n1;Ёлкин Иван;3;Яшин Лев\n2;Петрова Ирина;;", "1 header"},
		{"1\tЁлкин Иван\t1\tЯшин Лев\n2\tПетрова Ирина", ""},
		{"Предмет: алгебра, класс: 9А, учитель: Орлова Н. П.\nЁлкин Иван ___\nПетрова Ирина\nЯшин Лев", "1 title"},
		{"I. Ёлкин Иван\nII. Петрова Ирина\nIII. Яшин Лев", ""},
		{"а) Ёлкин Иван\nб) Петрова Ирина\nв) Яшин Лев", ""},
		{"1.1. Ёлкин Иван\n1.2. Петрова Ирина\n2.1. Яшин Лев", ""},
	} {
		got, err := read(test.text)
		var skipped []string
		for _, s := range got.Skipped {
			skipped = append(skipped, fmt.Sprint(s.Line, " ", strings.TrimPrefix(s.Reason.Key, "students.")))
		}
		if !slices.Equal(got.Names, want) || strings.Join(skipped, ", ") != test.skipped {
			t.Errorf("%q: got %q, skipping %v, %v", test.text, got.Names, skipped, err)
		}
	}
}

// The layouts imitate what school systems export and what teachers keep.
func TestTables(t *testing.T) {
	t.Parallel()
	const usual = "Ёлкин Иван|Петрова Ирина|Яшин Лев"
	const full = "Ёлкин Иван Ильич|Петрова Ирина Львовна|Яшин Лев Олегович"
	for name, test := range map[string]struct{ text, want string }{
		"parents first": {"ФИО матери;ФИО\nЁлкина Ия;Ёлкин Иван\nОрлова Ада;Петрова Ирина\nЯшина Яна;Яшин Лев", usual},
		"a parents' form": {
			"Отметка времени,Ваше ФИО,ФИО ребёнка\n01.09.2026 10:00:00,Ёлкина Ия,Ёлкин Иван\n" +
				"01.09.2026 10:05:00,Петров Ян,Петрова Ирина\n02.09.2026 9:00:00,Яшина Яна,Яшин Лев", usual,
		},
		"a second parent below": {
			"№;Ученик;Родители\n1;Ёлкин Иван;Ёлкина Ия\n;;Ёлкин Илья\n2;Петрова Ирина;Петров Ян\n3;Яшин Лев;", usual,
		},
		"two rows of headers": {
			"Ученик;;Родитель;\nФамилия;Имя;Фамилия;Имя\nЁлкин;Иван;Ёлкина;Ия\nПетрова;Ирина;Петров;Ян\nЯшин;Лев;Яшина;Яна",
			usual,
		},
		"three columns and a town": {
			"№ п/п;Фамилия;Имя;Отчество;Пол;Место рождения\n1;Ёлкин;Иван;Ильич;М;Нижний Новгород\n" +
				"2;Петрова;Ирина;Львовна;Ж;Тверь\n3;Яшин;Лев;Олегович;М;Старый Оскол", full,
		},
		"three columns, no header": {"Ёлкин,Иван,Ильич,РФ\nПетрова,Ирина,Львовна,РФ\nЯшин,Лев,Олегович,РК", full},
		"no patronymic":            {"Фамилия;Имя;Отчество\nЁлкин;Иван;-\nПетрова;Ирина;\nЯшин;Лев;—", usual},
		"a town, no header":        {"Ёлкин,Иван,Тверь\nПетрова,Ирина,Тула\nЯшин,Лев,Омск", usual},
		"one teacher for all": {
			"Орлова Н. П.;11А;Ёлкин Иван\nОрлова Н. П.;11А;Петрова Ирина\nОрлова Н. П.;11А;Яшин Лев", usual,
		},
		"a status first": {"Обучается;Ёлкин;Иван\nОбучается;Петрова;Ирина\nОбучается;Яшин;Лев", usual},
		"a role":         {"Ёлкин Иван;Ученик\nПетрова Ирина;Ученик\nЯшин Лев;Ученик", usual},
		"logins":         {"elkin_i;Ёлкин Иван;Qw3rty\npetrova;Петрова Ирина;zX81aa\nyashin7;Яшин Лев;Pp0011", usual},
		"a school first": {"МБОУ СОШ № 5\tЁлкин Иван\nМБОУ СОШ № 5\tПетрова Ирина\nЛицей № 2\tЯшин Лев", usual},
		"a journal's page": {
			";Сентябрь;;;Средний балл\n;2;9;16;\nЁлкин Иван;5;осв;4;4,5\nПетрова Ирина;Б;н/а;зач;\nЯшин Лев;УП;4/5;НП;4", usual,
		},
		"headers in unknown words": {
			"Персона;Дата рождения\nЁлкин Иван;01.02.2009\nПетрова Ирина;03.04.2009\nЯшин Лев;05.06.2009", usual,
		},
		"a title in unknown words": {"Мои выпускники\nЁлкин Иван\nПетрова Ирина\nЯшин Лев", usual},
		"a question for a header": {
			"ID,Как вас зовут?,Любимый язык\n1,Ёлкин Иван,Python\n2,Петрова Ирина,Си\n3,Яшин Лев,Go", usual,
		},
		"a word for a number": {
			"№;Ученик;Мать\nнов.;Ёлкин Иван;Ёлкина Ия\n2;Петрова Ирина;Орлова Ада\n3;Яшин Лев;Яшина Яна", usual,
		},
		"Moodle": {
			"Имя,Фамилия,Адрес электронной почты,Группы\nИван,Ёлкин,i@a.example,Первая\nИрина,Петрова,p@a.example,Вторая\n" +
				"Тестовый,Студент,t@a.example,\nЛев,Яшин,l@a.example,Первая", usual,
		},
		"Canvas": {
			"Student,ID,Section\nPoints Possible,,\n\"Ёлкин, Иван\",7,A\n\"Петрова, Ирина\",9,A\n\"Яшин, Лев\",12,B\n" +
				"\"Student, Test\",99,A", usual,
		},
		"a variant before the name": {"Вариант;ФИО\n;Ёлкин Иван\n1;Петрова Ирина\n2;Яшин Лев", usual},
		"a header on every page":    {"№;ФИО\n1;Ёлкин Иван\n2;Петрова Ирина\nСтраница 2;\n№;ФИО\n3;Яшин Лев", usual},
		"two groups side by side":   {"1 группа;2 группа\nЁлкин Иван;Яшин Лев\nПетрова Ирина;", usual},
		"Markdown": {
			"| № | ФИО |\n|---|---|\n| 1 | Ёлкин Иван |\n| 2 | Петрова Ирина |\n| 3 | Яшин Лев |", usual,
		},
		"a lost cell":              {"Ёлкин\tИван\t5\n2\tПетрова\tИрина\t4\n3\tЯшин\tЛев\tб", usual},
		"capitals":                 {"1;ЁЛКИН;ИВАН;4512\n2;ЯШИН;ЛЕВ;4513", "ЁЛКИН ИВАН|ЯШИН ЛЕВ"},
		"small letters":            {"ФИО;Город\nёлкин иван;Старый Оскол\nяшин лев;Тверь", "ёлкин иван|яшин лев"},
		"initials like a header":   {"Смирнов\tФ.И.\nЮдин\tП.С.", "Смирнов Ф.И.|Юдин П.С."},
		"initials without stops":   {"Фамилия;Инициалы;Класс\nИванов;ИА;11А\nИванов;ПС;11А", "Иванов ИА|Иванов ПС"},
		"an initial a column":      {"Фамилия;И.;О.\nИванов;И.;А.\nИванов;П.;С.", "Иванов И. А.|Иванов П. С."},
		"bare initials in columns": {"Фамилия;И;О\nИванов;И;А\nИванов;М;С", "Иванов И А|Иванов М С"},
		"one surname for all":      {"Иванов;И.А.\nИванов;П.С.\nИванов;Ф.И.", "Иванов И.А.|Иванов П.С.|Иванов Ф.И."},
	} {
		if got, err := read(test.text); strings.Join(got.Names, "|") != test.want {
			t.Errorf("%s: got %q, skipping %v, %v", name, got.Names, got.Skipped, err)
		}
	}
}

func TestSampleLists(t *testing.T) {
	t.Parallel()
	const dir = "../../../testdata/sheets/"
	var expected map[string]struct{ Pupils []string }
	if err := json.Unmarshal(testkit.Must(os.ReadFile(dir+"expected.json"))(t), &expected); err != nil {
		t.Fatal(err)
	}
	paths := testkit.Must(filepath.Glob(dir + "class-*"))(t)
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		got, err := Read(path, testkit.Must(os.ReadFile(path))(t), "", 1000)
		if err != nil || !slices.Equal(got.Names, expected[filepath.Base(path)].Pupils) {
			t.Errorf("%s: got %q, %v", path, got.Names, err)
		}
	}
}

func TestOddNamesSurvive(t *testing.T) {
	t.Parallel()
	odd := []string{
		"Громов Ф.И.", "=1+1", "-Ким", "@Ли", "😀", "李明", "О'Нил Шон", `Анна "Аня" Ким`, "Ученик 1", "Ученик 2",
		"Дата Гоги", "Верных Иван", "Sum Ting", "Класс Анна", "Ли Фи", "Макс", "V. Smith", "Учитель Алексей Ильич",
		"Ким Олег (1 группа, англ.)", "Ким Олег 2 группа", "Алиев Эмин Рауф оглы", "громов ф.и.", "Сумма Б. В.",
	}
	if got, err := read(strings.Join(odd, "\n")); !slices.Equal(got.Names, odd) {
		t.Errorf("got %q, %v, %v", got.Names, got.Skipped, err)
	}
	for text, want := range map[string]string{
		"1. Средний\n2. Учитель\n3. Ключ":           "Средний|Учитель|Ключ",
		"Учитель;Анна\nИтог;Иван\nКласс;Анна Мария": "Учитель Анна|Итог Иван|Класс Анна Мария",
		"1;Учитель;Анна\n2;Класс;Олег":              "Учитель Анна|Класс Олег",
	} {
		if got, err := read(text); strings.Join(got.Names, "|") != want {
			t.Errorf("%q: got %q, %v", text, got.Names, err)
		}
	}
	for text, want := range map[string]int{
		"Орлов, Громов": 2, "Аня, Боря, Вера": 3, "Орлов, Иван, Ильич": 1, "Орлов, И. И., Ким, А. А.": 2,
	} {
		if got, err := read(text); len(got.Names) != want {
			t.Errorf("%q: got %q, %v", text, got.Names, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"ФИО\n": "none", strings.Repeat("я", 300): "long",
		strings.Repeat("Ким Ян\n", 1001): "many", strings.Repeat("Ким Ян\n", 1300): "too_large",
		strings.Repeat("Ким Ян, ", 1300): "too_large", strings.Repeat("я", 2<<20): "too_large",
		"ФИО;ФИО\nКим Ян;Ли Ада\n": "columns",
		"Ёлкин Иван;Ёлкина Ия\nПетрова Ирина;Петров Ян\nЯшин Лев;Яшина Яна":      "columns",
		"Ёлкин Иван, Ёлкина Ия\nПетрова Ирина, Петров Ян\nЯшин Лев, Орлова Нина": "columns",
		"Ёлкин Иван\tЯн Ли\nПетрова Ирина\tКим Олег\nЯшин Лев\tОрлова Нина":      "columns",
		"Выпускник;ФИО опекуна\nЁлкин Иван;Ёлкина Ия\nЯшин Лев;Яшина Яна":        "columns",
	} {
		if _, err := read(text); !errors.Is(err, msg.New("students."+want)) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}

func TestWorkbook(t *testing.T) {
	t.Parallel()
	f := excelize.NewFile()
	testkit.Must(f.NewSheet("Заметки"))(t)
	err := errors.Join(
		f.SetCellValue("Sheet1", "A1", "Игры"), f.MergeCell("Sheet1", "A1", "C1"),
		f.SetSheetRow("Sheet1", "A2", &[]any{"ФИО", nil, "Телефон"}), f.MergeCell("Sheet1", "A2", "B2"),
		f.SetSheetRow("Sheet1", "A3", &[]any{"Ким Олег", nil, 11}), f.SetCellValue("Sheet1", "C4", 12),
		f.MergeCell("Sheet1", "A3", "B4"), f.SetCellValue("Заметки", "A1", "Купить мел"),
	)
	if err != nil {
		t.Fatal(err)
	}
	readBook := func() (List, error) { return Read("a.xlsx", testkit.Must(f.WriteToBuffer())(t).Bytes(), "", 1000) }
	if got, err := readBook(); !slices.Equal(got.Names, []string{"Ким Олег"}) || len(got.Skipped) != 4 {
		t.Errorf("got %v, %v", got, err)
	}
	struck := testkit.Must(f.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}}))(t)
	err = errors.Join(
		f.SetCellValue("Sheet1", "A6", "Ли Ада"), f.SetCellStyle("Sheet1", "A6", "A6", struck),
		f.SetCellRichText("Sheet1", "A7", []excelize.RichTextRun{
			{Text: "Юн ", Font: &excelize.Font{Strike: true}}, {Text: "Цой Ия"},
		}),
	)
	got, _ := readBook()
	if err != nil || !slices.Equal(got.Names, []string{"Ким Олег", "Цой Ия"}) ||
		got.Skipped[3].Text != "Ли Ада" || got.Skipped[3].Reason.Key != "students.struck" {
		t.Errorf("got %v, %v", got, err)
	}
	if err := f.SetCellFormula("Sheet1", "A5", "C3"); err != nil {
		t.Fatal(err)
	}
	if _, err := readBook(); !errors.Is(err, msg.New("students.formula")) {
		t.Errorf("got %v", err)
	}
}

var (
	surnames = strings.Fields(`Орлов Громова Ким Ли Учитель Класс Итогов Итог Средний Фамилиев Школьник Школа Дата
		Верных Ключ Максимум Группа Сумма Баллов Список Всего Римский-Корсаков Д'Арк Шевченко Smith Name Имя Мая`)
	givenNames = []string{
		"Иван", "Ирина", "Лев", "Марта", "Макс", "Ф.И.", "Ф. И.", "А.Б.", "Анна Ильинична", "Ян (2 группа)", "Ия (11 Б)",
	}
	numberings = []string{
		"", "%d. ", "%d.", "%d) ", "%d ", "%d\t", "№%d ", "№ %d. ", "(%d) ", "%02d. ", "%d - ", "%d: ", "#%d ", "%d.\t",
	}
	preambles = []string{
		"МБОУ «Лицей № 2»", "Класс: 10 Б", "Предмет: информатика", "Учитель: Орлова Н. П.", "10Б информатика", "10 Б",
		"Список учащихся", "2026/2027 учебный год", "12 марта 2027 г.", "Контрольная работа", "ФИО", "Фамилия, имя",
	}
	signatures = []string{
		"Итого: 28", "Всего учеников 28", "Классный руководитель Орлова Н. П.", "Учитель ______ /Орлова/", "-----",
		"Подпись", "Дата: 12.03.2027", "Учитель Орлова Н.П.",
	}
)

// A generated list gives exactly its pupils, in order, and reports exactly its other lines.
func TestEveryLineIsAPupilOrSkipped(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 11))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	for range 1000 {
		var lines, names, entries []string
		var others []int
		addOthers := func(from []string) {
			for range random.IntN(3) {
				lines = append(lines, pick(from))
				others = append(others, len(lines))
			}
		}
		numbering := pick(numberings)
		for n := range 3 + random.IntN(8) {
			name := pick(surnames) + " " + pick(givenNames)
			if strings.HasPrefix(name, "Name Ф") || strings.HasPrefix(name, "Имя Ф") {
				name = "Ким Ф.И." // nobody could tell those from a header
			}
			names, entries = append(names, name), append(entries, name)
			if lostNumber := n == 0 && random.IntN(4) == 0; numbering != "" && !lostNumber {
				entries[n] = fmt.Sprintf(numbering, n+1) + name
			}
		}
		addOthers(preambles)
		switch layout := random.IntN(4); {
		case layout == 0:
			for some := range slices.Chunk(entries, 3) {
				lines = append(lines, strings.Join(some, ", "))
			}
		case layout == 1 && numbering != "":
			half := (len(entries) + 1) / 2
			for i, right := range append(entries[half:], "")[:half] {
				lines = append(lines, entries[i]+"\t"+right)
			}
		default:
			lines = append(lines, entries...)
		}
		lines = append(lines, "")
		addOthers(signatures)
		text := strings.Join(lines, pick([]string{"\n", "\r\n"}))
		got, err := read(text)
		var skipped []int
		for _, s := range got.Skipped {
			if s.Reason != nil && s.Text != "" {
				skipped = append(skipped, s.Line)
			}
		}
		if !slices.Equal(got.Names, names) || !slices.Equal(skipped, others) {
			t.Fatalf("%s\ngot %q, skipping %v, %v", text, got.Names, got.Skipped, err)
		}
	}
}

// Whatever the text, no line vanishes.
func FuzzNoLineVanishes(f *testing.F) {
	for _, seed := range slices.Concat(preambles, signatures, []string{"1.\n(\n:", "a,b\n,1,(,\nII"}) {
		f.Add(seed + "\nКим Ян")
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := read(text)
		rows := 0
		for line := range strings.Lines(text) {
			if strings.ContainsAny(line, "abcКим123") && !strings.ContainsAny(text, `"=`) {
				rows++
			}
		}
		unexplained := func(s SkippedLine) bool { return s.Reason == nil }
		if err == nil && len(got.Names)+len(got.Skipped) < rows || slices.ContainsFunc(got.Skipped, unexplained) {
			t.Errorf("got %v", got)
		}
	})
}

func BenchmarkRefusal(b *testing.B) {
	const most = 10_000
	for name, text := range map[string]string{
		"one too many": strings.Repeat("Иванов Пётр\n", most+1),
		"one line":     strings.Repeat("Ким Ян  ", 150_000),
		"one name":     strings.Repeat("я", 19_000_000),
	} {
		b.Run(name, func(b *testing.B) {
			for data := []byte(text); b.Loop(); {
				if _, err := Read("list.txt", data, "", most); err == nil {
					b.Fatal("accepted")
				}
			}
		})
	}
}
