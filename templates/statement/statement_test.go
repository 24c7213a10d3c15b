package statement_test

import (
	"context"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/statement"
)

func worded(t *testing.T, v game.Variant, lang msg.Lang) string {
	t.Helper()
	blocks := kit.Must(statement.Word(&v, lang))(t).Blocks(lang, true)
	return testdocs.Plain(t, doc.Single("", lang, 0, doc.Section{Blocks: blocks}))
}

func variantOf(t *testing.T, task game.Task) game.Variant {
	t.Helper()
	own, _, err := generator.Exactly(task, solver.Full)
	v := *own.Alone()
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestGoldenStatementOfEachFamily(t *testing.T) {
	for _, lang := range msg.Languages {
		var text strings.Builder
		for _, f := range kinds.Families() {
			family := f.Name
			text.WriteString("=== " + family + "\n" + worded(t, testsets.Generated(t, family, 1, 1).Variants[0], lang) + "\n")
		}
		kit.Golden(t, "families."+string(lang)+".txt", text.String())
	}
}

func TestGoldenStatementsOfUnusualRules(t *testing.T) {
	names := "polyakov-038 polyakov-053 polyakov-062 polyakov-085 polyakov-104 polyakov-107 polyakov-114 " +
		"polyakov-116 polyakov-121 polyakov-134 polyakov-150 polyakov-151 " +
		"kompege-502 kompege-19635 lesson-divisors lesson-wythoff"
	for _, lang := range msg.Languages {
		var text strings.Builder
		for name := range strings.FieldsSeq(names) {
			text.WriteString("=== " + name + "\n" + worded(t, variantOf(t, kit.Published(t, name)[0].Task), lang) + "\n")
		}
		kit.Golden(t, "published."+string(lang)+".txt", text.String())
	}
}

func TestEveryNumberOfTheRulesIsStated(t *testing.T) {
	for _, task := range kit.Published(t, "*") {
		v := variantOf(t, task.Task)
		source := task.End + " " + task.Allow + " " + task.LastWins + " " + task.Start
		for _, m := range task.Moves {
			source += " " + m.Short + " " + m.To + " " + m.K
		}
		source = strings.NewReplacer("% 2 == 0", "", "% 2 == 1", "", "== 0", "").Replace(source) // said in words
		for _, lang := range msg.Languages {
			text := worded(t, v, lang)
			for number := range strings.FieldsFuncSeq(source, func(r rune) bool { return r < '0' || r > '9' }) {
				if !strings.Contains(text, number) {
					t.Errorf("%s lacks %s:\n%s", task.Name, number, text)
				}
			}
		}
	}
}

func TestRussianAgreesWithNumbers(t *testing.T) {
	for move, want := range map[string]string{
		"+1": "в кучу 1 камень", "+2": "2 камня", "+5": "5 камней", "+11": "11 камней",
		"+21": "21 камень", "+111": "111 камней", "+122": "122 камня",
		"*2": "в 2 раза", "*5": "в 5 раз", "*12": "в 12 раз", "*22": "в 22 раза",
		"+1..21": "от 1 до 21 камня", "+1..4": "от 1 до 4 камней",
	} {
		ask := []game.Question{{Label: "1", Find: "min", Where: "W1"}}
		task := game.Task{Moves: game.ShortMoves(move), End: "a >= 500", Start: "S", Ask: ask}
		if text := worded(t, variantOf(t, task), msg.Russian); !strings.Contains(text, want+".") {
			t.Errorf("%s: no %q in\n%s", move, want, text)
		}
	}
}

func TestAuthorsTextReplacesTheWording(t *testing.T) {
	task := game.Task{
		Text: "Наши правила.", Moves: game.ShortMoves("+1, *2"), End: "a >= 29", Start: "S",
		Ask: []game.Question{{Label: "1", Find: "min", Where: "W1", Text: "Наш вопрос?"}},
	}
	want := "Наши правила.\nВ начале игры в куче S камней, 1 ≤ S ≤ 28.\n\n1. Наш вопрос?\nОтвет: [   ]\n"
	if got := worded(t, variantOf(t, task), msg.Russian); got != want {
		t.Errorf("got %q", got)
	}
}

func TestANegationShowsHowFarItReaches(t *testing.T) {
	const question = "ask.1 = { find = 'count', where = 'not L1 and prime(S)' }"
	g := kit.Game(t, "moves = '+1, *2'\nend = 'a >= 129'\nstart = 'S'\n"+question)
	text := worded(t, variantOf(t, g.Task), msg.Russian)
	for _, want := range []string{"неверно, что (Петя не может", "своим первым ходом);", "число S является простым."} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func TestPagesPerVariant(t *testing.T) {
	for _, level := range []string{"easy", "exam", "hard"} {
		set := kit.Must(generator.Generate(context.Background(), generator.Request{Count: 40, Seed: 2, Difficulty: level}))(t)
		if pages := testdocs.Inspect(t, level, statement.Worksheets(set, 2)); pages != 20 && level != "hard" {
			t.Errorf("%s: 40 worksheets take %d pages at two a page", level, pages)
		}
	}
	set := testsets.Generated(t, "all,lesson", 34, 2)
	one := testdocs.Inspect(t, "one", statement.Worksheets(set, 1))
	two := testdocs.Inspect(t, "two", statement.Worksheets(set, 2))
	if one != 34 || two > 24 {
		t.Errorf("34 worksheets take %d pages, or %d at two a page", one, two)
	}
}
