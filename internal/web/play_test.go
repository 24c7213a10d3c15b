package web

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

func spot(name string) string { return fmt.Sprintf(".spot [aria-label='%s']", name) }

func TestEveryBoardIsOneClickFromPractice(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	for _, lang := range msg.Languages {
		page := v.get("/practice?lang=" + string(lang))
		for _, shelf := range kit.Must(shelves[lang]())(t) {
			for _, preview := range shelf.Games {
				page.want(t, 200, strings.ReplaceAll(boardPath(preview.Family), "&", "&amp;"))
				v.get(boardPath(preview.Family)).want(t, 200, `class="spot open`, "!‹", "! style=", "!ZgotmplZ")
			}
		}
	}
	v.get("/practice").want(t, 200, "board-chess", "board-take-away", "board-slither", "!board-one-pile")
}

func TestNoAddressBreaksAGame(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	const board = `id="game"`
	for _, c := range []struct {
		query  string
		status int
		want   []string
	}{
		{"size=4x4&line=0.999.1", 400, []string{"Такого хода нет", board, "a1-b1"}},
		{"line=x.-1&first=kucha", 400, []string{board, "Kucha ходит"}},
		{"line=" + strings.Repeat("0.", 5000), 400, []string{"больше 700", `id="restart"`}},
		{"moves=" + strings.Repeat("0.", 300) + "&size=4", 200, []string{"Выиграла Kucha"}},
		{"size=2x2&moves=0&click=1", 200, []string{"Партия закончена"}},
		{"selected=7.7.99999&click=99999999999999999999", 200, []string{"Такого хода нет", board}},
		{"selected=-3&do=nonsense&view=x&hinted=1&first=who", 200, []string{board}},
		{"do=undo", 200, []string{board}},
		{"move=<b>&first=pair", 200, []string{"&lt;b&gt;", "Ходит Первый"}},
		{"size=1000x1000", 400, []string{"не больше 12", `value="1000x1000"`}},
		{"size=１０００", 400, []string{"не больше 12"}},
		{"size=" + strings.Repeat("9", 50), 400, []string{"не больше 12"}},
		{"size=big", 400, []string{"8x8"}},
		{"size=1x1", 400, []string{"уже закончена"}},
	} {
		v.get("/practice/board/dominoes?"+c.query).want(t, c.status, c.want...)
	}
	v.get("/practice/board/one-pile").want(t, 404)
	v.get("/practice/board/nothing").want(t, 404)
}

func TestATestsBoardIsNotPlayedFromAnyStart(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	task := app.Task{Task: game.Task{Game: "kings", Size: "5x4", Start: "a1, c3"}}
	s.openTest(kit.Must(app.MakeSet(t.Context(), app.Order{Tasks: []app.Task{task}}))(t).Set)
	v := s.visitor()
	v.get("/practice/board/kings?size=5x4&do=hint").want(t, 403, "входит в тест", `!id="game"`, `id="restart"`)
	v.get("/practice/board/kings?size=4x5").want(t, 403)
	v.get("/practice/board/kings?size=5x5").want(t, 200)
}

func TestDominoesByMouseWithBackAndReload(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	pupil.Open(s.base + "/practice")
	pupil.Follow("#board-dominoes")
	pupil.Type("[name=size]", "4х2")
	pupil.Follow("#restart")
	pupil.DoubleClick(spot("a1"))
	pupil.Shows(".selected", true)
	pupil.Click(spot("d2"))
	pupil.Expect("#refusal", "нет общей стороны")
	pupil.Inspect("board-refusal")
	pupil.Press(kb.Escape)
	pupil.Shows(".selected", false)
	pupil.Click(spot("a2"))
	pupil.Click(spot("a1"))
	pupil.Expect("#last-move", "Kucha ходит: d1-d2")
	pupil.Click(spot("b1"))
	pupil.Click(spot("c1"))
	pupil.Expect("#end", "Выиграла Kucha")
	pupil.Expect("#why", "Ходить некуда")
	pupil.Back()
	pupil.Expect("#last-move", "d1-d2")
	pupil.Reload()
	pupil.Expect("#last-move", "d1-d2")
	pupil.Click("#undo")
	pupil.Shows("#last-move", false)
}

func TestTwoPupilsPlayByKeyboardOnAProjector(t *testing.T) {
	t.Parallel()
	s, class := start(t, t.TempDir(), false), testbrowser.Start(t)
	class.Open(s.base + "/practice/board/rooks?size=2x2&first=pair")
	class.Click("#view")
	class.Shows(".top", false)
	class.Inspect("board-projector")
	class.Eval(`document.querySelector('.spot [tabindex="0"]').focus(); ''`)
	class.Press(kb.ArrowUp + kb.Enter)
	class.Expect("#last-move", "Ход Первого: a2")
	class.Press(kb.ArrowRight + kb.Enter)
	class.Expect("#refusal", "Клетку b2 бьёт")
	class.Press(kb.ArrowDown + " ")
	class.Expect("#end", "Выиграл Второй")
	class.Click("#again")
	class.Expect("#turn", "Ходит Первый")
	class.Press(kb.Escape)
	class.Shows(".top", true)
	class.Type("#move", "В1"+kb.Enter)
	class.Expect("#last-move", "b1")
}

func TestHintsOnTheBoardWinTheGame(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	for _, page := range []string{"board/kings?size=5x5", "board/crosses?size=3x3", "chess/easy/1/play?at=a1"} {
		pupil.Open(s.base + "/practice/" + page)
		pupil.Inspect("board-" + strings.FieldsFunc(page, func(c rune) bool { return c == '/' || c == '?' })[1])
		for pupil.Eval("document.querySelector('#end') ? 'over' : ''") == "" {
			pupil.Click("#ask")
			pupil.Shows(".hinted", true)
			pupil.Click(".hinted")
			pupil.Shows(".hinted", false)
		}
		pupil.Expect("#end", "Вы выиграли")
	}
}

func TestAClickThatIsLostKeepsTheBoard(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	pupil.Open(s.base + "/practice/board/chocolate?size=3x2")
	pupil.Eval("window.working = fetch; window.fetch = () => Promise.reject(); ''")
	pupil.Click(spot("a1-b1"))
	pupil.Expect("#says", "Нет связи")
	pupil.Eval("window.fetch = window.working; ''")
	pupil.Click(spot("a2-b2"))
	pupil.Expect("#moves", "a1-b1")
	pupil.Follow("#language")
	pupil.Expect("#turn", "Your move")
	pupil.Expect("#moves", "a1-b1")
}

// The script only sends these forms, so this is also how a browser without it plays.
func TestTheBoardsFormCarriesTheGame(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	hidden := regexp.MustCompile(`type="hidden" name="([^"]+)" value="([^"]*)"`)
	page := v.get("/practice/board/slither?size=3x2&first=pair")
	for press := range strings.FieldsSeq("click=0 do=hint click=1 click=4 click=1 do=undo click=0 click=3") {
		_, form, _ := strings.Cut(page.body, `id="board"`)
		form, _, _ = strings.Cut(form, "</form>")
		for _, field := range hidden.FindAllStringSubmatch(form, -1) {
			press += "&" + field[1] + "=" + field[2]
		}
		page = v.get("/practice/board/slither?"+press).want(t, 200, `!id="refusal"`)
	}
	page.want(t, 200, "Ход Второго: a1-a2", "Ходит Первый")
}
