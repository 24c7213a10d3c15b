package circle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/generator"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/templates/report"
)

func TestAnswersAreReadAsPupilsWriteThem(t *testing.T) {
	t.Parallel()
	const right, teacher = "1 ", "teacher"
	for _, test := range []struct {
		task     string
		question int
		want     string
		typed    []string
	}{
		{"queens 8", 0, right, []string{
			"первый", "Первый.", "1", "1-й", "1 игрок", "I", "Петя", "выигрывает первый", "first", "1.0", "1) первый",
			"Первый, ставит в центр и повторяет ходы второго", "Первый (Петя)", "первый: ходит d4",
		}},
		{"queens 8", 0, "0 При правильной игре выигрывает Первый.", []string{"2", "второй", "Ваня", "2-ой игрок"}},
		{"queens 8", 0, teacher, []string{
			"первый или второй", "1, 2", "не первый", "первый проиграет", "3", "12", "d4", "первый?", "ничья", "первый, второй",
		}},
		{"queens 8", 0, right, []string{
			"Первый, повторяет ходы второго", "ответ: первый", "я думаю, что первый", "победа первого", "1 (Петя)",
			"первый ходит в центр и выигрывает", "Первый — ставит в центр, а второй проиграет", "Первый, второй проиграет",
			"у первого есть выигрышная стратегия", "Первый, он повторяет ходы второго и выигрывает",
		}},
		{"queens 8", 0, teacher, []string{
			"Петя, как бы ни ходил, проиграет", "Первый ходит, а второй повторяет и выигрывает", "первый, он проигрывает",
			"1,5", "Первый ставит ферзя, а второй отвечает", "первый, но он не выиграет", "выигрывает у первого",
			"Первый, а потом второй повторяет и побеждает", "первый ход выигрышный",
		}},
		{"bishops 12x9", 1, right, []string{"b4-k6", "b4 k6"}},
		{"queens 8", 1, right, []string{"d4", "E5", "е4", "в клетку d5", "d4 или e5", "д4", "d 4", "Фd4", "Qe5"}},
		{"queens 8", 1, "0 Ход a1 не выигрывает: соперник ответит", []string{"a1", "d4, a1"}},
		{"queens 8", 1, "0 Такого хода на этом поле нет.", []string{"z4", "d9"}},
		{"queens 8", 1, teacher, []string{"центр", "44", "не d4"}},
		{"chords 20", 1, right, []string{"1-11", "11 1", "5–15", "(10, 20)", "хорда 2-12", "1-11, 2-12"}},
		{"chords 20", 1, "0 Ход 1-2 не выигрывает", []string{"1-2"}},
		{"chords 20", 1, teacher, []string{"11", "диаметр"}},
		{"dominoes 4x3", 1, right, []string{"b2-c2", "c2b2", "B2 C2"}},
		{"dominoes 4x3", 1, "0 Ход a1-c3 здесь невозможен", []string{"a1-c3"}},
		{"bishops 8", 2, right, []string{"a1", "e4", "b7"}},
		{"bishops 8", 2, "0 Ход b1 стратегию не ломает: на него можно ответить g8.", []string{"b1"}},
		{"bishops 12x9", 1, right, []string{"k6", "к6", "К4"}},
		{"bishops 14x9", 1, teacher, []string{"н6"}},
		{"chocolate 6x8", 1, right, []string{"47", "47 ходов"}},
		{"chocolate 6x8", 2, right, []string{"24"}},
		{"chocolate 3x3", 2, right, []string{"4"}},
		{"signs 20", 2, right, []string{"210"}},
	} {
		set := kit.Must(app.MakeSet(t.Context(), app.Order{Tasks: []app.Task{{Task: task(test.task)}}}))(t).Set
		marker := checker.New(set, checker.Options{})
		for _, typed := range test.typed {
			cells := map[string]game.Cell{fmt.Sprint(test.question + 1): {Text: typed}}
			result := kit.Must(marker.Mark(checker.Paper{Variant: 1, Answers: cells}))(t)
			got := fmt.Sprint(result.Total, " ", kit.Must(report.MarkTexts(set, &result, msg.Russian))(t)[test.question].Note)
			if result.Pending > 0 {
				got = teacher
			}
			if !strings.HasPrefix(got, test.want) {
				t.Errorf("%s, %q: got %q, want %q", test.task, typed, got, test.want)
			}
		}
	}
}

