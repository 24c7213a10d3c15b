package web

import (
	"net/url"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

func TestACirclesGameGoesFromTheFormToTheMarks(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	v.get("/new").want(t, 200, "Для математического кружка", `value="slither"`)
	v.post("/new", "family=circle&count=12").want(t, 200, "Готово", "слоны на доске", "Второй")

	tasks := []app.Task{{Task: game.Task{Game: "bishops", Size: "8x8"}}, {Task: game.Task{Game: "queens", Size: "8x8"}}}
	set := kit.Must(app.MakeSet(t.Context(), app.Order{Tasks: tasks}))(t).Set
	seats := s.openTest(set)
	wrong := url.Values{"name": {"Борис"}, "answer:1": {"Ваня"}, "answer:2": {"a1"}}
	v.post("/p/"+seats[1].Code+"/submit", wrong.Encode()).want(t, 200, "Работа принята")

	pupil := testbrowser.Start(t)
	pupil.Open(s.base + "/p/" + seats[0].Code)
	pupil.Type("[name=name]", "Анна")
	for label, typed := range map[string]string{"1": "второй", "2": "в3", "3": "e4"} {
		pupil.Type(`[name="answer:`+label+`"]`, typed)
	}
	pupil.Inspect("circle-test")
	form := url.Values{"name": {"Анна"}, "answer:1": {"второй"}, "answer:2": {"в3"}, "answer:3": {"e4"}}
	v.post("/p/"+seats[0].Code+"/submit", form.Encode()).want(t, 200, "Работа принята")

	v.post("/sets/2/test", "state=closed")
	v.post("/sets/2/test", "state=released")
	v.get("/p/"+seats[0].Code).want(t, 200, "Баллы: 3 из 3", "Почему она выигрывает")
	v.get("/p/"+seats[1].Code).want(t, 200, "Баллы: 0 из 2", "Ход a1 не выигрывает")
	for name, path := range map[string]string{
		"circle-set": "/sets/1", "circle-marks": "/sets/2/marks", "circle-result": "/p/" + seats[1].Code,
	} {
		pupil.Open(s.base + path)
		pupil.Inspect(name)
	}
}
