package web

import (
	"net/netip"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

const boxes = "[...document.querySelectorAll('.boxes input')].map(e => e.value).join()"

func wantBoxes(t *testing.T, pupil *testbrowser.Browser, want string) {
	t.Helper()
	if got := pupil.Eval(boxes); got != want {
		t.Errorf("the boxes hold %s, want %s", got, want)
	}
}

func TestAPupilOnABadNetwork(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	code, network := s.openTest(testsets.Generated(t, "one-pile", 1, 1))[0].Code, startProxy(t, s)
	page := network.base + "/p/" + code
	pupil.Open(page)
	pupil.Type("[name=name]", "Kim")
	pupil.Press(kb.Enter + "1")
	pupil.Expect("#saved", "сохранён")

	// A save hangs, and arrives after the page has been left and opened again.
	network.set(hung)
	pupil.Press("25")
	pupil.Expect("#connection", "Нет связи")
	pupil.Inspect("offline")
	const inView = "(r => r.top >= 0 && r.bottom <= innerHeight ? 'yes' : 'no')(connection.getBoundingClientRect())"
	if pupil.Eval("scrollTo(0, 1e6); "+inView) != "yes" {
		t.Error("the warning is off the screen")
	}
	pupil.Open("about:blank")
	network.set(fine)
	pupil.Open(page)
	wantBoxes(t, pupil, "125,,,")

	// The network is cut, and the page is closed before it returns.
	network.set(cut)
	pupil.Type("[name='answer:20']", "7")
	pupil.Press(kb.Enter + "8")
	pupil.Expect("#connection", "Нет связи")
	pupil.Open("about:blank")
	network.set(fine)
	pupil.Open(page)
	wantBoxes(t, pupil, "125,7,8,")

	// The pupil hands in with no network, and reloads the page.
	network.set(cut)
	pupil.Type("[name='answer:21']", "9")
	pupil.Press(kb.Enter + kb.Enter)
	pupil.Expect("#connection", "ещё не сдана")
	network.set(fine)
	pupil.Expect("h1", "Сдать работу?")
	network.set(cut)
	pupil.Eval("document.querySelector('#submit').click(); ''")
	pupil.Expect("#connection", "ещё не принята")
	pupil.Eval("window.fetch = () => new Promise(() => {}); ''") // only the reloaded page can send it
	network.set(fine)
	pupil.Eval("location.reload(); ''")
	pupil.Expect("#handed", "Работа принята")

	// The work is returned and handed in again; it arrives, and the answer is lost.
	s.visitor().post("/sets/1/test", "return_code="+code)
	pupil.Expect(".warning", "вернул работу")
	pupil.Follow("#review")
	network.set(deaf)
	pupil.Eval("document.querySelector('#submit').click(); ''")
	pupil.Expect("#connection", "ещё не принята")
	network.set(fine)
	pupil.Expect("#handed", "Работа принята")
	attempts := kit.Must(s.stored(1).Work(t.Context()))(t).Attempts
	if a := attempts[len(attempts)-1].Answers; len(attempts) != 2 || a["19"].Text+a["20"].Text+a["21"].Text != "1257 89" {
		t.Errorf("%d attempts, the last %v", len(attempts), a)
	}

	// The work is returned, and the test is closed before a change gets through.
	s.visitor().post("/sets/1/test", "return_code="+code)
	pupil.Expect(".warning", "вернул работу")
	network.set(cut)
	pupil.Type("[name='answer:21']", "44")
	s.visitor().post("/sets/1/test", "state=closed")
	network.set(fine)
	pupil.Expect("#unsent", "не дошли до учителя")
	pupil.Expect(".warning", "Работа не сдана")
	if got := pupil.Eval("document.querySelector('#unsent label:not([hidden]) input').value"); got != "44" {
		t.Errorf("the unsent answer is %s", got)
	}
	pupil.Inspect("unsent")

	pupil.Follow("#leave")
	pupil.Open(page)
	pupil.Type("[name=code]", code)
	pupil.Follow("#enter")
	pupil.Expect("#closed", "Тест закрыт")
}

func TestAnOlderTabNeverReplacesNewerAnswers(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	code := s.openTest(testsets.Generated(t, "one-pile", 1, 1))[0].Code
	page := "/p/" + code
	older, newer := testbrowser.Start(t), testbrowser.Start(t)
	older.Open(s.base + page)
	newer.Open(s.base + page)
	newer.Type("[name=name]", "Kim")
	newer.Type("[name='answer:19']", "11")
	newer.Type("[name='answer:20']", "21")
	newer.Follow("#review")
	older.Type("[name='answer:20'] + input", "33")
	older.Expect("#saved", "сохранён")
	wantBoxes(t, older, "11,21,33,")

	newer.Follow("#submit")
	newer.Expect(".problem", "устарела")
	newer.Expect(".answers", "33")
	newer.Follow("#submit")
	newer.Expect("#handed", "33")

	// A page without scripts, from before the work was returned.
	v := s.visitor()
	v.post("/sets/1/test", "return_code="+code)
	v.post("/sets/1/test", "return_code="+code).want(t, 200)
	v.get(page).want(t, 200, "Учитель вернул")
	v.post(page+"/submit", "name=Kim&answer:19=5&revision:answer:19=0").want(t, 409, "устарела", "<dd>11</dd>")

	// A tab that was left open after signing out.
	v.post(page+"/leave", "").want(t, 200, "Вы вышли")
	v.post(page+"/draft", "answer:19=999&json=1").want(t, 409, "signedOut")
	s.visitor().get(page).want(t, 200, `value="11"`)
}

func TestClosingAsksAboutDraftsAndCountsNoEmptyOne(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.post("/sets/1/test", "codes=1").want(t, 200, "Гусев Глеб")
	seats := kit.Must(v.stored(1).Places(t.Context()))(t)
	v.get("/p/"+seats[0].Code).want(t, 200, "ещё не начался", "!Петя")
	v.post("/sets/1/test", "state=open")
	v.post("/p/"+seats[0].Code+"/submit", rightAnswers(set.Variants[0]))
	v.post("/sets/1/test", "return_code="+seats[0].Code)
	v.post("/p/"+seats[1].Code+"/draft", "answer:19=")
	v.post("/p/"+seats[2].Code+"/draft", "answer:19=500")
	v.post("/p/"+seats[3].Code+"/submit", "answer:19=не знаю")
	v.sheet("a.csv", rightRow(set, "Волкова Вера", 1)).want(t, 200, "в черновике есть ответы")
	v.wantResults("Волкова Вера 3, Гусев Глеб 0 / Борисов Борис")
	v.post("/sets/1/test", "close=ask").want(t, 200, "тест идёт", "не сдали: 3 из 4", "у 1 ученика")
	v.post("/sets/1/test", "close=drafts").want(t, 200, "тест закрыт", "Сдано 2 из 4")
	v.wantResults("Андреева Анна 3, Волкова Вера 3, Гусев Глеб 0 / Борисов Борис")
	v.post("/sets/1/test", "state=released")
	v.get("/p/"+seats[3].Code).want(t, 200, "пока 0 из 3", "ещё проверит учитель", "!Впишите")
}

func TestCodesPrintedBeforehandBearTheNetworksAddress(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	v.network.lock.Lock()
	v.network.interfaces = func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.2")} }
	v.network.lock.Unlock()
	v.post("/sets/1/test", "codes=1").want(t, 200, "http://127.0.0.2:", "заработают, когда")
}

func TestTheTeachersPageOutlivesARestart(t *testing.T) {
	t.Parallel()
	dir, teacher := t.TempDir(), testbrowser.Start(t)
	var network *proxy
	var code string
	outer := t
	t.Run("before", func(t *testing.T) {
		s := start(t, dir, false)
		code, network = s.openTest(testsets.Generated(t, "exam", 2, 1))[0].Code, startProxy(outer, s)
		teacher.Open(network.base + "/sets/1/test")
		teacher.Follow("#network")
		teacher.Eval("document.querySelector('#live details').open = true; ''")
		s.visitor().post("/p/"+code+"/draft", "name=Ким&answer:19=1")
		teacher.Expect("#live", "Ким")
		teacher.Expect("#live", grouped(code))
	})
	teacher.Expect("#connection", "не отвечает")
	s := start(t, dir, false)
	network.lead(s)
	teacher.Expect("#network-off", "выключен")
	s.visitor().post("/p/"+code+"/submit", "name=Ким&answer:19=1")
	teacher.Expect("#live", "Сдано 1 из 2")
	teacher.Follow("#close")
	teacher.Inspect("closing")
}