func TestAClassHasBothWinnersAndThreeQuestionsEach(t *testing.T) {
	t.Parallel()
	names := []string{"circle"}
	for _, f := range kinds.Selected("circle") {
		names = append(names, f.Name)
	}
	for seed, family := range names {
		for _, level := range kind.LevelNames {
			request := generator.Request{Count: 30, Family: family, Difficulty: level, Seed: int64(seed)}
			var winners string
			for _, v := range kit.Must(generator.Generate(t.Context(), request))(t).Variants {
				winners += fmt.Sprint(v.Games[0].Answers[0].Values[0])
				if len(v.Games[0].Answers) != 3 {
					t.Errorf("%s %s %s: with %d questions nobody can get a 4",
						family, v.Games[0].Task.Size, v.Games[0].Task.Start, len(v.Games[0].Answers))
				}
			}
			second := strings.Count(winners, "2")
			varied := 6 <= second && second <= 24 && strings.Count(winners, "12") < 14
			if alwaysFirst := family == "crosses"; varied == alwaysFirst {
				t.Errorf("%s, %s: the winners are %s", family, level, winners)
			}
		}
	}
	for _, group := range []string{"lesson", kinds.Everything} {
		if slices.Contains(kinds.Selected(group), kinds.Family("bishops")) {
			t.Errorf("%s has taken the circle's games", group)
		}
	}
}

func TestAWrongWinnerIsNoSignOfAnotherPaper(t *testing.T) {
	t.Parallel()
	order := app.Order{Tasks: []app.Task{{Task: task("bishops 8")}, {Task: task("kings 9")}}}
	set := kit.Must(app.MakeSet(t.Context(), order))(t).Set
	submission := checker.Paper{Variant: 1, Answers: map[string]game.Cell{"1": {Text: "first"}}}
	for _, replacedBy := range []int{0, 2} {
		set.Variants[0].ReplacedBy = replacedBy
		result := kit.Must(checker.New(set, checker.Options{}).Mark(submission))(t)
		text := kit.Must(report.MarkTexts(set, &result, msg.English))(t)[0]
		if result.Pending > 0 || text.Key != "Second" || text.Note != "With right play, Second wins." {
			t.Errorf("got %+v", text)
		}
		hints := report.Hints(&checker.Result{Marks: result.Marks[1:2]}, msg.English)
		if hint := strings.Join(hints, " "); !strings.Contains(hint, "symmetry") {
			t.Errorf("the hint is %q", hint)
		}
	}
}

func TestAmountsThatChangeNothingAreReported(t *testing.T) {
	t.Parallel()
	for family, want := range map[string]int{"bishops": 1, "bishops,one-pile": 0} {
		var warnings []error
		request := generator.Request{Count: 2, Family: family, Amounts: "1..3"}
		request.Warn = func(warning error) { warnings = append(warnings, warning) }
		if kit.Must(generator.Generate(t.Context(), request))(t); len(warnings) != want {
			t.Errorf("%s: got %v", family, warnings)
		}
	}
}

func TestASizeGivesTheClassicProblem(t *testing.T) {
	t.Parallel()
	request := generator.Request{Count: 2, Family: "bishops,chess", Options: kind.Choices{"size": "8x8"}}
	got := kit.Must(generator.Generate(t.Context(), request))(t).Variants[0].Games[0].Task
	if got.Size != "8x8" || got.Start != "" {
		t.Errorf("got %+v", got)
	}
	request.Count = 4
	if _, err := generator.Generate(t.Context(), request); !strings.Contains(fmt.Sprint(err), "only 1 variant") {
		t.Errorf("got %v", err)
	}
}
