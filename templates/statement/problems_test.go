package statement_test

import (
	"strings"
	"testing"

	"kucha/internal/testing/testdocs"
	"kucha/internal/testing/testsets"
	"kucha/templates/statement"
)

func TestACirclesSheetIsOnePageThatGivesNoIdeaAway(t *testing.T) {
	t.Parallel()
	circle := statement.Problems(testsets.Generated(t, "circle", 12, 1))
	if pages := testdocs.Inspect(t, "the sheet", circle.Sheets()); pages != 1 {
		t.Errorf("twelve problems take %d pages", pages)
	}
	testdocs.Inspect(t, "the hints", circle.Hints())
	sheet, hints := testdocs.Plain(t, circle.Sheets()), testdocs.Plain(t, circle.Hints())
	for _, idea := range []string{"симметри", "Сколько", "нечётных"} {
		if strings.Contains(sheet, idea) || !strings.Contains(hints, idea) {
			t.Errorf("%q belongs in the hints alone:\n%s", idea, sheet)
		}
	}
	if !strings.Contains(sheet, "12. ") || !strings.Contains(hints, "Задача 12. Подсказки") {
		t.Error("the last problem or its hints are missing")
	}
	if statement.Problems(testsets.Generated(t, "one-pile", 1, 1)) != nil {
		t.Error("a game of piles is no circle's problem")
	}
}
