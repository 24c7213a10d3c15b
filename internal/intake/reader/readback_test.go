package reader_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// printed is the statement of a variant as Kucha words it.
func printed(t testing.TB, v *game.Variant, full bool) string {
	statement := kit.Must(kinds.OfVariant(v, 0))(t).Wording(msg.Russian).Statement(v.Games[0].Answers, full)
	var text strings.Builder
	section := doc.Section{Blocks: statement.Blocks(msg.Russian, full)}
	if err := output.Text(&text, doc.Single("", msg.Russian, 0, section)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func generated(t testing.TB, count int, seed int64) []game.Variant {
	request := generator.Request{Count: count, Family: "all", Bank: true, Seed: seed}
	return kit.Must(generator.Generate(context.Background(), request))(t).Variants
}

// meaning is the same for tasks that are played alike and ask the same.
func meaning(t testing.TB, task game.Task) []string {
	g := kit.Must(rules.Compile(task))(t)
	parts := []string{g.Identity(), ranges(g.Task.Vary)}
	for _, q := range g.Task.Ask {
		parts = append(parts, q.Label+facet(game.Task{Ask: []game.Question{q}}, "question"))
	}
	return parts
}

// Kucha words the published tasks too, with formulas that the grammar does not know.
func TestOtherStatementsOfKuchasAreNotMisread(t *testing.T) {
	t.Parallel()
	read := 0
	for _, published := range kit.Published(t, "*") {
		v := game.Variant{Games: []game.Game{{Task: published.Task}}}
		for _, q := range v.Games[0].Task.Ask {
			v.Games[0].Answers = append(v.Games[0].Answers, game.Answer{Label: q.Label, Values: q.Answer})
		}
		text := printed(t, &v, true)
		if answers, refusals := answer(t, text); len(refusals) == 0 {
			if read++; !sameAnswers(answers, v.Games[0].Answers) {
				t.Errorf("%s\ngives %v, not %v", text, answers, v.Games[0].Answers)
			}
		}
	}
	if read < 120 {
		t.Errorf("only %d are read", read)
	}
}

func sameAnswers(answers [][]int64, key game.Answers) bool {
	return slices.EqualFunc(answers, key, func(a []int64, b game.Answer) bool { return slices.Equal(a, b.Values) })
}

func TestKuchasOwnStatementsReadBack(t *testing.T) {
	t.Parallel()
	families := map[string]bool{}
	for i, v := range generated(t, 14*30, 15) {
		families[v.Games[0].Family] = true
		text := printed(t, &v, i%4 > 0)
		statements := kit.Must(reader.Read(text))(t)
		answers, refusals := answer(t, text)
		if len(statements) != 1 || len(refusals) > 0 {
			t.Fatalf("%s\n%d tasks; %s", text, len(statements), strings.Join(refusals, "\n"))
		}
		if got, want := meaning(t, statements[0].Task), meaning(t, v.Games[0].Task); !slices.Equal(got, want) {
			t.Fatalf("%s\nreads back as %q, not %q", text, got, want)
		}
		if !sameAnswers(answers, v.Games[0].Answers) {
			t.Fatalf("%s\ngives %v, not %v", text, answers, v.Games[0].Answers)
		}
	}
	if len(families) != 14 {
		t.Errorf("only %d families were tried", len(families))
	}
}
