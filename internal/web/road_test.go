package web

import (
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kucha/internal/app"
	"kucha/internal/store/setdir"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/report"
)

// verdictsOf is what both front ends must agree on, in the JSON that both give. The order of results is their own.
func verdictsOf(t *testing.T, text string) string {
	var file struct {
		Results  []json.RawMessage
		Problems []struct {
			Row     int
			Student string
		}
		Absent []string
	}
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, result := range file.Results {
		lines = append(lines, string(result))
	}
	for _, problem := range file.Problems {
		lines = append(lines, fmt.Sprint("problem ", problem))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n") + fmt.Sprint("\nabsent ", file.Absent)
}

func TestBothFrontEndsMarkEverySheetAlike(t *testing.T) {
	t.Parallel()
	set := kit.Must(setdir.Load(kit.Data(t, "sheets", "set.json")))(t)
	sheets := map[string][]byte{
		"near-name.csv":  []byte(header + rightRow(set, "Альфна Анна", 1)),
		"pet-name.csv":   []byte(header + rightRow(set, "Альфина Нюра", 1) + rightRow(set, "Омегин Олег", 2)),
		"neighbours.csv": []byte(header + rightRow(set, "Альфина Анна", 2) + rightRow(set, "Бетин Борис", 2)),
	}
	for _, path := range kit.Must(filepath.Glob(kit.Data(t, "sheets", "*.[cx]*")))(t) {
		sheets[filepath.Base(path)] = kit.Must(os.ReadFile(path))(t)
	}
	s, marked := start(t, t.TempDir(), false), 0
	for name, data := range sheets {
		id := kit.Must(s.app.Keep(set))(t)
		page := s.visitor().upload(setPath(id, "/upload"), "sheet", name, data)
		inMemory, err := app.MarkFiles(t.Context(), set, app.Marking{}, app.Upload{Name: name, Data: data})
		if (err != nil) != (page.status != 200) {
			t.Errorf("%s: check says %v, and the page has the status %d", name, err, page.status)
		}
		if err != nil {
			continue
		}
		var printed strings.Builder
		if err := report.JSON(&printed, inMemory); err != nil {
			t.Fatal(err)
		}
		stored := s.visitor().get(setPath(id, "/files/results.json")).body
		if got, want := verdictsOf(t, stored), verdictsOf(t, printed.String()); got != want {
			t.Errorf("%s: the browser has\n%s\nand check\n%s", name, got, want)
		}
		if name == "near-name.csv" && (inMemory.Results[0].Author.Name != "Альфина Анна" || len(inMemory.Missing) != 5) {
			t.Errorf("a near name on her own variant: %s", verdictsOf(t, stored))
		}
		marked++
	}
	if marked < 18 {
		t.Errorf("only %d sheets were marked", marked)
	}
}

func TestANamelessRowReplacesNobodysWork(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	kit.Must(s.app.Keep(kit.Must(setdir.Load(kit.Data(t, "sheets", "set.json")))(t)))(t)
	v, data := s.visitor(), kit.Must(os.ReadFile(kit.Data(t, "sheets", "nameless-row.csv")))(t)
	v.upload("/sets/1/upload", "sheet", "a.csv", data).want(t, 200, "Ждут вашего решения", "возможно, это Альфина Анна")
	v.wantResults("Альфина Анна 3 / Бетин Борис, Гаммова Галина, Дельтов Денис, Зетова Зоя, Каппин Кирилл")
}

func TestWhatWaitsIsInOneListAndNoNumberInTheJournal(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", rightRow(set, "Андреева Аня", 1), rightRow(set, "Борисов Боря", 2), rightRow(set, "Волкова Вера", 1)).
		want(t, 200, "Принять все предложения (2)", "card attention", "Нет работы: 1")
	v.get("/classes/1").
		want(t, 200, ">\n\n\n5\n\n</textarea>", "<b>?</b>", `/sets/1/marks#waiting">Ждут вашего решения: 2`)
	v.post("/sets/1/answer", "yes=1:1 2:2").want(t, 200, "!Ждут вашего решения", "!Нет в списке")
	v.post("/sets/1/answer", "no=2:2").want(t, 400, "список вопросов изменился")
	v.get("/classes/1").want(t, 200, ">\n5\n5\n5\n\n</textarea>", "!<b>?</b>", "!#waiting")

	v.sheet("b.csv", "Андреева Аня;1;н;;\n", rightRow(set, "Борисов Боря", 2)).
		want(t, 200, "Применить всё (2)", "стоит «н»")
	v.get("/classes/1").want(t, 200, ">\n\n5\n\n\n</textarea>")
	v.post("/sets/1/answer", "yes=4:0 6:0").want(t, 200, "Ответы убраны (1)")
	v.get("/classes/1").want(t, 200, ">\nн\n5\n\n\n</textarea>")
}

func TestAWorkGivenAwayIsNotMarkedByAVariantThatItDoesNotFit(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", strings.Replace(rightRow(set, "Андреева Анна", 2), ";2;", ";1;", 1))
	v.post("/sets/1/pupils/1", "action=reassign&attempt=1&to=2").want(t, 200, "подходят к варианту 2")
	v.get("/classes/1").want(t, 200, ">\n\n\n\n\n</textarea>")
	v.post("/sets/1/grid", "1:pupil=2&was:1:variant=1&1:variant=2")
	v.get("/classes/1").want(t, 200, ">\n\n5\n\n\n</textarea>")
}

// posted is what a browser would send of the page of columns, as it is filled in.
func (r reply) posted() url.Values {
	form := url.Values{}
	hidden := regexp.MustCompile(`type="hidden" name="([^"]+)" value="([^"]*)"`)
	for _, field := range hidden.FindAllStringSubmatch(r.body, -1) {
		form.Add(field[1], html.UnescapeString(field[2]))
	}
	selected := regexp.MustCompile(`<select name="([^"]+)">.*?value="([^"]*)" selected`)
	for _, field := range selected.FindAllStringSubmatch(r.body, -1) {
		form.Set(field[1], field[2])
	}
	return form
}

func TestAnUnclearTableIsShownOnceForItsHeader(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	send := func(rows string) reply {
		return v.upload("/sets/1/upload", "sheet", "a.csv", []byte("Кто;а;б;в;г\n"+rows))
	}
	form := send("Андреева Анна;1;2;3 4;5\n").want(t, 400, "Что записано в столбцах", "<td>3 4</td>").posted()
	if form.Get("use:A") != "name" || form.Get("use:B") != "" || form.Get("use:D") != "20" {
		t.Errorf("the proposal is %v", form)
	}
	form.Del("use:E")
	form = v.post("/sets/1/upload", form.Encode()).want(t, 400, "Что записано в столбцах").posted()
	v.post("/sets/1/upload", form.Encode()).want(t, 200, "Новые работы (1)", "задание 19 — C")
	send(strings.Replace(rightRow(set, "Борисов Борис", 2), ";2;", ";9;", 1)).want(t, 200, "так вы выбрали")
	v.wantResults("Андреева Анна 0, Борисов Борис 3 / Волкова Вера, Гусев Глеб")
	v.post("/sets/1/undo", "upload=2").want(t, 200)
	send("Борисов Борис;1;2;3 4;5\n").want(t, 400, "Что записано в столбцах")
	v.post("/sets/1/upload", send("Волкова Вера;1;2;3 4;5\n").posted().Encode()).want(t, 200)
	// Under the same header, these answers stand one column to the left.
	shifted := strings.Replace(strings.TrimSpace(rightRow(set, "Гусев Глеб", 2)), ";2;", ";", 1) + ";\n"
	send(shifted).want(t, 200, "задание 19 — B")
	form.Set("kept", "0123456789abcdef")
	form.Del("form_stamp")
	v.post("/sets/1/upload", form.Encode()).want(t, 400, "выбрать заново")
}

func TestAStarTicksTheRestOfARow(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	teacher := testbrowser.Start(t)
	teacher.Open(v.base + "/sets/1/grid")
	teacher.Type(`[name="1:answer:20"]`, "5 6**")
	teacher.Follow("#save")
	v.wantResults("Андреева Анна 2, Борисов Борис 3 / Волкова Вера, Гусев Глеб")
}

func TestAPerfectSheetOfAnotherSetIsRefused(t *testing.T) {
	t.Parallel()
	for _, family := range []string{"take-away", "exam"} {
		s, other := start(t, t.TempDir(), false), testsets.Generated(t, family, 15, 2)
		kit.Must(s.app.Keep(testsets.Generated(t, family, 15, 1)))(t)
		text := "ФИО;Вариант;" + strings.Join(other.Labels(), ";") + "\n"
		for variant := 1; variant <= 15; variant++ {
			text += rightRow(other, fmt.Sprint("Ученик ", variant), variant)
		}
		s.visitor().upload("/sets/1/upload", "sheet", "a.csv", []byte(text)).want(t, 400, "к другому комплекту", "same_set")
		s.visitor().wantResults(" / ")
		s.visitor().upload("/sets/1/upload?same_set=1", "sheet", "a.csv", []byte(text)).want(t, 200, "Проверено работ: 15")
	}
}
