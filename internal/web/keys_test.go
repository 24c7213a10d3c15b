package web

import (
	"errors"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

// pages lists the addresses that the codes of set 1 open.
func (s *site) pages() (pages []string) {
	for _, place := range kit.Must(s.stored(1).Places(s.tb.Context()))(s.tb) {
		pages = append(pages, "/p/"+place.Code)
	}
	return pages
}

// release closes the test of set 1 and releases it, and gives the teacher's page.
func (v visitor) release() reply {
	v.post("/sets/1/test", "state=closed")
	return v.post("/sets/1/test", "state=released")
}

// reopen takes a release back and opens the test, and gives the teacher's page.
func (v visitor) reopen() reply {
	v.post("/sets/1/test", "hide=1")
	return v.post("/sets/1/test", "state=open")
}

func (v visitor) wantKey(page, points string) {
	v.tb.Helper()
	v.get(page).want(v.tb, 200, "Верный ответ", points, `id="solution"`)
	v.get(page+workbookName).want(v.tb, 200)
}

func (v visitor) wantNoKey(page, why string) {
	v.tb.Helper()
	v.get(page).want(v.tb, 200, why, "!Верный ответ", "!Баллы:", "!verdict", `!id="solution"`)
	v.get(page+workbookName).want(v.tb, 404)
}

// runningWork is classWork with its test open. Андреева and Волкова have variant 1.
func runningWork(t *testing.T) (visitor, *game.Set, []string) {
	v, set := classWork(t)
	v.post("/sets/1/test", "state=open")
	return v, set, v.pages()
}

func TestKeysWaitForEveryTestOnTheSameGame(t *testing.T) {
	t.Parallel()
	v, set, pupils := runningWork(t)
	other := kit.Must(v.app.AddClass("11 Б", []string{"Ким Ян"}))(t)
	kit.Must(v.app.KeepFor(set, app.Giving{Class: other, Deal: true}))(t)
	v.openTest(testsets.Generated(t, "one-pile", 1, 9)) // another game holds nothing up
	v.post(pupils[0]+"/submit", rightAnswers(set.Variants[0]))
	v.post("/sets/2/test", "codes=1")
	v.release().want(t, 200, `href="/sets/2/test"`, "11 Б", `!href="/sets/3/test"`)
	for _, state := range []string{"open", "closed", "released"} {
		v.wantNoKey(pupils[0], "в другом тесте")
		v.post("/sets/2/test", "state="+state)
	}
	v.wantKey(pupils[0], "3 из 3")
	v.post("/sets/2/test", "hide=1")
	v.wantNoKey(pupils[0], "в другом тесте")

	// The same holds on a computer that has imported both.
	there := start(t, t.TempDir(), false).visitor()
	there.upload("/import", "file", "kucha.db", []byte(v.get("/backup").body))
	there.wantNoKey(pupils[0], "в другом тесте")
	there.post("/sets/2/delete", "sure=1")
	there.wantKey(pupils[0], "3 из 3")
	there.post("/deleted/2", "")
	there.wantNoKey(pupils[0], "в другом тесте")
}

func TestAnAbsenteeAndANewcomerSitTheTestAfterItsRelease(t *testing.T) {
	t.Parallel()
	v, set, pupils := runningWork(t)
	v.post(pupils[0]+"/submit", rightAnswers(set.Variants[0]))
	v.post(pupils[1]+"/submit", "answer:19=1")
	v.post("/sets/1/test", "return_code="+strings.TrimPrefix(pupils[1], "/p/"))
	v.release().want(t, 200, "Без решения: нет засчитанной работы")
	v.post("/sets/1/amend", "action=add&name=Дёмина Дарья")
	newcomer := v.pages()[4]
	v.wantKey(pupils[0], "3 из 3")
	for _, page := range []string{pupils[1], pupils[2], newcomer} {
		v.wantNoKey(page, "нет засчитанной работы")
	}
	v.get(newcomer).want(t, 200, "!Петя")

	v.post("/sets/1/test", "state=closed").want(t, 200, "решения открыты") // an old tab takes nothing back
	if page := v.reopen().want(t, 200, "тест идёт"); strings.Count(page.body, "уже видели другие") != 1 {
		t.Errorf("Волкова alone has a variant whose key is out:\n%s", page.body)
	}
	v.wantNoKey(pupils[0], "когда их откроет учитель")
	v.post(newcomer+"/submit", rightAnswers(*v.stored(1).Set.Variant(3))).want(t, 200, "Работа принята")
	v.release()
	v.wantKey(newcomer, "3 из 3")
}

func TestACodeThatHasShownItsKeyTakesNoMoreAnswers(t *testing.T) {
	t.Parallel()
	v, set, pupils := runningWork(t)
	v.post(pupils[0]+"/submit", "answer:19=901")
	v.sheet("a.csv", "Борисов Борис;2;901;;\n")
	v.release()
	before := []byte(v.get("/backup").body)
	v.wantKey(pupils[0], "0 из 3")
	v.wantKey(pupils[1], "0 из 3")

	there := start(t, t.TempDir(), false).visitor()
	there.upload("/import", "file", "kucha.db", before)
	there.upload("/import", "file", "kucha.db", []byte(v.get("/backup").body))
	for _, v := range []visitor{v, there} {
		v.reopen().want(t, 200, "решение уже показано", "!return_code")
		v.post("/sets/1/test", "return_code="+strings.TrimPrefix(pupils[0], "/p/")).want(t, 400, ">По этому коду уже")
		v.get(pupils[1]).want(t, 200, "уже было показано", "!data-draft")
		v.post(pupils[1]+"/submit", rightAnswers(set.Variants[1])).want(t, 409, "не приняты")
		v.wantResults("Андреева Анна 0, Борисов Борис 0 / Волкова Вера, Гусев Глеб")
	}
}

func TestACodeShowsOnlyTheKeyOfThePaperThatCounts(t *testing.T) {
	t.Parallel()
	v, set, old := runningWork(t)
	v.post(old[1]+"/submit", rightAnswers(set.Variants[1]))
	v.post("/sets/1/amend", "action=replace&variant=2")
	fresh := v.pages() // Борисов has two
	v.post(fresh[4]+"/submit", "answer:19=901")
	v.release().want(t, 200, "Без решения: засчитан другой вариант")
	v.wantKey(old[1], "3 из 3")
	v.wantNoKey(fresh[2], "по другому варианту")
	v.wantNoKey(old[3], "по другому варианту")
	v.wantKey(fresh[4], "0 из 3")
}

func TestAWorkThatWaitsHasNoPointsAndNoKey(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.post("/sets/1/amend", "action=add")
	v.post("/sets/1/amend", "action=add")
	v.post("/sets/1/test", "state=open")
	pupils := v.pages()
	v.post(pupils[0]+"/submit", rightAnswers(set.Variants[0]))
	v.post(pupils[4]+"/submit", "name=Волкова Вера&answer:19=901")
	v.sheet("a.csv", "Андреева Анна;1;901;;\n") // it would take two answers away
	v.release().want(t, 200, "ждёт вашего ответа", "!3/3", "!0/3")
	for _, page := range []string{pupils[0], pupils[2], pupils[4]} {
		v.wantNoKey(page, "ещё проверяет")
	}
	v.wantNoKey(pupils[5], "нет засчитанной работы")
	v.get("/sets/1/marks").want(t, 200, "Волкова Вера: работа сдана по запасному коду")

	work := kit.Must(v.stored(1).Work(t.Context()))(t)
	err := v.stored(1).Change(func(w *school.Work) error {
		return w.Answer(v.stored(1).Set,
			school.Reply{Attempt: work.Attempts[1].ID, Yes: true, Pupil: 3}, school.Reply{Attempt: work.Attempts[2].ID})
	})
	if err != nil {
		t.Fatal(err)
	}
	v.wantKey(pupils[0], "3 из 3")
	v.wantKey(pupils[4], "0 из 3")
	v.wantKey(pupils[2], "0 из 3")
	v.get("/sets/1/test").want(t, 200, "сдано по другому коду", "!ответы внёс учитель")
}

func TestAKeyIsOutForEveryWorkOnItsGame(t *testing.T) {
	t.Parallel()
	v, set, pupils := runningWork(t)
	other := kit.Must(v.app.AddClass("11 Б", []string{"Ким Ян", "Ли Ия"}))(t)
	kit.Must(v.app.KeepFor(set, app.Giving{Class: other, Deal: true}))(t)
	kit.Must(v.app.Keep(testsets.Generated(t, "one-pile", 1, 9)))(t)
	v.post(pupils[0]+"/submit", rightAnswers(set.Variants[0]))
	v.post("/sets/1/test", "state=closed").want(t, 200, `id="unsat"`, `href="/sets/2/test"`, `!href="/sets/3/test"`)
	v.release()
	v.get("/sets/2/test").want(t, 200, "!уже видели")
	v.wantKey(pupils[0], "3 из 3")
	v.post("/sets/1/delete", "sure=1")
	v.get("/sets/2/test").want(t, 200, "уже видели решения к 1 варианту из этих")
	v.post("/sets/2/test", "state=open").want(t, 200, "уже видели другие", `/sets/2/variants/1"`, `!/sets/2/variants/2"`)
	v.post("/sets/3/test", "state=open").want(t, 200, "!уже видели")
}

func TestPupilsWhoSwappedPapersSeeTheirOwnWorks(t *testing.T) {
	t.Parallel()
	change := func(v visitor, job func(*school.Work) error) {
		if err := v.stored(1).Change(job); err != nil {
			t.Fatal(err)
		}
	}
	check := func(v visitor, pupils []string) {
		v.release().want(t, 200, "!другой вариант")
		v.wantKey(pupils[0], "3 из 3")
		v.get(pupils[0]).want(t, 200, "Вариант 2 · Андреева", "!Ваш ответ: 90901")
		v.get(pupils[1]).want(t, 200, "Вариант 1 · Борисов", "0 из 3", "Ваш ответ: 90901")
		if name := v.get(pupils[0] + workbookName).header.Get("Content-Disposition"); !strings.Contains(name, "2") {
			t.Errorf("the workbook is %s, want variant 2's", name)
		}
	}
	v, set, pupils := runningWork(t)
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 2), "Борисов Борис;1;90901;;\n")
	change(v, func(w *school.Work) error { return errors.Join(w.Choose(1), w.Choose(2)) })
	check(v, pupils)

	v, set, pupils = runningWork(t)
	v.post(pupils[0]+"/submit", "answer:19=90901")
	v.post(pupils[1]+"/submit", rightAnswers(set.Variants[1]))
	change(v, func(w *school.Work) error { return errors.Join(w.Reassign(1, 2), w.Reassign(2, 1)) })
	v.get(pupils[0]).want(t, 200, "засчитал другому ученику", "!90901")
	check(v, pupils)
}

