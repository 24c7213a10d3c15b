package explain_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/solution"
)

func TestTheShortSolutionSpeaksAsATeacher(t *testing.T) {
	task := kit.Task(t, `moves = '+2, *3'
end = 'a + b >= 155'
start = '7, S'
[ask]
19 = {find = 'min', where = 'blunder'}
20 = {find = 'min2', where = 'W2'}
21 = {find = 'min', where = 'L2'}`)
	s := kit.Must(kinds.Open(task))(t).Solver(solver.Full)
	key := kit.Must(s.Key())(t)
	short := s.ShortSolution(key, msg.Russian)
	text := testdocs.Text(t, short)
	for _, want := range []string{
		"def f(", "Петя утраивает вторую кучу, Ваня утраивает вторую кучу: 7 + 9S ≥ 155, откуда S ≥ 17",
		"└─ Ваня: ×3 → (7, 153)", "Меньшие не подходят: при 1 ≤ S ≤ 16", "7 + 3S < 155", "9 + 3S ≥ 155",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the solution lacks %q:\n%s", want, text)
		}
	}
	isTable := func(b doc.Block) bool { _, ok := b.(doc.Table); return ok }
	if slices.ContainsFunc(short, isTable) || !slices.ContainsFunc(s.Solution(key, msg.Russian), isTable) {
		t.Error("the tables belong in the full solution alone")
	}
}

func TestGoldenSolutions(t *testing.T) {
	for _, lang := range []msg.Lang{msg.Russian, msg.English} {
		var text string
		for _, name := range []string{"polyakov-136", "fipi-demo-2026", "polyakov-111"} {
			task := kit.Published(t, name)[0].Task
			s := kit.Must(kinds.Open(task))(t).Solver(solver.Full)
			key := kit.Must(s.Key())(t)
			blocks := append(s.ShortSolution(key, lang), s.Solution(key, lang)...)
			text += testdocs.Plain(t, solution.Single(task.Title, blocks, lang, solution.Full)) + "\n"
		}
		kit.Golden(t, "solutions."+string(lang)+".txt", text)
	}
}

func TestLayersAreListedWhereTheyCannotBeDerived(t *testing.T) {
	task := kit.Task(t, "moves = ['+1', { to = '2 * a + 1' }]\nend = 'a >= 20'\nstart = 'S'")
	s := kit.Must(kinds.Open(task))(t).Solver(solver.Light)
	text := testdocs.Text(t, s.Solution(kit.Must(s.Key())(t), msg.English))
	for _, want := range []string{"10 ≤ S ≤ 19", "from 9 lead to 10 [W1], 19 [W1]", "Answer: 9.", "Answer: 4 and 8."} {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("the solution lacks %q:\n%s", want, text)
		}
	}
}

func TestAnAreaIsColouredOrRefused(t *testing.T) {
	s := kit.Must(kinds.Open(kit.Task(t, "moves = '+1, *2'\nend = 'a >= 9'\nstart = 'S'")))(t).Solver(solver.Light)
	figure, _, err := s.Picture(kind.Area{Ranges: []span.Span{span.Of(2, 9)}}, msg.English)
	if err != nil || strings.Join(strings.Fields(figure.Alt[1]), " ") != "W2 W2 L1 W1 W1 W1 W1 ×" {
		t.Errorf("got %q, %v", figure.Alt, err)
	}
	huge := kind.Area{Ranges: []span.Span{span.Of(1, 2_000_000)}}
	if _, _, err := s.Picture(huge, msg.English); !errors.Is(err, msg.New("map.too_big")) {
		t.Errorf("got %v", err)
	}
}
