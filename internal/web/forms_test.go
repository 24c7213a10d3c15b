package web

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

func fileOf(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func (s *site) wantSets(want int) {
	s.tb.Helper()
	if got := len(kit.Must(s.app.Entries(context.Background()))(s.tb)); got != want {
		s.tb.Errorf("there are %d sets, want %d", got, want)
	}
}

func TestANewSetSurvivesBackALanguageSwitchAndAnError(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	const names = "Громов Фёдор\nКим Ян"
	intact := func() {
		t.Helper()
		teacher.Holds("[name=students]", names)
		teacher.Holds("[name=title]", "Зачёт")
		teacher.Holds("[name=difficulty]", "easy")
	}
	teacher.Open(s.base + "/new")
	teacher.Set("[name=students]", names)
	teacher.Click("#more summary")
	teacher.Type("[name=title]", "Зачёт")
	teacher.Set("[name=difficulty]", "easy")
	teacher.Follow("#language")
	teacher.Expect("h1", "New set")
	intact()

	teacher.Set("[name=count]", "5000")
	teacher.Follow("#create")
	teacher.Expect(".problem", "from 1 to 1000")
	teacher.Follow("#language")
	intact()

	teacher.Set("[name=count]", "3")
	teacher.Follow("#create")
	teacher.Expect("#spare", "будет: 1")
	teacher.Inspect("new-spare")
	teacher.Follow("#confirm")
	teacher.Expect(".heading", "3 варианта")
	for range 2 { // to the answer to a post, and to the form before it
		teacher.Back()
		intact()
	}
	s.wantSets(1)

	teacher.Open(s.base + "/new?kind=bank")
	teacher.Holds("[name=title]", "")
	teacher.Follow("#preview")
	teacher.Follow("#language")
	teacher.Expect("h1", "New bank")
}

func TestAChosenFileSurvives(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	s.visitor().post("/new", "family=exam&count=2")
	teacher.Open(s.base + "/sets/1/marks")
	teacher.Upload("[name=sheet]", fileOf(t, "a.csv", "\xd4\xc8\xce,variant,19,20,21\n\xca\xe8\xec \xdf\xed,1,1,1 2,1\n"))
	teacher.Follow("#upload")
	teacher.Shows(".problem", true)
	teacher.Holds("[name=sheet]", "a.csv")
	teacher.Inspect("kept-file")
	teacher.Follow("#language")
	teacher.Holds("[name=sheet]", "a.csv")
	teacher.Set("[name=encoding]", "windows-1251")
	teacher.Follow("#upload")
	teacher.Expect("#results", "Ким Ян")

	teacher.Open(s.base + "/?lang=ru")
	teacher.Upload("[name=file]", fileOf(t, "set.json", `{"format": 1, "vari`))
	teacher.Follow("#import")
	teacher.Expect(".problem", "повреждён или обрезан")
	teacher.Holds("[name=file]", "set.json")
	teacher.Eval("document.querySelector('.kept-file button').click(); ''")
	teacher.Holds("[name=file]", "")

	teacher.Open(s.base + "/classes")
	teacher.Type("[name=name]", "10 Б")
	teacher.Upload("[name=list]", fileOf(t, "10b.txt", "Яшин Лев\nЯшина Ия\n"))
	teacher.Follow("#create")
	teacher.Follow("#language")
	teacher.Holds("[name=name]", "10 Б")
	teacher.Holds("[name=list]", "10b.txt")
	teacher.Follow("#create")
	teacher.Follow("#confirm")
	teacher.Expect("#roll", "Яшина Ия")
}

func TestAKeptGridStillKnowsThatItIsStale(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	const cell = "[name='1:answer:19']"
	other := s.visitor()
	other.post("/new", "family=exam&students=Ким+Ян")
	teacher.Open(s.base + "/sets/1/grid")
	teacher.Type(cell, "7")
	other.post("/sets/1/grid", onVariant(1)+"1:answer:19=8").want(t, 200)
	teacher.Follow("#language")
	teacher.Holds(cell, "7")
	teacher.Follow("#save")
	teacher.Shows("#conflicts", true)
	teacher.Follow("#language")
	teacher.Holds(cell, "7")
	teacher.Follow("#save")
	teacher.Shows("#results", true)
}

func TestADoubleClickMakesOneSet(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	teacher.Open(s.base + "/new")
	teacher.DoubleClick("#create")
	teacher.Expect(".heading", "30 вариантов")
	s.wantSets(1)
}

var stamp = regexp.MustCompile(`name="form_stamp" value="(\w+)"`)

func TestAFormIsCarriedOutOnce(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	stamped := func(page, form string) string {
		return form + "&form_stamp=" + stamp.FindStringSubmatch(v.get(page).body)[1]
	}
	form := stamped("/new", "family=exam&count=30")
	var clicks sync.WaitGroup
	for range 4 {
		clicks.Go(func() {
			if got := v.post("/new", form).want(t, 200).path; got != "/sets/1" {
				t.Errorf("a click led to %s", got)
			}
		})
	}
	clicks.Wait()
	s.wantSets(1)
	v.post("/new", form+"&title=Другой")
	s.wantSets(2)

	deletion := stamped("/sets/2/delete", "sure=1")
	for range 2 {
		v.post("/sets/2/delete", deletion).want(t, 200, "!role=\"alert\"")
		v.post("/new", "count=0").want(t, 400)
	}
	for range 2 { // a script sends no stamp
		v.post("/new", "family=exam&count=1").want(t, 200)
	}
	s.wantSets(3)
}

func TestEveryTeachersFormIsStampedAndNoPupils(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	v.post("/new", "family=exam&students=Ким+Ян&new_class=10").want(t, 200)
	pages := "/ /new /classes /classes/1/pupils /sets/1/marks /sets/1/grid /sets/1/work /sets/1/test /sets/1/delete"
	for page := range strings.FieldsSeq(pages) {
		body := v.get(page).want(t, 200).body
		if forms, stamps := strings.Count(body, `method="post"`), len(stamp.FindAllString(body, -1)); forms != stamps {
			t.Errorf("%s has %d forms and %d stamps", page, forms, stamps)
		}
	}
	pupil := v.post("/p", "code=1")
	if pupil.want(t, pupil.status, "!form_stamp", "!forms.js"); pupil.header.Get("Cache-Control") != "no-store" {
		t.Error("a pupil's page may be stored")
	}
	elsewhere := url.Values{addressField: {"https://other.example//other.example/x"}}
	v.post("/new", elsewhere.Encode()).want(t, 400, `data-address="/other.example/x"`)
}

func TestBackDoesNotBringBackASavedValue(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	teacher := testbrowser.Start(t)
	teacher.Open(v.base + "/sets/1/marks")
	teacher.Type("[name=scale]", "1,2,3")
	teacher.Follow("form[action$=scale] button")
	v.post("/sets/1/scale", "scale=50%25,70%25,90%25")
	teacher.Back()
	teacher.Reload()
	if got := teacher.Eval("document.querySelector('[name=scale]').value"); got != "50%, 70%, 90%" {
		t.Errorf("the scale is shown as %s", got)
	}
	kit.Must(v.app.AddClass("11 Б", []string{"Ким Юлия"}))(t)
	v.post("/sets/1/work", "was_class=0&class=2").want(t, 409, "Ничего не сохранено")
}
