package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
	"kucha/internal/testing/testkit"
	"kucha/templates/solution"
)

const fivePupils = "Анина Анна\nБетин Борис\nВетрова Вера\nГусев Глеб\nДорина Дарья\n"

func newTerm(t *testing.T) marking { return marking{t, t.TempDir()} }

// generate makes a set for five pupils in a subfolder.
func (m marking) generate(name string, flags ...string) *game.Set {
	m.run(append([]string{"generate", "-o", m.path(name), "--students", m.write("class.txt", fivePupils)}, flags...)...)
	return m.set(name)
}

func (m marking) set(name string) *game.Set { return testkit.Must(setdir.Load(m.path(name)))(m) }

func (m marking) read(name string) []byte { return testkit.Must(os.ReadFile(m.path(name)))(m) }

func (m marking) pages(name string) string {
	return strings.Join(testkit.PDFPages(m, m.read(name)), "\n")
}

func (m marking) refuses(cause string, args ...string) {
	m.Helper()
	if err := m.runTo(io.Discard, args...); err == nil || !strings.Contains(msg.Russian.Show(err), cause) {
		m.Errorf("%v: got %v, want %q", args, err, cause)
	}
}

func keyCells(v *game.Variant) string { return strings.Join(solution.KeyTexts(v, msg.Russian), ";") }

