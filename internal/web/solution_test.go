package web

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/intake/taskform"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

func TestHintsComeOneByOneAndKeepTheAnswers(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	task := kit.Must(s.app.Practice(t.Context(), "two-piles", "exam", 2))(t)
	pupil.Open(s.base + practicePath(task))
	pupil.Shows(".hint-step", false)
	pupil.Type("[name='answer:19']", "1000")
	pupil.Follow("#hint")
	pupil.Shows("#hint-2", false)
	if first := pupil.Eval(`document.querySelector('#hint-1').innerText`); strings.Contains(first, "откуда") {
		t.Errorf("the first hint gives values: %s", first)
	}
	pupil.Type("[name='answer:20'] + input", "17")
	total := len(task.Hints(msg.Russian))
	for range total - 1 {
		pupil.Follow("#hint")
	}
	pupil.Expect("#hint-"+strconv.Itoa(total), "Слой L2")
	for _, absent := range []string{"#hint", ".verdict", "#unanswered", "#solution"} {
		pupil.Shows(absent, false)
	}
	pupil.Inspect("practice-hints")

	pupil.Follow("#play")
	pupil.Follow("#to-task")
	pupil.Follow("#reveal")
	pupil.Holds("[name='answer:19']", "1000")
	pupil.Holds("[name='answer:20'] + input", "17")
	pupil.Shows("#hint-"+strconv.Itoa(total), true)
	pupil.Expect("#solution", "при любом ответе Вани")
	pupil.Shows("#trees figure", false)
	pupil.Eval(`document.querySelector('#trees summary').click(), ''`)
	pupil.Shows("#trees figure", true)
	pupil.Shows(".workbook", true)
	pupil.Inspect("practice-solution")
}

var workbookLink = regexp.MustCompile(`class="button workbook" href="([^"]+)"`)

// wantWorkbooks follows a page's links to spreadsheets.
func wantWorkbooks(t *testing.T, v visitor, page string, count int) {
	t.Helper()
	links := workbookLink.FindAllStringSubmatch(v.get(page).want(t, 200, "Полные деревья").body, -1)
	if len(links) != count {
		t.Fatalf("%s offers %d spreadsheets, not %d", page, len(links), count)
	}
	for _, link := range links {
		v.get(html.UnescapeString(link[1])).want(t, 200, "xl/workbook.xml")
	}
}

func TestASolutionOffersItsSpreadsheet(t *testing.T) {
	t.Parallel()
	s, set := start(t, t.TempDir(), false), testsets.Generated(t, "one-pile", 2, 6)
	seat, v := "/p/"+s.openTest(set)[0].Code, s.visitor()
	wantWorkbooks(t, v, "/sets/1/variants/2", 1)
	wantWorkbooks(t, v, "/task?"+taskform.Example.Encode(), 1)
	wantWorkbooks(t, v, "/practice/two-piles/easy/1?show=solution", 1)
	wantWorkbooks(t, v, "/practice/three-piles/easy/1?show=solution", 0)
	v.get("/practice/three-piles/easy/1/solution.xlsx").want(t, 400)
	for _, missing := range []string{"9/solution.xlsx", "1/solution.xlsx?game=2", "1/solution.xlsx?game=x"} {
		v.get("/sets/1/variants/"+missing).want(t, 404)
	}

	v.post(seat+"/submit", "name=А&answer:19=1")
	v.post("/sets/1/test", "state=closed")
	v.get(seat+"/solution.xlsx").want(t, 404)
	v.post("/sets/1/test", "state=released")
	wantWorkbooks(t, v, seat, 1)

	set.Variants[0].Games = append(set.Variants[0].Games, set.Variants[1].Games...)
	set.Variants = set.Variants[:1]
	wantWorkbooks(t, v, setPath(kit.Must(s.app.Keep(set))(t), "/variants/1"), 2)
}

func TestFullSolutionsAreOneClickAway(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	kit.Must(s.app.Keep(testsets.Generated(t, "two-piles", 2, 6)))(t)
	s.visitor().get("/sets/1").want(t, 200, "/files/solutions-full.pdf")
	for name, trees := range map[string]bool{"solutions.pdf": false, "solutions-full.pdf": true} {
		pages := kit.PDFPages(t, []byte(s.visitor().get("/sets/1/files/"+name).want(t, 200).body))
		if strings.Contains(strings.Join(pages, ""), "В дереве показан") != trees || !trees && len(pages) != 2 {
			t.Errorf("%s has %d pages; it should have trees: %t", name, len(pages), trees)
		}
	}
}

func TestAHintKeepsTheVerdictsUntilAnAnswerChanges(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	pupil.Open(s.base + "/practice/two-piles/exam/2")
	pupil.Type("[name='answer:19']", "1000")
	pupil.Follow("#check")
	pupil.Follow("#hint")
	pupil.Shows(".verdict", true)
	pupil.Set("[name='answer:19']", "999")
	pupil.Follow("#hint")
	pupil.Shows(".verdict", false)
}
