package web

import (
	"testing"

	"kucha/internal/testing/testbrowser"
)

func TestUntitledSetsDifferAndCanBeRenamed(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	v.post("/new", "family=exam&count=3&seed=1")
	v.post("/new", "family=exam&count=3&seed=2&kind=bank")
	if title := s.stored(1).Entry.Title; title == s.stored(2).Entry.Title {
		t.Errorf("both sets are called %s", title)
	}
	for id := int64(1); id <= 2; id++ {
		paper := setPath(id, "/files/practice.html")
		v.get(paper).want(t, 200, "ЕГЭ по информатике", "!"+s.stored(id).Entry.Title)
		v.post(setPath(id, "/work"), "title=Зачёт").want(t, 200, "<h1>Зачёт</h1>")
		v.get(paper).want(t, 200, "Зачёт", "!ЕГЭ по информатике")
		v.post(setPath(id, "/work"), "title=").want(t, 200, "!Зачёт")
	}
}

func TestABankIsRenamedAndPrintedInEitherLanguage(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	v := s.visitor()
	v.post("/new?lang=en", "family=exam&count=3&kind=bank")
	teacher.Open(s.base + "/sets/1")
	teacher.Follow("#rename")
	teacher.Type("[name=title]", "На лето")
	teacher.Inspect("bank-rename")
	teacher.Follow("#give")
	teacher.Expect("h1", "На лето")
	teacher.Follow("#file-language a")
	teacher.Inspect("set-language")
	link := teacher.Eval(`document.querySelector('[href*="practice.html"]').getAttribute('href')`)
	v.get(link).want(t, 200, "Петя", "!Petya")
	v.get("/sets/1/files/practice.html").want(t, 200, "Petya")
	v.get("/sets/1/files/practice.html?in=de").want(t, 400, "!--lang")
}

func TestACountAboveTheListGivesSpareVariants(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	const order = "family=exam&students=Ким+Ян%0AЮн+Ада"
	v.post("/new", order+"&count=4&new_class=10").want(t, 200, "4 варианта", "2. Юн Ада")
	v.post("/new", "family=exam&class=1&count=3").want(t, 200, "3 варианта", "2. Юн Ада")
	for id := int64(1); id <= 2; id++ {
		if dealt, err := s.stored(id).Dealt(t.Context()); err != nil || dealt.Variants[2].Student != "" {
			t.Errorf("set %d has no spare variant: %v", id, err)
		}
	}
	v.get("/classes/1").want(t, 200, "2 ученика")
	v.post("/new", order+"&count=").want(t, 200, "2 варианта")
	v.post("/new", order+"&count=1").want(t, 200, "2 варианта")
	v.post("/new", "family=exam&count=").want(t, 200, "30 вариантов")
}
