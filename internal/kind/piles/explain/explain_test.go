package explain_test

import (
	"errors"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/templates/solution"
)

func TestEveryDraftKeepsTheDerivationThePictureAndThePlay(t *testing.T) {
	task := kit.Task(t, "moves = '+2, *4'\nend = 'a + b >= 164'\nstart = '5, S'")
	s := kit.Must(kinds.Open(task))(t).Solver(solver.Full)
	for draft := range s.ShortSolution(kit.Must(s.Key())(t), msg.Russian) {
		text := testdocs.Text(t, draft)
		for _, want := range []string{
			"5 + 4S ≥ 164, откуда S ≥ 40", "Слой W1: 40 ≤ S ≤ 158", "Ответ: 10.", "Меньшие не подходят: при S = 1–9",
			"Партия из позиции (5, 10): Петя ×4 → (5, 40); Ваня ×4 → (5, 160)", "× — конец игры",
		} {
			if !strings.Contains(text, want) || strings.Contains(text, "└─") {
				t.Fatalf("a draft lacks %q, or has a tree:\n%s", want, text)
			}
		}
	}
}

func TestGoldenSolutions(t *testing.T) {
	for _, lang := range []msg.Lang{msg.Russian, msg.English} {
		var text string
		for _, name := range []string{"polyakov-136", "fipi-demo-2026", "polyakov-111"} {
			task := kit.Published(t, name)[0].Task
			s := kit.Must(kinds.Open(task))(t).Solver(solver.Full)
			blocks := s.Solution(kit.Must(s.Key())(t), lang)
			text += testdocs.Plain(t, solution.Single(task.Title, blocks, lang, solution.Full)) + "\n"
		}
		kit.Golden(t, "solutions."+string(lang)+".txt", text)
	}
}

func TestLayersAreListedWhereTheyCannotBeDerived(t *testing.T) {
	task := kit.Task(t, "moves = ['+1', { to = '2 * a + 1' }]\nend = 'a >= 20'\nstart = 'S'")
	s := kit.Must(kinds.Open(task))(t).Solver(solver.Light)
	text := testdocs.Text(t, s.Solution(kit.Must(s.Key())(t), msg.English))
	for _, want := range []string{"S = 10–19", "from 9 lead to 10 [W1], 19 [W1]", "Answer: 9.", "Answer: 4 8."} {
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
