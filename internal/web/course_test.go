package web

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/templates/solution"
)

func TestEveryLessonIsShownAndPractised(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	v.get("/practice").want(t, 200, "/practice/course/5")
	for _, lesson := range app.Course() {
		page, name := fmt.Sprint("/practice/course/", lesson.Number), fmt.Sprint("lesson-", lesson.Number)
		v.get(page).want(t, 200, lesson.Heading(msg.Russian), "<svg", "!‹")
		task := kit.Must(v.app.Practice(t.Context(), name, "exam", 1))(t)
		form := url.Values{"hint": {"99"}, "show": {"solution"}}
		for i, text := range solution.KeyTexts(task.Variant, msg.Russian) {
			form.Set("answer:"+task.Variant.Key()[i].Label, text)
		}
		got := v.get(practicePath(task)+"?"+form.Encode()).want(t, 200, `id="solution"`, `id="hint-4"`, page, "!‹")
		if right := strings.Count(got.body, "verdict right"); right != len(task.Variant.Key()) {
			t.Errorf("%s: the key gets %d points", name, right)
		}
	}
	v.get("/practice/course/1/lesson.pdf").want(t, 200, "%PDF")
	v.get("/practice/course/6").want(t, 404)
	v.get("/practice?family=lesson-6").want(t, 404)
	v.post("/course", "lesson=9&count=").want(t, 400, "от 1 до 5")
}

func TestALessonForAClassInABrowser(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	v := s.visitor()
	v.post("/classes", "name=11А&students="+url.QueryEscape("Андреева Анна\nБорисов Борис"))
	teacher.Open(s.base)
	teacher.Follow("#course")
	teacher.Set("[name=class]", "1")
	teacher.Inspect("course")
	teacher.Follow("#make-2")
	teacher.Expect(".files", "lesson.pdf")

	// Anna sits the test online and stops after W1; Boris's paper goes into the grid, with a slip in task 21.
	set := s.stored(1).Set
	v.post("/sets/1/test", "state=open")
	code := kit.Must(s.stored(1).Places(t.Context()))(t)[0].Code
	w1 := solution.KeyTexts(&set.Variants[0], msg.Russian)[0]
	v.post("/p/"+code+"/submit", "answer:1="+url.QueryEscape(w1)).want(t, 200)
	teacher.Open(s.base + "/sets/1/grid")
	for i, text := range append(solution.KeyTexts(&set.Variants[1], msg.Russian)[:6], "999") {
		teacher.Set(fmt.Sprintf(`[name="2:answer:%s"]`, set.Labels()[i]), text)
	}
	teacher.Follow("#save")
	teacher.Expect("#lesson", "Нить теряется на слое L1: Андреева Анна")
	teacher.Expect("#lesson", "на вопросах 19–21: Борисов Борис")
	teacher.Expect("#chart", "2 (L1)")
	teacher.Inspect("lesson-marks")
	v.get("/classes/1/pupils/1").want(t, 200, "Нить теряется на слое L1")

	teacher.Open(s.base + "/practice/course/4?view=projector")
	teacher.Inspect("lesson-projected")
	teacher.Follow("#practise")
	teacher.Eval(`document.querySelectorAll('.brushes button')[1].click(), ''`)
	teacher.Eval(`document.querySelector('[data-brushes] rect').dispatchEvent(new MouseEvent('mousedown')), ''`)
	teacher.Follow("#hint")
	if got := teacher.Eval(`document.querySelector('[data-brushes] rect').getAttribute('fill')`); got != "#7A1420" {
		t.Errorf("a cell that was coloured as L1 is %s after a hint", got)
	}
	teacher.Inspect("lesson-practice")
}
