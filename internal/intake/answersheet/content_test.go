package answersheet

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/sheet"
	"kucha/internal/store/setdir"
	"kucha/internal/testing/testkit"
)

func TestSheetsAsTeachersBringThem(t *testing.T) {
	var expected map[string]struct {
		Totals   map[string]int
		Absent   []string
		Problems int
		Warns    bool
	}
	read := func(name string) []byte { return testkit.Must(os.ReadFile(testkit.Data(t, "sheets", name)))(t) }
	if err := json.Unmarshal(read("expected.json"), &expected); err != nil {
		t.Fatal(err)
	}
	set := testkit.Must(setdir.Load(testkit.Data(t, "sheets", "set.json")))(t)
	for name, want := range expected {
		if want.Totals == nil {
			continue // a class list
		}
		r, err := check(t, set, Options{}, testkit.Must(sheet.Read(name, read(name), ""))(t)...)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		totals := map[string]int{}
		for _, result := range r.Results {
			totals[result.Author.Name] = result.Total
		}
		present := func(pupil string) bool { return !slices.Contains(r.Absent(), pupil) }
		if !maps.Equal(totals, want.Totals) || len(r.Problems) > want.Problems || slices.ContainsFunc(want.Absent, present) ||
			want.Warns && len(r.Warnings) == 0 {
			t.Errorf("%s: got %s, with %v", name, marks(r), r.Warnings)
		}
	}
}

const classMarks = "Ким Ли 1 111; Юн Ада 2 101; Ян Ева 3 110"

func TestColumnsAreKnownByTheirContent(t *testing.T) {
	const rows = "Ким Ли,7,10 19,18\nЮн Ада,29,28 47,44\nЯн Ева,124,127 128,131\n"
	for name, csv := range map[string]string{
		"no header":     rows,
		"a title only":  "Контрольная\n" + rows,
		"unknown words": "Кто,Первое,Второе,Третье\n" + rows,
		"out of order":  "Кто,А,Б,В\nКим Ли,18,7,10 19\nЮн Ада,44,29,28 47\nЯн Ева,131,124,127 128\n",
		"numbers that mislead": "ФИО,Ответ 1,Ответ 2,Ответ 3\nКим Ли,18,7,10 19\nЮн Ада,44,29,28 47\n" +
			"Ян Ева,131,124,127 128\n",
		"parents first": "ФИО,Ребёнок,19,20,21\nКим Ольга,Ким Ли,7,10 19,18\nЮн Олег,Юн Ада,29,28 47,44\n" +
			"Ян Иван,Ян Ева,124,127 128,131\n",
		"names apart, an answer apart, and clutter": "id,a,b,c,d,e,f,g,h\n501,Ли,Ким,7,1,10,19,18,3\n" +
			"502,Ада,Юн,29,1,28,47,44,2\n503,Ева,Ян,124,1,127,128,131,2\n",
		"points under the same numbers": "ФИО,19,20,21,19,20,21\nКим Ли,1,1,1,7,10 19,18\nЮн Ада,1,0,1,29,28 47,44\n" +
			"Ян Ева,1,1,0,124,127 128,131\n",
		"one label known":    "ФИО,19,следующее,последнее\n" + rows,
		"across, unheaded":   "Ким Ли,Юн Ада,Ян Ева\n7,29,124\n10 19,28 47,127 128\n18,44,131\n",
		"one cell, unheaded": "Кто;Что\nКим Ли;7, 10 19, 18\nЮн Ада;29, 28 47, 44\nЯн Ева;124, 127 128, 131\n",
		"a row an answer": "Ученик,Вопрос,Дано,Балл\nКим Ли,№19,7,1\nЮн Ада,№19,29,1\nЯн Ева,№19,124,1\n" +
			"Ким Ли,№20,10 19,1\nЮн Ада,№20,28 47,0\nЯн Ева,№20,127 128,1\n" +
			"Ким Ли,№21,18,1\nЮн Ада,№21,44,1\nЯн Ева,№21,131,0\n",
		"a row an answer, signed once": "ФИО,Задание,Ответ\nКим Ли,19,7\n,20,10 19\n,21,18\n" +
			"Юн Ада,19,29\n,20,28 47\n,21,44\nЯн Ева,19,124\n,20,127 128\n,21,131\n",
		"a test pupil": "ФИО,19,20,21\n" + rows + `"Student, Test",1,2,3`,
	} {
		r, err := check(t, classSet(t, "Ким Ли", "Юн Ада", "Ян Ева"), Options{}, table(t, "", csv))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if marks(r) != classMarks {
			t.Errorf("%s: got %s", name, marks(r))
		}
	}
}

