package statement_test

import (
	"bytes"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output"
	"kucha/templates/statement"
)

func TestACirclesSheetIsOnePageThatGivesNoIdeaAway(t *testing.T) {
	t.Parallel()
	circle := statement.Problems(testsets.Generated(t, "circle", 12, 1))
	var file bytes.Buffer
	if err := output.PDF(t.Context(), &file, circle.Sheets()); err != nil {
		t.Fatal(err)
	}
	if pages := len(kit.PDFPages(t, file.Bytes())); pages != 1 {
		t.Errorf("twelve problems take %d pages", pages)
	}
	sheet, hints := testdocs.Plain(t, circle.Sheets()), testdocs.Plain(t, circle.Hints())
	for _, idea := range []string{"симметри", "Сколько", "нечётных"} {
		if strings.Contains(sheet, idea) || !strings.Contains(hints, idea) {
			t.Errorf("%q belongs in the hints alone:\n%s", idea, sheet)
		}
	}
	for _, begun := range []string{"возьмите у учителя", "g5", "1-14", "монеты с центрами", "Перед ними", "Они играют"} {
		if strings.Contains(sheet, begun) {
			t.Errorf("the sheet has %q:\n%s", begun, sheet)
		}
	}
	if !strings.Contains(sheet, "12. ") || !strings.Contains(hints, "Задача 12. Подсказки") {
		t.Error("the last problem or its hints are missing")
	}
	if statement.Problems(testsets.Generated(t, "one-pile", 1, 1)) != nil {
		t.Error("a game of piles is no circle's problem")
	}
}

func TestAStartThatShowsTheIdeaIsStatedWithTheHints(t *testing.T) {
	t.Parallel()
	task := kit.Task(t, "game = 'kings'\nsize = '13x9'\nstart = 'g5'")
	circle := statement.Problems(&game.Set{Lang: "ru", Variants: []game.Variant{{Games: []game.Game{{Task: task}}}}})
	sheet, hints := testdocs.Plain(t, circle.Sheets()), testdocs.Plain(t, circle.Hints())
	if strings.Contains(sheet, "g5") || !strings.Contains(hints, "уже занята клетка g5.") {
		t.Errorf("the sheet:\n%s\nthe hints:\n%s", sheet, hints)
	}
}
