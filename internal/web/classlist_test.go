package web

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"kucha/internal/testing/testbrowser"
)

const pastedList = "\nКласс: 10 Б\n1. Громов Ф.И.\n2. Ким Ян"

func TestTheClassListIsShownBeforeTheSetIsMade(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	teacher := testbrowser.Start(t)
	keeps := func(want string) {
		t.Helper()
		if got := teacher.Eval("document.querySelector('[name=students]').value"); got != want {
			t.Errorf("the pasted list became %q", got)
		}
	}
	teacher.Open(s.base + "/new")
	teacher.Set("[name=students]", pastedList)
	teacher.Follow("#create")
	teacher.Expect(".names", "Громов Ф.И.")
	teacher.Expect("#skipped", "Строка 2, пропущено «Класс: 10 Б»")
	teacher.Inspect("new-list")
	keeps(pastedList)

	// A list that has been changed is shown again.
	teacher.Set("[name=students]", pastedList+"\nЮн Ада")
	teacher.Follow("#confirm")
	teacher.Expect("#class-list", "3 ученика")
	teacher.Follow("#confirm")
	teacher.Expect(".entries", "Юн Ада")

	// A file's names outlive the upload, beside what was pasted.
	file := filepath.Join(t.TempDir(), "10b.csv")
	if err := os.WriteFile(file, []byte("ФИО\nЯшин Лев\nЯшина Ия\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	teacher.Open(s.base + "/new")
	teacher.Set("[name=students]", pastedList)
	teacher.Upload("[name=list]", file)
	teacher.Follow("#create")
	teacher.Expect("#skipped", "не использован")
	keeps(pastedList)
	teacher.Follow("#confirm")
	teacher.Expect(".entries", "Яшина Ия")
}

func TestAScriptMakesASetInOneRequest(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	form := url.Values{"family": {"exam"}, "students": {pastedList}}
	v.post("/new", form.Encode()).want(t, 200, "Готово", "Громов Ф.И.")
	form.Set("students", "Итого: 0")
	v.post("/new", form.Encode()).want(t, 400, "нет ни одного имени", "пропущено «Итого: 0»", "!id=\"confirm\"")
}