func TestAColumnOfVariantsIsKnownByTheKeys(t *testing.T) {
	csv := "№,Кто,Билет,А,Б,В\n1,Ян Ева,3,124,127 128,131\n2,Ким Ли,1,7,10 19,18\n3,Юн Ада,2,29,28 47,44\n"
	got := marks(marked(t, setOf(t, usual, another, shrinking), csv))
	if got != "Ян Ева 3 110; Ким Ли 1 111; Юн Ада 2 101" {
		t.Errorf("got %s", got)
	}
}

func TestWhatCouldBeTheKeyIsNeverTakenForAnswers(t *testing.T) {
	const rows = "Ким Ли,1,2 3,4,7,10 19,18\nЮн Ада,1,2 4,5,29,28 48,44\nЯн Ева,6,2 3,4,124,127 128,132\n"
	set := classSet(t, "Ким Ли", "Юн Ада", "Ян Ева")
	announced := marked(t, set, "ФИО,Ответ 1,Ответ 2,Ответ 3,а,б,в\n"+rows)
	if got := marks(announced); got != "Ким Ли 1 000; Юн Ада 2 000; Ян Ева 3 000" {
		t.Errorf("got %s", got)
	}
	for header, want := range map[string]string{
		"ФИО,а,б,в,г,д,е\n": "check.unsure", "ФИО,19,20,21,а,б,в\n": "check.outshone",
	} {
		if _, err := check(t, set, Options{}, table(t, "", header+rows)); !errors.Is(err, msg.New(want)) {
			t.Errorf("%s: got %v", header, err)
		}
	}
}

func TestAProposalsFlagsWork(t *testing.T) {
	set := classSet(t, "Ким Ли", "Юн Ада")
	for _, c := range []struct{ name, csv, want string }{
		{"nothing right", "ФИО,,а,б,в\nКим Ли,,1,2 3,4\nЮн Ада,,5,6 7,8", "19:C 20:D 21:E name:A"},
		{"a label twice", "ФИО,19,20,21,19\nКим Ли,8,10 19,18,7", "19:B 20:C 21:D name:A"},
		{"letters for headers", "ФИО,a,b,c\nКим Ли,1,2 3,4\nЮн Ада,5,6 7,8", "19:B:B 20:C:C 21:D name:A:A"},
		{"nobody got to 21", "ФИО,x,y,z\nКим Ли,7,10 19,\nЮн Ада,29,28 48,", "19:B 20:C 21:D name:A"},
		{
			"the key first", "ФИО,а,б,в,г,д,е\nКим Ли,7,10 19,18,7,10 19,17\nЮн Ада,29,28 48,44,30,28 47,44",
			"19:E 20:F 21:G name:A",
		},
		{
			"a journal's dates", "ФИО,19,20,21,а,б,в\nКим Ли,5,4,3,7,10 19,18\nЮн Ада,5,5,4,29,28 47,44",
			"19:E 20:F 21:G name:A",
		},
		{
			"pupils who check one another", "Писал,Смотрел,19,20,21\nКим Ли,Юн Ада,7,10 19,18\nЮн Ада,Ким Ли,29,28 47,44",
			"19:C 20:D 21:E name:A",
		},
		{"a task left out", "ФИО,19,20,\nКим Ли,7,10 19,", ""},
		{"points", "ФИО,19,20,21\nКим Ли,1,1,0\nЮн Ада,1,0,0", ""},
		{"no answers at all", "Товар,Цена\nхлеб,40", ""},
	} {
		_, err := check(t, set, Options{}, table(t, "", c.csv))
		p, proposed := errors.AsType[*Proposal](err)
		if !proposed || p.Works != (c.want != "") || len(p.Rows) == 0 {
			t.Errorf("%s: got %v, %+v", c.name, err, p)
			continue
		}
		_, err = check(t, set, p.Options, table(t, "", c.csv))
		if p.Works && (err != nil || fmt.Sprint(p.Options.Columns) != "map["+c.want+"]") {
			t.Errorf("%s: the flags %v give %v", c.name, p.Options.Columns, err)
		}
	}
}

func TestWithNoListAnotherPersonsNameIsNotTheAuthors(t *testing.T) {
	const rows = "Вариант,19,20,21\nКим Ольга,Ким Ли,1,7,10 19,18\nЮн Олег,Юн Ада,2,29,28 47,44\n"
	set := setOf(t, usual, another)
	if got := marks(marked(t, set, "ФИО родителя,Ребёнок,"+rows)); got != "Ким Ли 1 111; Юн Ада 2 101" {
		t.Errorf("got %s", got)
	}
	if _, err := check(t, set, Options{}, table(t, "", "Мама,Дочь,"+rows)); !errors.Is(err, msg.New("check.two_names")) {
		t.Errorf("got %v", err)
	}
}

func TestAPupilsRowIsNoHeaderThoughItsNumbersAreLabels(t *testing.T) {
	for _, set := range []*game.Set{classSet(t, "Ким Ли"), setOf(t, usual)} {
		if got := marks(marked(t, set, "№,Ученик,Ответ 1,Ответ 2,Ответ 3\n,Ким Ли,19,20,21")); got != "Ким Ли 1 000" {
			t.Errorf("got %s", got)
		}
	}
}

