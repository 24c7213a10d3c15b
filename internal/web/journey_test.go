package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/testing/testbrowser"
	"kucha/internal/testing/testsets"
)

func TestTheWholeJourneyInABrowser(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	teacher, pupil := testbrowser.Start(t), testbrowser.Start(t)

	// The teacher makes a set from a class list.
	teacher.Open(s.base)
	teacher.Follow("#new-set")
	teacher.Set("[name=students]", "Андреева Анна\nБорисов Борис\nВолкова Вера\nГусев Глеб")
	teacher.Click("#more summary")
	teacher.Type("[name=title]", "Контрольная работа, 11 А")
	teacher.Follow("#preview")
	teacher.Inspect("new")
	previewed := teacher.Eval("document.querySelector('#sample .paper').innerText")
	teacher.Follow("#create")
	teacher.Expect(".entries", "Гусев Глеб")
	teacher.Inspect("set")
	teacher.Follow(".entries a")
	teacher.Expect(".paper", previewed)
	teacher.Inspect("variant")
	set := s.stored(1).Set
	key := func(variant, question int) []int64 { return set.Variants[variant].Games[0].Answers[question].Values }

	// A test, with the network open.
	teacher.Follow("#tab-test")
	teacher.Follow("#open")
	teacher.Follow("#network")
	teacher.Follow("#codes")
	teacher.Inspect("codes")
	code := teacher.Eval("document.querySelector('.codes code').innerText")
	teacher.Follow("#tab-test")

	pupil.Open(s.base + "/sets/1")
	pupil.Expect(".problem", "для учителя")
	pupil.Inspect("login")
	pupil.Open(s.base)
	pupil.Inspect("enter")
	pupil.Type("[name=code]", code)
	pupil.Follow("#enter")
	pupil.Expect(".heading", "Андреева Анна")
	pupil.Type("[name='answer:19']", fmt.Sprint(key(0, 0)[0]))
	pupil.Type("[name='answer:20']", fmt.Sprint(key(0, 1)[1]))
	pupil.Type("[name='answer:20'] + input", fmt.Sprint(key(0, 1)[0]))
	pupil.Expect("#saved", "сохранён")
	pupil.Reload()
	wantBoxes(t, pupil, fmt.Sprintf("%d,%d,%d,", key(0, 0)[0], key(0, 1)[1], key(0, 1)[0]))
	pupil.Type("[name='answer:21']", fmt.Sprint(key(0, 2)[0]))
	pupil.Inspect("exam")
	pupil.Follow("#review")
	pupil.Inspect("review")
	pupil.Follow("#submit")
	pupil.Expect("#handed", "Работа принята")
	pupil.Inspect("handed")

	teacher.Expect("#live", "Сдано 1 из 4") // without a reload
	teacher.Inspect("test")
	teacher.Follow("#close")
	teacher.Follow("#close-now")
	teacher.Follow("#release")
	pupil.Expect("#outcome", "Баллы: 2 из 3")
	pupil.Expect(".verdict.wrong", "поряд")
	pupil.Inspect("outcome")

	// The others answered on paper.
	sheet := filepath.Join(t.TempDir(), "ответы.csv")
	rows := fmt.Sprintf("ФИО;19;20;21\nБорисов Борис;%d;%s;не знаю\n", key(1, 0)[0], msg.Join(key(1, 1), " "))
	if err := os.WriteFile(sheet, []byte(rows), 0o644); err != nil {
		t.Fatal(err)
	}
	teacher.Follow("#tab-marks")
	teacher.Upload("[name=sheet]", sheet)
	teacher.Follow("#upload")
	teacher.Expect("#pending", "не знаю")
	teacher.Inspect("pending")
	teacher.Follow("#pending [value='1']")
	teacher.Expect("#results", "3/3")
	teacher.Follow("#grid")
	teacher.Type("[name='3:answer:19']", fmt.Sprint(key(2, 0)[0]-1))
	teacher.Type("[name='3:answer:20']", msg.Join(key(2, 1), ", "))
	teacher.Type("[name='3:answer:21']", fmt.Sprint(key(2, 2)[0]))
	teacher.Inspect("grid")
	teacher.Follow("#save")
	teacher.Expect("#results", "Волкова Вера")
	teacher.Expect("#chart", "100%")
	teacher.Inspect("marks")

	// A task of the teacher's own, and more like it.
	teacher.Open(s.base + "/task")
	teacher.Follow("#solve")
	teacher.Expect("#result", "10 19")
	teacher.Inspect("task")
	teacher.Follow("#more")
	teacher.Expect(".heading", "30 вариантов")
	teacher.Follow("#delete")
	teacher.Inspect("delete")
	teacher.Follow("#sure")

	// A folder made on the command line.
	folder := t.TempDir()
	var file strings.Builder
	_ = testsets.Generated(t, "lesson", 3, 1).WriteJSON(&file)
	if err := os.WriteFile(filepath.Join(folder, "set.json"), []byte(file.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	teacher.Upload("[name=folder]", folder)
	teacher.Follow("#import")
	teacher.Expect(".entries", "Фигура идёт в угол")
	teacher.Open(s.base)
	teacher.Inspect("home")
	teacher.Follow("#language")
	teacher.Expect("h1", "My sets")
	teacher.Open(s.base + "/sets/1/marks")
	teacher.Inspect("marks-en")
	teacher.Open(s.base + "/sets/99")
	teacher.Expect(".problem", "no such page")
	teacher.Inspect("error")

	// Practice needs no code.
	pupil.Open(s.base + "/practice")
	pupil.Inspect("choose")
	pupil.Follow("#start")
	pupil.Type("[name='answer:19']", "1")
	pupil.Follow("#check")
	pupil.Expect(".verdict.wrong", "Неверно")
	pupil.Follow("#reveal")
	pupil.Expect("#solution", "Python")
	pupil.Inspect("practice")
	pupil.Follow("#play")
	for moves := 0; pupil.Eval("document.querySelector('#end') ? 'over' : ''") == ""; moves++ {
		pupil.Inspect("play")
		pupil.Eval(`for (const b of document.querySelectorAll('.move'))
			if (document.querySelector('#hint').textContent.endsWith(b.textContent + '.')) b.id = 'hinted'; ''`)
		if pupil.Follow("#hinted"); moves == 4 {
			t.Fatal("the hints do not win in four moves")
		}
	}
	pupil.Expect("#end", "Вы выиграли")
}
