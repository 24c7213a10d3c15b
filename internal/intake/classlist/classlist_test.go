package classlist

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/msg"
	"kucha/internal/testing/testkit"
)

func read(text string) (List, error) { return Read("list.txt", []byte(text), "") }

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
		"ФИО\n": "none", "ФИО;ФИО\nКим;Ли\n": "columns", strings.Repeat("я", 300): "long",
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
	readBook := func() (List, error) { return Read("a.xlsx", testkit.Must(f.WriteToBuffer())(t).Bytes(), "") }
	if got, err := readBook(); !slices.Equal(got.Names, []string{"Ким Олег"}) || len(got.Skipped) != 4 {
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
