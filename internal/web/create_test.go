package web

import (
	"testing"

	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

func TestATestIsTwoClicksOnAPhoneWithoutScripts(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	kit.Must(s.app.AddClass("11 А", []string{"Андреева Анна", "Борисов Борис"}))(t)
	teacher.Open(s.base + "/new?kind=lesson")
	teacher.Inspect("new-lesson")
	teacher.Follow("#for-class")
	teacher.Inspect("new-test")
	teacher.Resize(360)
	teacher.AllowScripts(false)
	teacher.Reload()
	teacher.Click("[name=class][value='1']")
	teacher.Follow("#create")
	if made := s.stored(1); made.Entry.Class != 1 || made.Set.Order.Exam != "demo-2027" || len(made.Set.Variants) != 2 {
		t.Errorf("class %d got %+v", made.Entry.Class, made.Set)
	}
}

func TestEachPurposeMakesItsOwnSet(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	v.get("/new").want(t, 200, "Контрольная", "Демоверсия 2026", "!checked", "! open>")
	v.get("/new?kind=circle").want(t, 200, `value="slither" checked`, `!value="one-pile"`)
	v.get("/new?kind=lesson").want(t, 200, `name="lesson" value="5"`, `!name="family"`)

	v.post("/new", "kind=homework&students=Ким+Ян&new_class=10").want(t, 200, "<h1>Домашнее задание", `id="homework"`)
	v.post(
		"/new",
		"kind=class&class=1&exam=next",
	).want(
		t,
		200,
		"образец «Демоверсия 2026",
		"как и на самом экзамене",
		"!--exam",
	)
	v.post("/new", "kind=class&class=1").want(t, 200, "!достался образец", "!как и на самом экзамене")
	v.post("/new", "kind=lesson&class=1&lesson=2").want(t, 200, "Урок 2")
	v.get("/new").want(t, 200, `value="next"`)
	v.post("/new", "kind=class&class=1&exam=next").want(t, 200, "образец «Демоверсия 2024") // the lesson had that game
	v.post("/new", "kind=bank&count=4&difficulty=mix").want(t, 200, "4 задачи", "Две кучи убывают")
	v.post("/sets/2/amend", "action=add&name=Юн+Ада").want(t, 200, "!как и на самом экзамене")
	if set := s.stored(2).Set; set.Order.Exam != "demo-2026" || len(set.Variants[1].Games[0].Task.Moves) != 3 {
		t.Errorf("a further paper has left the exam: %+v", set)
	}

	v.post("/new", "exam=demo-2024&family=pass&count=2").want(t, 400, "Снимите отметки", `id="families" open`)
	v.post("/new", "count=5000").want(t, 400, `id="more" open`)
	v.post("/new", "kind=lesson").want(t, 400)
}
