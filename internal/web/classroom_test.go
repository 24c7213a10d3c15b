package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

func TestAnOpenPageFollowsTheTeacher(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	v.post("/sets/1/test", "codes=1")
	page, pupil, teacher := v.pages()[0], testbrowser.Start(t), testbrowser.Start(t)
	pupil.Open(v.base + page)
	v.post("/sets/1/test", "state=open")
	pupil.Expect("#review", "Сдать")
	pupil.Type("[name='answer:19']", "12")
	pupil.Follow("#review")
	pupil.Follow("#submit")
	v.post("/sets/1/test", "return_code="+strings.TrimPrefix(page, "/p/"))
	pupil.Expect(".warning", "вернул работу")
	v.post("/sets/1/amend", "action=replace&variant=1")
	pupil.Expect(".warning", "заменил этот вариант")
	wantBoxes(t, pupil, "12,,,")

	v.release()
	pupil.Expect("#closed", "нет засчитанной работы")
	pupil.Inspect("no-key")
	v.post("/sets/1/test", "drafts=1")
	pupil.Expect("#outcome", "Верный ответ")
	teacher.Open(v.base + "/sets/1/test")
	teacher.Inspect("released")
	teacher.Follow("#hide")
	pupil.Expect("#handed", "когда их откроет учитель")
}

func TestSubmittingWithNoConnectionKeepsThePage(t *testing.T) {
	t.Parallel()
	v, _, pages := runningWork(t)
	pupil, network := testbrowser.Start(t), startProxy(t, v.site)
	pupil.Open(network.base + pages[0])
	pupil.Type("[name='answer:19']", "12")
	pupil.Expect("#saved", "сохранён")
	network.set(cut)
	pupil.Click("#review")
	pupil.Expect("#connection", "ещё не сдана")
	wantBoxes(t, pupil, "12,,,")
	network.set(fine)
	pupil.Expect("h1", "Сдать работу?")

	network.set(cut)
	pupil.Click("#back")
	pupil.Expect("#connection", "Нет связи")
	network.set(fine)
	pupil.Expect("#review", "Сдать")
}

func TestTheCardVouchesOnlyForWhatWasTypedBeforeTheRelease(t *testing.T) {
	t.Parallel()
	v, _, pages := runningWork(t)
	pupil, network := testbrowser.Start(t), startProxy(t, v.site)
	pupil.Open(network.base + pages[0])
	network.set(cut)
	pupil.Type("[name='answer:19']", "12")
	time.Sleep(2 * time.Second) // the page's clock is ahead by as long as its request took
	v.release()
	pupil.Eval("Date.now = (now => () => now() - 3600000)(Date.now); ''") // the phone's clock is put back
	pupil.Type("[name='answer:21']", "34")
	network.set(fine)
	pupil.Expect("#unsent", "не дошли до учителя")
	const shown = "[...document.querySelectorAll('#unsent label:not([hidden]) input')].map(e => e.value).join()"
	if got := pupil.Eval(shown); got != "12" {
		t.Errorf("the card vouches for %s", got)
	}
	pupil.Expect("#late", "не принимаются")
	pupil.Inspect("late")
}

func TestATeacherSignsOutOfAClassComputer(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), true), testbrowser.Start(t)
	kit.Must(s.app.Keep(testsets.Generated(t, "exam", 1, 1)))(t)
	teacher.Open(s.base + "/login")
	teacher.Type("[name=secret]", s.secret)
	teacher.Follow("main button")
	teacher.Open(s.base + "/sets/1/variants/1")
	teacher.Open(s.base + "/new")
	teacher.Type("[name=students]", "Ким Ян")
	teacher.Follow("#preview") // the answer to a post
	teacher.Inspect("signed-in")
	teacher.Follow("#sign-out")
	teacher.Expect(".done", "Вы вышли")
	if kept := teacher.Eval("JSON.stringify([sessionStorage, localStorage])"); strings.Contains(kept, "Ким") {
		t.Errorf("the browser keeps %s", kept)
	}
	for range 5 {
		teacher.Back()
		teacher.Expect("h1", "Вход")
	}
	teacher.Holds("[name=secret]", "")
}

// pasteInto does to a field what Ctrl+V does.
func pasteInto(b *testbrowser.Browser, selector, text string) {
	b.Eval(fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData('text/plain', %q);
		const event = new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true});
		document.querySelector(%q).dispatchEvent(event);
		''
	}`, text, selector))
}

func TestABlockIsPastedOverTheGridWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	teacher := testbrowser.Start(t)
	teacher.Open(v.base + "/sets/1/grid")
	for _, misfit := range []string{"1\t2\t3\t4\r\n", strings.Repeat("1\r\n", 7)} {
		pasteInto(teacher, "[name='1:answer:19']", misfit)
		teacher.Shows("#misfit", true)
		teacher.Holds("[name='1:answer:19']", "")
	}
	teacher.Inspect("misfit")
	key := strings.Split(strings.TrimSpace(rightRow(set, "", 1)), ";")[2:]
	pasteInto(teacher, "[name='1:answer:19']", strings.Join(key, "\t")+"\r\n\t\"7\n8\"\t901\t\r\n")
	teacher.Shows("#misfit", false)
	teacher.Reload()
	teacher.Holds("[name='2:answer:20']", "7 8")
	teacher.Follow("#save")
	v.wantResults("Андреева Анна 3, Борисов Борис 0 / Волкова Вера, Гусев Глеб")
}

func TestTheGridsHeaderStaysInView(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	kit.Must(s.app.Keep(testsets.Generated(t, "one-pile", 30, 1)))(t)
	teacher.Open(s.base + "/sets/1/grid")
	const onTop = `{
		document.querySelector("[name='%d:answer:19']").focus();
		scrollTo(0, 1e6);
		const covered = e => (box => document.elementFromPoint(box.x + 9, box.y + 9) !== e)(e.getBoundingClientRect());
		[document.querySelector('.grid th:last-child'), document.activeElement].filter(covered).map(e => e.tagName).join()
	}`
	for _, row := range []int{30, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8} {
		if hidden := teacher.Eval(fmt.Sprintf(onTop, row)); hidden != "" {
			t.Errorf("in row %d, %s is out of view", row, hidden)
		}
	}
	teacher.Inspect("long-grid")
}