// totals marks a sheet, and gives each result as "variant:total", with a ? for each cell that waits.
func (m marking) totals(dir, sheet string) string {
	var got struct {
		Results []struct {
			Variant, Total int
			Points         map[string]*int
		}
	}
	printed := m.run("check", m.path(dir), m.write("sheet.csv", sheet), "--json")
	if err := json.Unmarshal([]byte(printed), &got); err != nil {
		m.Fatal(err)
	}
	var all []string
	for _, result := range got.Results {
		text := fmt.Sprint(result.Variant, ":", result.Total)
		for _, points := range result.Points {
			if points == nil {
				text += "?"
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func familiesOf(v *game.Variant) (families []string) {
	for _, one := range v.Games {
		families = append(families, one.Family)
	}
	return families
}

func TestSeveralGamesGoThroughEveryFile(t *testing.T) {
	m := newTerm(t)
	set := m.generate("a", "--games", "2", "--family", "one-pile,two-piles", "--seed", "3")
	for i := range set.Variants {
		if got := fmt.Sprint(familiesOf(&set.Variants[i])); got != "[one-pile two-piles]" {
			t.Errorf("variant %d has %s", i+1, got)
		}
	}
	if !strings.HasPrefix(string(m.read("a/set.json")), `{"format": 2,`) {
		t.Error("the set is not format 2")
	}
	blank := testkit.Must(excelize.OpenFile(m.path("a/answers.xlsx")))(t)
	header := strings.Join(testkit.Must(blank.GetRows("Ответы"))(t)[0], ";")
	if header != "ФИО;Вариант;I.19;I.20;I.21;II.19;II.20;II.21;Комплект" {
		t.Errorf("the blank's header is %s", header)
	}
	key := testkit.Must(excelize.OpenFile(m.path("a/key.xlsx")))(t)
	if row := testkit.Must(key.GetRows("Ключ"))(t)[2]; strings.Join(row[3:9], ";") != keyCells(set.Variant(2)) {
		t.Errorf("the key's row is %q", row)
	}
	for file, want := range map[string]string{"a/worksheets.pdf": "II.21", "a/solutions.pdf": "игра II"} {
		if got := strings.Count(m.pages(file), want); got < 5 {
			t.Errorf("%s has %q %d times", file, want, got)
		}
	}
	for format, want := range map[string]int{"moodle": 5, "gift": 15, "html": 5} {
		if got := strings.Count(m.run("export", m.path("a"), "--to", format, "--out", "-"), "Игра II<"); got < want {
			t.Errorf("%s has the second game %d times", format, got)
		}
	}
	answers := solution.KeyTexts(set.Variant(2), msg.Russian)
	answers[4] = "1 2"
	got := m.run(append([]string{"check", m.path("a"), "--variant", "2"}, answers...)...)
	if !strings.Contains(got, "5/6") || !strings.Contains(got, "II.20") {
		t.Errorf("one pupil's report is %s", got)
	}
}

func TestTheGamesOfAPaperAreFoundUnderAnyHeader(t *testing.T) {
	m := newTerm(t)
	set := m.generate("a", "--games", "2", "--seed", "3")
	first, second := set.Variant(1).Games[0].Alone(), set.Variant(1).Games[1].Alone()
	inOrder, turned := keyCells(first)+";"+keyCells(second), keyCells(second)+";"+keyCells(first)
	for header, cells := range map[string]string{
		"ФИО;II.19;II.20;II.21;I.19;I.20;I.21":      turned,
		"ФИО;2.19;2.20;2.21;1.19;1.20;1.21":         turned,
		";Игра 2;;;Игра 1;;\nФИО;19;20;21;19;20;21": turned,
		"ФИО;19;20;21;19;20;21":                     inOrder,
		"ФИО;Игра II, задание 19;Задание 20 (игра 2);Игра 2: 21;Игра 1. № 19;1-я игра, 20;Задание I-21": turned,
	} {
		if got := m.totals("a", header+"\nАнина Анна;"+cells+"\n"); got != "1:6" {
			t.Errorf("%s: got %s", header, got)
		}
	}
	for csv, want := range map[string]string{
		"ФИО;19;20;21\nАнина Анна;1;2 3;4\n":                                      "ответами на задание II.19",
		"ФИО;19;20;21;19;20;21;19;20;21\nАнина Анна;1;2 3;4;5;6 7;8;9;10 11;12\n": "--column II.19=E",
	} {
		var shown strings.Builder
		root := (&cli{Lang: msg.Russian, out: io.Discard, err: &shown}).rootCommand()
		root.SetArgs([]string{"check", m.path("a"), m.write("unclear.csv", csv)})
		if err := root.ExecuteContext(t.Context()); err == nil || !strings.Contains(shown.String(), want) {
			t.Errorf("%q: got %v, and %s", csv, err, &shown)
		}
	}
}

func TestOwnTasksShareAPaper(t *testing.T) {
	m := newTerm(t)
	one := m.write("one.toml", "moves = ['+1', '*3']\nend = 'a + b >= 65'\nstart = '6, S'\n")
	two := m.write("two.toml", "moves = ['+1', '*2']\nend = 'a >= 129'\nstart = 'S'\n")
	set := m.generate("a", "--task", one, "--task", two, "--games", "2")
	if got := keyCells(set.Variant(5)); got != "7;10 19;18;64;32 63;62" {
		t.Errorf("the key is %s", got)
	}
	for _, v := range m.generate("b", "--like", one, "--also-like", two).Variants {
		if len(v.Games) != 2 || !strings.Contains(v.Games[0].Task.End, "b") || v.Games[1].Task.Start != "S" {
			t.Errorf("variant %d has %+v", v.Number, v.Games)
		}
	}
	m.refuses("по 2 на лист", "generate", "-o", m.path("c"), "--task", one, two, one, "--games", "2")
	m.refuses("игр 5, а семейств выбрано 4", "generate", "-o", m.path("c"), "--games", "5")
	m.refuses("от 1 до 20", "generate", "-o", m.path("c"), "--games", "0")
}

func TestEachPupilMeetsEveryFamilyOnceInFourWorks(t *testing.T) {
	m := newTerm(t)
	met, names := map[string][]string{}, strings.SplitAfter(fivePupils, "\n")
	flags := []string{"--family", "exam"}
	for work := range 4 {
		dir := fmt.Sprint("work", work)
		slices.Reverse(names) // a pupil is known by name, wherever they stand
		list := m.write("class.txt", strings.Join(names, ""))
		m.run(append([]string{"generate", "-o", m.path(dir), "--students", list, "--seed", "1"}, flags...)...)
		for _, v := range m.set(dir).Variants {
			if slices.Contains(met[v.Student], v.Games[0].Family) {
				t.Errorf("%s meets %s again in work %d", v.Student, v.Games[0].Family, work)
			}
			met[v.Student] = append(met[v.Student], v.Games[0].Family)
		}
		flags = append(flags, "--exclude", m.path(dir))
	}
}

func TestARetakeIsForThoseWhoErredOrWereAbsent(t *testing.T) {
	m := newTerm(t)
	set := m.generate("a", "--seed", "4")
	key := func(number, question int) string {
		return solution.KeyTexts(set.Variant(number), msg.Russian)[question]
	}
	pair := strings.Fields(key(2, 1))
	sheet := m.write("sheet.csv", "ФИО;19;20;21\n"+
		"Анина Анна;"+keyCells(set.Variant(1))+"\n"+
		"Бетин Борис;"+key(2, 0)+";"+pair[1]+" "+pair[0]+";"+key(2, 2)+"\n"+
		"Гусев Глеб;не помню;"+key(4, 1)+";"+key(4, 2)+"\n"+
		"Дорина Дарья;"+key(5, 0)+";;\n")
	m.refuses("другая папка", "retake", m.path("a"), sheet, "-o", m.path("a"), "--force")
	m.run("retake", m.path("a"), sheet, "-o", m.path("b"))
	retake := m.set("b")
	var got []string
	for i, number := range []int{2, 3, 5} {
		v, old := retake.Variants[i], set.Variant(number)
		sameForms := slices.EqualFunc(v.Games[0].Task.Ask, old.Games[0].Task.Ask, func(a, b game.Question) bool {
			return a.Find == b.Find && a.Where == b.Where
		})
		now, was := v.Games[0], old.Games[0]
		if v.Student != old.Student || now.Family != was.Family || !sameForms || now.Answers.Equal(was.Answers) {
			t.Errorf("%+v is no retake of %+v", v, old)
		}
		got = append(got, msg.Clip(strings.Join(v.Hints, "|")))
	}
	if len(retake.Variants) != 3 || retake.RetakeOf != set.Code || got[1] != "" ||
		!strings.HasPrefix(got[0], "Задание 20. Числа найдены верно") || !strings.HasPrefix(got[2], "Задания 20, 21.") {
		t.Errorf("%d papers, with the hints %q", len(retake.Variants), got)
	}
	if text := m.pages("b/worksheets.pdf"); !strings.Contains(text, "Пересдача") || !strings.Contains(text, "порядке") {
		t.Errorf("the papers say %s", text)
	}

	m.run("check", m.path("a"), sheet)
	slips := m.pages("a/corrections.pdf")
	if strings.Contains(slips, key(5, 1)) || !strings.Contains(slips, "Ответа не было") {
		t.Errorf("the slips without the key say %s", slips)
	}
	allRight := "ФИО;19;20;21\n"
	for _, v := range retake.Variants {
		allRight += v.Student + ";" + keyCells(&v) + "\n"
	}
	sheet = m.write("right.csv", allRight)
	if got := m.run("retake", m.path("b"), sheet, "-o", m.path("c")); !strings.Contains(got, "никому") {
		t.Errorf("with no mistakes: %s", got)
	}
}

func TestAmendingChangesNobodyElsesPaper(t *testing.T) {
	m := newTerm(t)
	old := m.generate("a", "--seed", "4")
	pages := testkit.PDFPages(t, m.read("a/worksheets.pdf"))
	m.run("amend", m.path("a"), "--replace", "2", "--add", "Новикова Нина")
	set, now := m.set("a"), testkit.PDFPages(t, m.read("a/worksheets.pdf"))
	if set.Code != old.Code || len(now) != 6 || !slices.Equal(now[:4], slices.Delete(pages, 1, 2)) {
		t.Errorf("the others' papers have changed: %q", now)
	}
	if added := m.pages("a/variant-6.pdf"); !strings.Contains(added, "Бетин") || !strings.Contains(added, "Новикова") {
		t.Errorf("the added papers are %s", added)
	}
	first, second := keyCells(set.Variant(2)), keyCells(set.Variant(6))
	for row, want := range map[string]string{
		"Бетин Борис;2;" + first: "2:3", "Бетин Борис;6;" + second: "6:3", "Бетин Борис;;" + second: "6:3",
		"Бетин Борис;6;" + first: "6:0???", "Бетин Борис;;" + first: "6:0???", "Бетин Борис;2;" + second: "2:0???",
		"Новикова Нина;;" + keyCells(set.Variant(7)): "7:3",
	} {
		if got := m.totals("a", "ФИО;Вариант;19;20;21\n"+row+"\n"); got != want {
			t.Errorf("%s: got %s, want %s", row, got, want)
		}
	}
	m.refuses("уже заменён вариантом 6", "amend", m.path("a"), "--replace", "2")
	m.refuses("уже есть в списке, вариант 7", "amend", m.path("a"), "--add", "новикова  нина")

	m.write("a/answers.xlsx", "the teacher's own")
	if m.run("amend", m.path("a"), "--replace", "6"); string(m.read("a/answers.xlsx")) != "the teacher's own" {
		t.Error("a sheet that was written in is lost")
	}
}

func TestAmendmentsAtOnceAllTakeEffect(t *testing.T) {
	m := newTerm(t)
	m.generate("a", "--seed", "4")
	var commands sync.WaitGroup
	for _, name := range []string{"Новикова Нина", "Орлов Олег", "Петров Пётр"} {
		commands.Go(func() {
			if err := m.runTo(io.Discard, "amend", m.path("a"), "--add", name); err != nil {
				t.Error(err)
			}
		})
	}
	commands.Wait()
	if pages := testkit.PDFPages(t, m.read("a/worksheets.pdf")); len(m.set("a").Variants) != 8 || len(pages) != 8 {
		t.Errorf("%d variants on %d pages", len(m.set("a").Variants), len(pages))
	}
}

func TestFurtherPapersFollowTheSetsOrder(t *testing.T) {
	m := newTerm(t)
	order := []string{"--family", "one-pile", "--moves", "+1,*2", "--threshold", "300..399", "--seed", "1"}
	used, moves := map[string]bool{}, []game.Move{{Short: "+1"}, {Short: "*2"}}
	for _, v := range m.generate("home", order...).Variants {
		used[v.Games[0].Task.End] = true
	}
	m.generate("a", append(order, "--exclude", m.path("home"), "--per-page", "2", "--full-solutions")...)
	solutions := len(testkit.PDFPages(t, m.read("a/solutions.pdf")))
	m.run("amend", m.path("a"), "--add", "Новикова Нина", "--replace", "1", "--seed", "1")
	nobody := m.write("sheet.csv", "ФИО;19;20;21\nАнина Анна;н;н;н\n")
	m.run("retake", m.path("a"), nobody, "-o", m.path("b"), "--seed", "1")
	m.run("retake", m.path("b"), nobody, "-o", m.path("c"), "--seed", "1", "--per-page", "1")
	for dir, pages := range map[string]int{"a": 3, "b": 3, "c": 6} {
		for _, v := range m.set(dir).Variants {
			task := v.Games[0].Task
			threshold := testkit.Must(strconv.Atoi(strings.TrimPrefix(task.End, "a >= ")))(t)
			if used[task.End] || threshold < 300 || threshold > 399 || !slices.Equal(task.Moves, moves) {
				t.Errorf("%s has %+v", dir, task)
			}
			used[task.End] = true
		}
		if got := len(testkit.PDFPages(t, m.read(dir+"/worksheets.pdf"))); got != pages {
			t.Errorf("%s has %d pages", dir, got)
		}
		if got := len(testkit.PDFPages(t, m.read(dir+"/solutions.pdf"))); got <= solutions {
			t.Errorf("the solutions of %s have shrunk to %d pages", dir, got)
		}
	}
	if text := string(m.read("a/set.json")); strings.Contains(text, "home") {
		t.Errorf("a path is kept: %s", text)
	}
}

func TestAnOrderThatIsUsedUpGivesWayAloud(t *testing.T) {
	m := newTerm(t)
	m.run("generate", "-o", m.path("a"), "-n", "1", "--family", "one-pile", "--moves", "+1,*2", "--threshold", "65")
	var remarks msg.Remarks
	order := app.Order{Request: generator.Request{Warn: remarks.Note}}
	set := testkit.Must(app.Amend(t.Context(), m.set("a"), app.Amendment{Newcomers: []string{""}}, order))(t)
	if !slices.Equal(set.Variants[1].Games[0].Task.Moves, set.Variants[0].Games[0].Task.Moves) ||
		!errors.Is(errors.Join(remarks...), msg.New("amend.other_threshold")) || set.Order.Threshold != "65" {
		t.Errorf("got %+v, with %v", set, remarks)
	}
}

func TestAnEditedFileIsNeverOverwritten(t *testing.T) {
	m := newTerm(t)
	m.generate("a", "--seed", "4")
	sheet := m.write("sheet.csv", "ФИО;19;20;21\nАнина Анна;1;2 3;4\n")
	for file, command := range map[string][]string{
		"a/worksheets.docx": {"export", m.path("a"), "--to", "docx"},
		"a/report.xlsx":     {"check", m.path("a"), sheet},
		"a/key.xlsx":        {"amend", m.path("a"), "--add", ""},
		"solution.txt":      {"explain", m.path("a"), "--variant", "1", "--out", m.path("solution.txt")},
	} {
		m.run(command...)
		m.run(append(command, "--lang", "en")...)
		m.write(file, "the teacher's own")
		if m.refuses("переименуйте или удалите", command...); string(m.read(file)) != "the teacher's own" {
			t.Errorf("%s is lost", file)
		}
	}
}