func TestOnlyATeachersPlusCounts(t *testing.T) {
	set := classSet(t, "Ким Ли")
	for csv, want := range map[string]string{
		"ФИО,19,20,21\nКим Ли,+,+,17\n":                                                 "110",
		"Дата,ФИО,19,20 (1),20 (2),21\n01.02.2027,Ким Ли,+,+,+,-\n":                     "110",
		"ФИО,Ответы\nКим Ли,+; -; +\n":                                                  "101",
		"Отметка времени,ФИО,19,20,21\n01.02.2027,Ким Ли,+,+,18\n":                      "??1",
		"Когда,ФИО,19,20,21\n01.02.2027 10:00,Ким Ли,+,+,18\n":                          "??1",
		"Ваши фамилия и имя,19,20,21\nКим Ли,+,+,18\n":                                  "??1",
		"Кто,ФИО,19,20,21\nli@school.example,Ким Ли,+,+,18\n":                           "??1",
		"ФИО," + question19 + "," + question20 + "," + question21 + "\nКим Ли,+,+,18\n": "??1",
	} {
		if r := marked(t, set, csv); marks(r) != "Ким Ли 1 "+want {
			t.Errorf("%q: got %s, %v", csv, marks(r), r.Warnings)
		}
	}
}

func TestMoodlesOtherReports(t *testing.T) {
	set := classSet(t, "Ким Ли")
	grades := quizHeader + `"В. 1 /1,00","В. 2 /1,00","В. 3 /1,00"` + "\n" +
		moodleRow("Завершено", 1, `"1,00","0,00","1,00"`)
	if _, err := check(t, set, Options{}, table(t, "", grades)); !errors.Is(err, msg.New("check.grades_report")) {
		t.Errorf("the Grades report: %v", err)
	}
	tries := quizHeader + "Ответ 1,Ответ 2,Ответ 3\n" +
		moodleRow("", 1, "7,10 18,18") + moodleRow("В процессе", 1, "-,10 19,-")
	if got := marks(marked(t, set, tries)); got != "row 3 check.unfinished" {
		t.Errorf("the first try of an unfinished attempt: %s", got)
	}
}

// Whatever the layout and however weak the class, a table gives its true marks or is shown to the teacher.
func TestAShuffledTableIsReadRightlyOrShown(t *testing.T) {
	set := testkit.Must(setdir.Load(testkit.Data(t, "sheets", "set.json")))(t)
	const tables = 400
	shown := 0
	for seed := range uint64(tables) {
		csv, clean := shuffledTable(set, rand.New(rand.NewPCG(seed, 21)))
		r, err := check(t, set, Options{}, table(t, "", csv))
		if _, proposed := errors.AsType[*Proposal](err); proposed {
			shown++
		} else if want := marks(marked(t, set, clean)); err != nil {
			t.Errorf("%s: %v", csv, err)
		} else if marks(r) != want {
			t.Errorf("%s\ngot  %s\nwant %s", csv, marks(r), want)
		}
	}
	t.Log(shown, "of", tables, "were shown")
	if shown > tables/2 {
		t.Error("too many")
	}
}

// shuffledTable has meaningless headers or none, columns in any order, and clutter. It comes with its clean form.
func shuffledTable(set *game.Set, r *rand.Rand) (csv, clean string) {
	skill, withVariant, headed := 0.2+0.8*r.Float64(), r.IntN(2) == 0, r.IntN(3) > 0
	clutter := r.Perm(5)[:r.IntN(4)]
	order := r.Perm(5 + len(clutter))
	var lines []string
	add := func(cells []string) {
		var line []string
		for _, column := range order {
			if column != 1 || withVariant {
				line = append(line, cells[column])
			}
		}
		lines = append(lines, strings.Join(line, ";"))
	}
	if headed {
		add(strings.Fields("альфа бета гамма дельта эпсилон дзета эта тета"))
	}
	clean = "ФИО;Вариант;19;20;21\n"
	for n, pupil := range r.Perm(6)[:2+r.IntN(5)] {
		v := set.Variants[pupil]
		cells := []string{v.Student, fmt.Sprint(v.Number)}
		for _, answer := range v.Key() {
			values := slices.Clone(answer.Values)
			if r.Float64() > skill {
				values[0] += 1 + r.Int64N(3)
			}
			cells = append(cells, msg.Join(values, " "))
		}
		clean += strings.Join(cells, ";") + "\n"
		for _, kind := range clutter {
			kinds := []any{n + 1, 500 + r.IntN(99), "11А", 10 + r.IntN(30), "Тверь"}
			cells = append(cells, fmt.Sprint(kinds[kind]))
		}
		add(cells)
	}
	return strings.Join(lines, "\n"), clean
}
