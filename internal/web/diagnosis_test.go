package web

import (
	"testing"

	"kucha/game"
	"kucha/internal/app"
	kit "kucha/internal/testing/testkit"
)

// knownSet has the keys 7; 10 19; 18 and 124; 127 128; 132.
func knownSet(t *testing.T) *game.Set {
	set := &game.Set{Lang: "ru"}
	for i, task := range []game.Task{
		{Moves: game.ShortMoves("+1,*3"), End: "a+b>=65", Start: "6,S"},
		{Moves: game.ShortMoves("-3,-5,/4"), End: "a<=30", Start: "S"},
	} {
		key := kit.Key(t, task)
		set.Variants = append(set.Variants, game.Variant{Number: i + 1, Games: []game.Game{{Task: task, Answers: key}}})
	}
	set.Seal()
	return set
}

func TestTheTeacherSeesTheDiagnosisAndTheNextLesson(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	class := kit.Must(s.app.AddClass("11 А", []string{"Андреева Анна", "Борисов Борис", "Волкова Вера"}))(t)
	kit.Must(s.app.KeepFor(knownSet(t), app.Giving{Class: class, Deal: true}))(t)
	v := s.visitor()
	v.sheet("a.csv", "Андреева Анна;1;7;1 2;1\n", "Борисов Борис;2;120;127 128;132\n", "Волкова Вера;1;124;127 128;132\n")
	v.get("/sets/1/marks").want(t, 200, "else any(h)", "К следующему уроку", "Пример для доски", "с ключом варианта 2",
		"Возможно, это совпадение", "!Строгое и нестрогое")
	v.get("/sets/1/pupils/1").want(t, 200, "else any(h)")
	v.get("/classes/1/pupils/1").want(t, 200, "else any(h)", "В программе осталось any вместо all")
	v.get("/classes/1/pupils/2").want(t, 200, "Возможно, это совпадение", "!Строгое и нестрогое")
}

func TestAPupilsPageHasTheirBugAndNoOtherVariant(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	seats, v := s.openTest(knownSet(t)), s.visitor()
	v.post("/p/"+seats[0].Code+"/submit", "name=А&answer:19=7&answer:20=1+2&answer:21=1").want(t, 200, "!any(h)")
	v.post("/p/"+seats[1].Code+"/submit", "name=Б&answer:19=7&answer:20=10+19&answer:21=18").want(t, 200)
	v.post("/sets/1/test", "state=closed")
	v.post("/sets/1/test", "state=released")
	v.get("/p/"+seats[0].Code).want(t, 200, "Все ответы объясняет одна ошибка", "else any(h)")
	v.get("/p/"+seats[1].Code).want(t, 200, "не входит в заданный диапазон", "!ключом", "!другим вариантом")
}
