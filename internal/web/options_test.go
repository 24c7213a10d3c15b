package web

import (
	"testing"

	"kucha/internal/testing/testbrowser"
)

func TestTheNewSetFormShowsAndPassesTheOptionsOfTickedFamilies(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	teacher.Open(s.base + "/new")
	teacher.Shows("#options", false)
	teacher.Click("#families summary")
	teacher.Click("[name=family][value=chess]")
	teacher.Click("#options summary")
	teacher.Shows("[name=option-goal]", false)
	teacher.Set("[name=option-piece]", "queen")
	teacher.Type("[name=option-size]", "8x8")
	teacher.Type("[name=option-start]", "c1")
	teacher.Follow("#preview")
	teacher.Expect("main", "нашёлся только 1 вариант")
	teacher.Inspect("new-options")

	teacher.Set("[name=option-start]", "")
	teacher.Follow("#preview")
	teacher.Expect("#sample", "стоит ферзь")
	teacher.Expect("#sample", "в клетку h8")

	teacher.Click("[name=family][value=chess]")
	teacher.Click("[name=family][value=race]")
	teacher.Shows("[name=option-piece]", true)
	teacher.Follow("#create")
	teacher.Expect("main", "Фигура: у отмеченных игр такого выбора нет")
}

func TestTheClassicsArePlayedOnTheirOwnBoards(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	for family, test := range map[string]struct {
		clicks []string
		move   string
	}{
		"cross-out": {[]string{"строка 2"}, "строка 2 →"},
		"checkers":  {[]string{"1", "2"}, "левая на 1"},
		"matches":   {[]string{"первая куча"}, "("},
	} {
		pupil.Open(s.base + "/practice/" + family + "/exam/1/play")
		for i, name := range test.clicks {
			if i > 0 {
				pupil.Expect("main", "Теперь нажмите")
			}
			pupil.Click(spot(name))
		}
		pupil.Expect("#moves", test.move)
		pupil.Inspect("board-" + family)
	}
}