func TestARowWithoutAnAnswerUnlocksNoKey(t *testing.T) {
	t.Parallel()
	v, set, pupils := runningWork(t)
	v.post(pupils[1]+"/submit", "answer:19=")
	v.release()
	v.sheet("a.csv", "Андреева Анна;1;-;—;\n")
	v.wantNoKey(pupils[0], "нет ни одного ответа")
	v.wantKey(pupils[1], "0 из 3") // he has handed his test in
	v.get("/sets/1/test").want(t, 200, "Без решения: в работе нет ни одного ответа")
	v.reopen()
	v.post(pupils[0]+"/submit", rightAnswers(set.Variants[0])).want(t, 200, "Работа принята")
}

func TestAnswersEnteredAfterTheKeyAreNamed(t *testing.T) {
	t.Parallel()
	const remark = "увидел решение по своему коду"
	v, set, pupils := runningWork(t)
	v.release()
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1), "Борисов Борис;2;901;;\n")
	v.wantKey(pupils[0], "3 из 3")
	v.wantKey(pupils[1], "0 из 3")
	if err := v.stored(1).Change(func(w *school.Work) error { return w.Undo(1, true) }); err != nil {
		t.Fatal(err)
	}
	v.sheet("b.csv", rightRow(set, "Андреева Анна", 1)).want(t, 200, "!"+remark)
	v.reopen().want(t, 200, "уже видел решение, а работы у него нет", `/variants/2">Заменить вариант`)
	v.get(pupils[1]).want(t, 200, "попросите другой вариант")

	v.post("/sets/1/amend", "action=replace&variant=2")
	v.sheet("c.csv", rightRow(set, "Борисов Борис", 2)).want(t, 200, remark+": Борисов Борис.")
	there := start(t, t.TempDir(), false).visitor()
	there.upload("/import", "file", "kucha.db", []byte(v.get("/backup").body))
	there.get("/sets/1/marks").want(t, 200, remark+": Борисов Борис.")
	v.sheet("d.csv", rightRow(v.stored(1).Set, "Борисов Борис", 3)).want(t, 200, "!"+remark)
}
