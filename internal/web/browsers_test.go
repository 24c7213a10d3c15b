package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

// A board's buttons lie over its picture, and a browser that lays the two out differently plays the wrong move.
const spotsCoverThePicture = `(([spots, picture]) =>
	['x', 'y', 'width', 'height'].every(side => Math.abs(spots[side] - picture[side]) < 1))(
	['.spots', '.stage figure svg'].map(part => document.querySelector(part).getBoundingClientRect()))`

func TestAPupilsJourneyInFirefox(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.StartFirefox(t)
	v := s.visitor()
	v.post("/new", "family=one-pile&count=1").want(t, 200, "Готово")
	v.post("/sets/1/test", "state=open")
	work := s.stored(1)
	key := work.Set.Variants[0].Games[0].Answers

	pupil.Open(s.base + "/p")
	pupil.Type("[name=code]", kit.Must(work.Places(t.Context()))(t)[0].Code)
	pupil.Click("#enter")
	pupil.Type("[name=name]", "Андреева Анна")
	pupil.Type("[name='answer:19']", fmt.Sprint(key[0].Values[0]))
	pupil.Type("[name='answer:20']", fmt.Sprint(key[1].Values[0]))
	pupil.Type("[name='answer:20'] + input", fmt.Sprint(key[1].Values[1]))
	pupil.Type("[name='answer:21']", fmt.Sprint(key[2].Values[0]+100))
	pupil.Expect("#saved", "сохранён")
	pupil.Click("#review")
	pupil.Click("#submit")
	pupil.Expect("#handed", "Работа принята")
	v.post("/sets/1/test", "state=closed")
	v.post("/sets/1/test", "state=released")
	pupil.Expect("#outcome", "Баллы: 2 из 3") // without a reload
	pupil.Expect(".heading", "Андреева Анна")

	pupil.Open(s.base + "/practice/board/rooks?size=8x8&first=pair")
	pupil.Ensure(spotsCoverThePicture)
	pupil.Click(spot("b4"))
	pupil.Expect("#last-move", "b4")
	pupil.Click("#view")
	pupil.Ensure("!document.querySelector('.top').offsetHeight && document.documentElement.scrollHeight <= innerHeight")
	pupil.Ensure(spotsCoverThePicture)
	pupil.Click(spot("g7"))
	pupil.Expect("#last-move", "g7")
}

func TestLeavingThePageSendsWhatIsUnsaved(t *testing.T) {
	t.Parallel()
	v, _, pages := runningWork(t)
	pupil := testbrowser.Start(t)
	pupil.Open(v.base + pages[0])
	pupil.Eval("window.fetch = () => new Promise(() => {}); ''")
	pupil.Type("[name='answer:19']", "4321")
	pupil.Open(v.base + "/practice")
	for start := time.Now(); !strings.Contains(v.get(pages[0]).body, `value="4321"`); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("the answer has not reached the server")
		}
	}
}

func TestAPointsNumberTakesATap(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	for _, width := range []int64{375, 1200} {
		pupil.Resize(width)
		for _, points := range []int{8, 20, 40} {
			pupil.Open(fmt.Sprint(s.base, "/practice/board/chords?size=", points))
			// The outer edges of the rightmost number and of the leftmost are the farthest from their points.
			for number, across := range map[int]float64{points/4 + 1: 0.95, 3*points/4 + 1: 0.05} {
				pupil.ClickAcross(fmt.Sprintf(".stage text:nth-of-type(%d)", number), across)
				pupil.Shows(fmt.Sprintf(".selected [aria-label='%d']", number), true)
				pupil.Press(kb.Escape)
				pupil.Shows(".selected", false)
			}
		}
	}
}

func TestAnEnlargedBoardStaysSoThroughAMove(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	pupil.Resize(375)
	pupil.Open(s.base + "/practice/board/kings?size=12x12&first=pair")
	scrolls := func() bool { return pupil.Eval("String(frame.scrollWidth > frame.clientWidth + 50)") == "true" }
	pupil.Click("#zoom")
	pupil.Click(spot("f6"))
	pupil.Expect("#last-move", "f6")
	if !scrolls() || pupil.Eval("String("+spotsCoverThePicture+")") != "true" {
		t.Error("the board is not enlarged, or its spots are not over its picture")
	}
	pupil.Click("#zoom")
	if scrolls() {
		t.Error("the board stays enlarged")
	}
	s.visitor().get("/practice/board/kings?size=12x12&zoom=on").want(t, 200, `class="game zoomed"`)
}
