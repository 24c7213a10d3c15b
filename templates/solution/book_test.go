package solution_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/output/doc"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

func bank(t *testing.T, family string, count int) *game.Set {
	request := generator.Request{Count: count, Seed: 1, Family: family, Bank: true}
	return kit.Must(generator.Generate(t.Context(), request))(t)
}

// askedInBook follows each task's references, and gives its questions by the task's name.
func askedInBook(t *testing.T, book doc.Document) map[string][]string {
	asked, common := map[string][]string{}, map[string]string{}
	for i := range book.Sections {
		section, name := kit.Must(book.Section(i))(t), ""
		for _, block := range section.Blocks {
			switch b := block.(type) {
			case doc.Title:
				name, asked[b.Left] = b.Left, nil
				if list, found := strings.CutPrefix(b.Right, "Вопросы "); found {
					for reference := range strings.SplitSeq(list, ", ") {
						asked[name] = append(asked[name], common[reference])
					}
				}
			case doc.Task:
				if label, _, shared := strings.Cut(b.Label, "."); shared {
					common[b.Label] = fmt.Sprint(label, b.Blocks)
				} else {
					asked[name] = append(asked[name], fmt.Sprint(label, b.Blocks))
				}
			}
		}
	}
	return asked
}

func TestEveryTaskOfTheBookHasItsOwnQuestions(t *testing.T) {
	t.Parallel()
	for family, count := range map[string]int{"exam": 200, "pass,take-away,chess,chocolate,dominoes": 20} {
		set := bank(t, family, count)
		book := solution.Book(set, 0)
		asked := askedInBook(t, book)
		for _, v := range set.Variants {
			var want []string
			for _, q := range kit.Must(kinds.Statement(v.Games[0], msg.Russian, false))(t).Questions {
				want = append(want, fmt.Sprint(q.Label, q.Blocks))
			}
			got := asked[statement.VariantName(set, v.Number)]
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Fatalf("task %d asks %q, want %q", v.Number, got, want)
			}
		}
		if pages := testdocs.Inspect(t, family, book); pages > 47 {
			t.Errorf("%d tasks take %d pages", count, pages)
		}
	}
}
