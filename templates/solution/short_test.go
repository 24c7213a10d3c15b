package solution_test

import (
	"regexp"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/solver"
	"kucha/templates/solution"
)

func examClass(tb testing.TB, level string, seed int64, lang msg.Lang) *game.Set {
	request := generator.Request{Count: 28, Seed: seed, Difficulty: level}
	set := kit.Must(generator.Generate(tb.Context(), request))(tb)
	set.Lang = string(lang)
	return set
}

func TestAClassHasAPageOfSolutionsEach(t *testing.T) {
	t.Parallel()
	for _, level := range kind.LevelNames {
		for seed, lang := range msg.Languages {
			if pages := testdocs.Inspect(t, level, solution.Volume(examClass(t, level, int64(seed), lang), 0)); pages != 28 {
				t.Errorf("%s, %s: 28 solutions take %d pages", level, lang, pages)
			}
		}
	}
}

func BenchmarkSolutionsOfAClass(b *testing.B) {
	set := examClass(b, "exam", 1, msg.Russian)
	for b.Loop() {
		d := solution.Volume(set, 0)
		for i := range d.Sections {
			kit.Must(d.Section(i))(b)
		}
	}
}

func TestEveryKindHasAShortSolutionAndHints(t *testing.T) {
	t.Parallel()
	for i, task := range testsets.EveryKind(t, 1) {
		s, lang := kit.Must(kinds.Open(task.Task))(t).Solver(solver.Full), msg.Languages[i%2]
		short := solution.Worked(s, kit.Must(s.Key())(t), lang, solution.Short)
		testdocs.Inspect(t, task.Name, solution.Single("", short, lang, solution.Short))
		if s.ShortSolution == nil {
			continue
		}
		text := testdocs.Text(t, short)
		if strings.Contains(text, lang.T("solution.too_large")) {
			t.Errorf("%s lacks a part:\n%s", task.Name, text)
		}
		hints := s.Hints(lang)
		if first := testdocs.Text(t, hints[0]); len(hints) < 2 || givesValues.MatchString(first) {
			t.Errorf("%s has %d hints, and the first is:\n%s", task.Name, len(hints), first)
		}
	}
}

var givesValues = regexp.MustCompile(`→|Ответ|Answer|Слой [WL]\d:|The layer [WL]\d:|S = \d`)
