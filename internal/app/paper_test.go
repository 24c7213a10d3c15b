package app_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/reach"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
	"kucha/templates/statement"
)

const (
	askL1 = "\nЗадание 19. Найдите наименьшее S, при котором Ваня выигрывает первым ходом при любой игре Пети."
	askW2 = "\nЗадание 20. Для игры, описанной в задании 19, найдите наименьшее S," +
		" при котором Петя выигрывает вторым ходом при любой игре Вани, но не может выиграть первым."
	players = "Петя и Ваня играют в игру. "
	// With other amounts, these two games have piles from which there is no move.
	downToOne = players + "За ход можно убрать 1 камень или убрать 5 камней." +
		" Игра кончается, когда камней станет не более 1. Вначале в куче S камней, 2 ≤ S ≤ 40." + askL1 + askW2
	keepOdd = players + "За ход можно добавить 1 камень, добавить 2 камня или утроить кучу." +
		" После каждого хода в куче должно быть нечётное количество камней." +
		" Игра кончается, когда камней станет не менее 45. Вначале в куче S камней." + askL1 + askW2
)

func printed(t *testing.T, v *game.Variant) string {
	return fmt.Sprint(kit.Must(statement.Word(v, msg.Russian))(t))
}

func own(t *testing.T, tasks ...app.Task) (*game.Set, msg.Remarks, error) {
	var remarks msg.Remarks
	order := app.Order{Tasks: tasks, Request: generator.Request{Games: len(tasks), Warn: remarks.Note}}
	made, err := app.MakeSet(t.Context(), order)
	return made.Set, remarks, err
}

func TestNoPaperAfterAModelHasADeadEndThatTheModelLacks(t *testing.T) {
	t.Parallel()
	for _, text := range []string{downToOne, keepOdd} {
		set, _, err := like(t, classOf(4), answered(t, text)...)
		must(t, err)
		grown := kit.Must(app.Amend(t.Context(), set, app.Amendment{Newcomers: []string{""}}, app.Order{}))(t)
		retake := app.Order{Request: generator.Request{Again: set.Variants[:2]}}
		for _, v := range slices.Concat(grown.Variants, kit.Must(app.MakeSet(t.Context(), retake))(t).Variants) {
			if task := v.Games[0].Task; task.Text == "" || reach.MayGetStuck(kit.Must(rules.Compile(task))(t)) {
				t.Errorf("the paper is %s", printed(t, &v))
			}
		}
	}
}

func TestGamesInKuchasWordsAfterAModelPassTheGatesToo(t *testing.T) {
	t.Parallel()
	set, _, err := like(t, classOf(12), app.Task{Task: kind.Bare(answered(t, keepOdd)[0].Task)})
	must(t, err)
	for _, v := range set.Variants {
		if g := kit.Must(rules.Compile(v.Games[0].Task))(t); reach.MayStartFinished(g, g.Starts) || reach.HasDeadMove(g) {
			t.Errorf("the paper is %s", printed(t, &v))
		}
	}
}

func TestADeadEndIsToldOfAndItsRuleIsPrinted(t *testing.T) {
	t.Parallel()
	const rule = "Игрок, который не может сделать очередной ход, проигрывает."
	stuck := strings.Replace(downToOne, "убрать 1 камень", "убрать 3 камня", 1)
	foreseen := strings.Replace(stuck, " Вначале", " "+rule+" Вначале", 1)
	for text, want := range map[string]struct{ warnings, rules int }{downToOne: {0, 0}, stuck: {1, 1}, foreseen: {0, 1}} {
		reading := kit.Must(app.ReadStatements(t.Context(), "", text, app.Full))(t)[0]
		set, remarks, err := own(t, app.Task{Task: reading.Task})
		must(t, err)
		paper := printed(t, &set.Variants[0])
		if len(reading.Notes) != want.warnings || len(remarks) != want.warnings || strings.Count(paper, rule) != want.rules ||
			want.warnings > 0 && !strings.Contains(remarks[0].Error(), "the position 2 has no move") {
			t.Errorf("got the notes %v and the warnings %v for %s", reading.Notes, remarks, paper)
		}
	}
}

func TestOtherConventionsArePrintedWhereTheKeyRestsOnThem(t *testing.T) {
	t.Parallel()
	const adding = players + "За ход можно добавить 5 камней или удвоить кучу." +
		" Игра кончается, когда камней станет не менее 30."
	const start = " Вначале в куче S камней."
	const blunder = "\nВаня выиграл первым ходом после неудачного хода Пети. Найдите %s S, при котором это возможно."
	for text, want := range map[string]string{
		adding + start + fmt.Sprintf(blunder, "наименьшее"): "",
		adding + start + fmt.Sprintf(blunder, "наибольшее"): "вместо неудачного хода выиграть сразу",
		adding + " Если при этом камней не больше 31, побеждает сделавший последний ход, иначе побеждает его соперник." +
			start + "\nСколько существует значений S, при которых Петя выигрывает первым ходом?": "которые он сделал сам",
	} {
		set, _, err := own(t, answered(t, text)[0])
		must(t, err)
		paper := printed(t, &set.Variants[0])
		if !strings.Contains(paper, want) || strings.Contains(paper, "Примечание") != (want != "") {
			t.Errorf("want %q in %s", want, paper)
		}
	}
}

func TestATextOfAnotherGameReachesNoPaper(t *testing.T) {
	t.Parallel()
	task := answered(t, keepOdd)[0]
	set, _, err := own(t, task)
	must(t, err)
	task.Text = strings.Replace(task.Text, "45", "47", 1) + " Работу сдайте дежурному."
	set.Variants[0].Games[0].Task.Text = task.Text // as an earlier release would have stored it
	_, _, refusal := own(t, task)
	_, forNewcomer := app.Amend(t.Context(), set, app.Amendment{Newcomers: []string{""}}, app.Order{})
	for _, err := range []error{refusal, forNewcomer} {
		if !errors.Is(err, msg.New("reword.other_key")) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAQuestionPointsToItsOwnGame(t *testing.T) {
	t.Parallel()
	first, second := answered(t, downToOne)[0], answered(t, keepOdd)[0]
	second.Ask[1].Text = strings.Replace(second.Ask[1].Text, "задании 19", "задании № 4123", 1)
	set, _, err := own(t, first, second)
	must(t, err)
	paper := kit.Must(statement.Word(&set.Variants[0], msg.Russian))(t)
	for i, want := range map[int]string{1: "в задании I.19, найдите", 3: "в задании II.19, найдите"} {
		if got := fmt.Sprint(paper.Questions[i]); !strings.Contains(got, want) {
			t.Errorf("want %q in %s", want, got)
		}
	}
}
