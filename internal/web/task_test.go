package web

import (
	"testing"

	"kucha/internal/testing/testbrowser"
)

func TestAnswersBelongToTheRulesOnTheScreen(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	s.visitor().post("/classes", "name=10&students=Ким+Ян%0AЮн+Ада")
	teacher.Open(s.base + "/task")
	teacher.Follow("#solve")
	teacher.Type("[name=title]", "Своя")
	teacher.Set("[name=op3]", "add")
	teacher.Type("[name=amount3]", "2")
	teacher.Shows("#result", false)
	teacher.Shows("#more", false)
	teacher.Inspect("task-stale")
	teacher.Follow("#solve")
	teacher.Shows("#result", true)
	teacher.Holds("[name=title]", "Своя")

	teacher.Back()
	teacher.Holds("[name=amount3]", "2")
	teacher.Shows("[name=amount3]", true)
	teacher.Shows("#stale", true)
	teacher.Reload()
	teacher.Shows("[name=amount3]", true)
	teacher.Shows("#result", false)
	teacher.Set("[name=op3]", "none")
	teacher.Set("[name=amount3]", "")
	teacher.Expect("#result", "10 19")

	teacher.Set("[name=class]", "1")
	teacher.Type("[name=count]", "5000")
	teacher.Follow("[name=count]")
	teacher.Expect(".problem", "от 1 до 1000")
	teacher.Expect("#result", "10 19")
	teacher.Follow("#language")
	teacher.Expect("#result", "10 19")
	teacher.Type("[name=count]", "3")
	teacher.Inspect("task-keep")
	teacher.Follow("[name=count]")
	teacher.Expect("h1", "Своя")
	teacher.Expect(".heading", "3 variants")
	teacher.Expect(".entries", "Юн Ада")
	teacher.Shows("#journal", true)
}

func TestTheHundredIsSolvedAndKept(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	const rules = "piles=1&op1=add&amount1=1…9&compare=eq&limit=100&find19=all&where19=L"
	v.get("/task?"+rules).want(t, 200, "<dd>10 20 30 40 50 60 70 80 90</dd>", "превышать", "!ожидается")
	v.get("/task?from=0&"+rules).want(t, 200, "<dd>0 10 20 30 40 50 60 70 80 90</dd>")
	v.post("/task", rules+"&action=single").want(t, 200, "Готово", "10 20 30")
	v.post("/task", rules+"&action=like&count=3").want(t, 200, "3 варианта")
}

func TestARangeMayBeTypedAsTheStatementHasIt(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	const rules = "/task?piles=1&op1=add&amount1=1…9&compare=eq&limit=100&find19=all&where19=L"
	v.get(rules+"&from=10<S≤40").want(t, 200, "<dd>20 30 40</dd>")
	v.get(rules+"&from=S>70").want(t, 200, "<dd>80 90</dd>")
	v.get(rules+"&from=20&to=<40").want(t, 200, "<dd>20 30</dd>")
}

func TestEverySMayBeAskedFor(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	const rules = "piles=1&op1=add&amount1=1&op2=add&amount2=4&op3=multiply&amount3=2&limit=60&find21=all&where21=W2"
	v.get("/task?"+rules).want(t, 200, "!некорректен")
	v.post("/task", rules+"&action=like&count=3").want(t, 200, "3 варианта")
}

func TestARepeatedMoveIsToldOnce(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	const rules = "piles=1&op1=add&amount1=1&op2=add&amount2=1&op3=multiply&amount3=2&limit=29&find19=min&where19=L1"
	v.get("/task?"+rules).want(t, 200, "Ход 2 повторяет", "!1 или 1")
}

func TestTheFormsMessagesNameNoKeyOfATaskFile(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	const rules = "piles=1&op1=add&amount1=1&op2=multiply&amount2=2&limit=999999&find19=min&where19=L1"
	v.post("/task", rules+"&count=2").want(t, 400, "слишком велики", "<dd>499999</dd>", "!end:")
}
