package web

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/solution"
)

const header = "ФИО;Вариант;19;20;21\n"

// rightRow is a sheet's row with the key of a variant.
func rightRow(set *game.Set, name string, variant int) string {
	key := solution.KeyTexts(set.Variant(variant), msg.Russian)
	return fmt.Sprintf("%s;%d;%s\n", name, variant, strings.Join(key, ";"))
}

// onVariant is the fields that the grid's row for a variant always sends.
func onVariant(n int) string { return fmt.Sprintf("%[1]d:variant=%[1]d&was:%[1]d:variant=%[1]d&", n) }

// classWork gives a class of four an unnamed set of two variants, as set 1. The pupils' ids are 1 to 4.
func classWork(t *testing.T) (visitor, *game.Set) {
	s, set := start(t, t.TempDir(), false), testsets.Generated(t, "exam", 2, 5)
	class := kit.Must(s.app.AddClass("11 А", []string{"Андреева Анна", "Борисов Борис", "Волкова Вера", "Гусев Глеб"}))(t)
	kit.Must(s.app.KeepFor(set, app.Giving{Class: class, Deal: true}))(t)
	return s.visitor(), set
}

func (v visitor) sheet(name string, rows ...string) reply {
	return v.upload("/sets/1/upload", "sheet", name, []byte(header+strings.Join(rows, "")))
}

// wantResults compares results.json with "name total, name total / absent, absent".
func (v visitor) wantResults(want string) {
	v.tb.Helper()
	var file struct {
		Results []struct {
			Student string
			Total   int
		}
		Absent []string
	}
	if err := json.Unmarshal([]byte(v.get("/sets/1/files/results.json").body), &file); err != nil {
		v.tb.Fatal(err)
	}
	var results []string
	for _, result := range file.Results {
		results = append(results, fmt.Sprint(result.Student, " ", result.Total))
	}
	if got := strings.Join(results, ", ") + " / " + strings.Join(file.Absent, ", "); got != want {
		v.tb.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAScaleThatGivesNoMarksIsRefused(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	for _, scale := range []string{"50, 70, 90", "2,3,4", "3,4,5"} {
		v.post("/sets/1/scale", "scale="+scale).want(t, 400, "добавьте знак %")
		v.get("/sets/1/marks").want(t, 200, "30%, 60%, 90%")
	}
}

func TestAWrongFileLosesNothingAndIsUndone(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1)).want(t, 200, "Новые работы (1)", "card settled")
	v.sheet("a.csv", "Андреева Анна;1;;;\n").want(t, 400, "нет ни одного ответа")
	v.upload("/sets/1/upload", "sheet", "a.csv", []byte("Товар;Цена\nхлеб;40\n")).want(t, 400)
	v.sheet("a.csv", "Орлов;1;501;502 503;504\n", "Сомов;2;505;506 507;508\n", "Ким;1;509;510 511;512\n").
		want(t, 200, "к другому комплекту", "Нет в списке класса (3)", "!card settled", "!banner done")
	v.get("/classes/1").want(t, 200, "не вошедших в журнал: 3")
	v.post("/sets/1/undo", "upload=2").want(t, 200, "отменена")
	v.wantResults("Андреева Анна 3 / Борисов Борис, Волкова Вера, Гусев Глеб")
}

func TestPupilsWhoShareAVariantHaveARowAndACodeEach(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.get("/sets/1/grid").want(t, 200, `name="1:pupil" value="1"`, `name="p3:pupil" value="3"`)
	key := solution.KeyTexts(set.Variant(1), msg.Russian)
	v.post("/sets/1/grid", onVariant(1)+"1:answer:19=5").want(t, 400, "у нескольких учеников")
	v.post("/sets/1/grid", onVariant(2)+"2:pupil=2&2:answer:19=н&p3:pupil=3&p3:variant=1&p3:answer:19="+key[0])
	v.post("/sets/1/test", "state=open").want(t, 200, "Сдано 0 из 4")
	seats := kit.Must(v.stored(1).Places(t.Context()))(t)
	v.post("/p/"+seats[3].Code+"/submit", rightAnswers(set.Variants[1])).want(t, 200, "Гусев Глеб")
	v.wantResults("Волкова Вера 1, Гусев Глеб 3 / Андреева Анна, Борисов Борис")
	v.upload("/sets/1/upload", "sheet", "a.csv", []byte("ФИО;19;20;21\nАндреева А.;"+strings.Join(key, ";")))
	v.get("/classes/1").want(t, 200, ">\n5\nн\n3\n5\n</textarea>")
}

func TestAStaleGridShowsTheConflictAndKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	s, set := start(t, t.TempDir(), false), testsets.Generated(t, "exam", 2, 5)
	kit.Must(s.app.Keep(set))(t)
	v := s.visitor()
	v.sheet("a.csv", rightRow(set, "Иванов", 1))
	v.post("/sets/1/grid", onVariant(1)+onVariant(2)+"1:answer:19=777&2:name=Петров&2:answer:19=888").
		want(t, 409, "а у вас — «777»", `value="777"`, `value="888"`, `value="Петров"`, "aria-invalid")
	v.wantResults("Иванов 3 / ")
	v.post("/sets/1/grid", onVariant(2)+"2:name=Петров&2:answer:19=888")
	v.sheet("b.csv", rightRow(set, "Петров", 2)).want(t, 200, "ваше исправление «888» заменено", "card attention")
	v.wantResults("Иванов 3, Петров 3 / ")
}

func TestAPupilKeepsTheirMarksThroughRenamingMergingAndLeaving(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1), rightRow(set, "Новиков Нил", 2), rightRow(set, "Боря", 2))
	v.post("/classes/1/pupils/1", "action=edit&name=Юдина Анна").want(t, 200, "Андреева Анна")
	v.upload("/sets/1/upload", "sheet", "b.csv", []byte("ФИО;19;20;21\nАндреева Анна;500;;\n")).want(t, 200, "Юдина Анна")
	v.post("/sets/1/answer", "yes=4:0").want(t, 200)
	v.post("/sets/1/pupils/5", "action=admit").want(t, 200)
	v.post("/sets/1/pupils/6", "action=identify&to=2").want(t, 200, "подписано «Боря»")
	v.post("/sets/1/pupils/6", "action=identify&to=2").want(t, 400, "уже объединили")
	v.wantResults("Юдина Анна 0, Борисов Борис 3, Новиков Нил 3 / Волкова Вера, Гусев Глеб")
	v.post("/classes/1/pupils/7", "action=merge&into=4").want(t, 200, "Новиков Нил")
	v.post("/classes/1/pupils/3", "action=edit&name=Волкова Вера&left=1")
	v.wantResults("Юдина Анна 0, Борисов Борис 3, Гусев Глеб 3 / ")
	v.post("/classes/1/pupils", "action=delete").want(t, 400, "У класса 1 работа")
	v.post("/new", "family=exam&class=1").want(t, 200, "3 варианта", "Юдина Анна", "!Волкова")
	if book := v.get("/classes/1/journal.xlsx").want(t, 200).body; !strings.HasPrefix(book, "PK") {
		t.Errorf("the journal starts with %.20q", book)
	}
	v.post("/sets/1/work", "class=").want(t, 200, "!Журнал")
	v.wantResults("Юдина Анна 0, Борисов Борис 3, Гусев Глеб 3 / ")
	v.post("/sets/1/delete", "sure=1").want(t, 200)
}

func TestThePupilSeesWhatTheTeacherSees(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.post("/sets/1/test", "state=open")
	pupil := "/p/" + kit.Must(v.stored(1).Places(t.Context()))(t)[0].Code
	v.post(pupil+"/submit", "answer:19=500")
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1)).want(t, 200, "ответ из теста «500» заменён")
	v.post("/sets/1/test", "state=closed")
	v.post("/sets/1/test", "state=released")
	v.get(pupil).want(t, 200, "Баллы: 3 из 3")
	v.post("/sets/1/pupils/1", "action=choose&attempt=1").want(t, 200, "0/3")
	v.get(pupil).want(t, 200, "Баллы: 0 из 3")
}

func TestNamesStayTextOnAClassesPages(t *testing.T) {
	t.Parallel()
	const hostile = `<script>alert("x")</script>`
	v, set := classWork(t)
	v.post("/classes/1/pupils", url.Values{"action": {"rename"}, "name": {hostile}}.Encode())
	v.post("/classes/1/pupils/1", url.Values{"action": {"edit"}, "name": {hostile}}.Encode())
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1))
	for path := range strings.FieldsSeq("/classes /classes/1 /classes/1/pupils/1 /sets/1/pupils/1 /sets/1/grid /new") {
		v.get(path).want(t, 200, "&lt;script&gt;", "!<script>")
	}
}
