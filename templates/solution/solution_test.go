package solution_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

func explanation(t *testing.T, name string, s kind.Solver, lang msg.Lang) doc.Document {
	return solution.Single(name, solution.Worked(s, kit.Must(s.Key())(t), lang, solution.Full), lang, solution.Full)
}

func TestEverySolutionIsWholeAndLaidOutCleanly(t *testing.T) {
	t.Parallel()
	for i, task := range testsets.EveryKind(t, 2) {
		s := kit.Must(kinds.Open(task.Task))(t).Solver(solver.Full)
		lang := msg.Languages[i%2]
		d := explanation(t, task.Title, s, lang)
		if text := testdocs.Plain(t, d); strings.Contains(text, lang.T("solution.too_large")) {
			t.Errorf("%s lacks a part:\n%s", task.Name, text)
		}
		testdocs.Inspect(t, task.Name, d)
	}
}

func TestAnyTaskCanBeWordedAndExplained(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(7, 7))
	for i := range 400 {
		task := kit.RandomTask(r, []int{8, 40}[i%2])
		s := kit.Must(kinds.Open(task))(t).Solver(solver.Light)
		findings, err := kind.Audit(s)
		if err != nil {
			continue
		}
		v, lang := game.Game{Task: task, Answers: kit.Must(s.Key())(t)}, msg.Languages[i/2%2]
		testdocs.Text(t, kit.Must(statement.Word(v.Alone(), lang))(t).Blocks(lang, true))
		testdocs.Text(t, kit.Must(s.Summary(findings, 3, lang))(t))
		d := explanation(t, "", s, lang)
		testdocs.Plain(t, d)
		testdocs.Inspect(t, string(kit.Must(task.MarshalJSON())(t)), d)
	}
}
