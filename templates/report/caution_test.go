package report_test

import (
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/templates/report"
)

func TestABlankThatAFaultyProgramWouldLeaveGetsAHintAndNoDiagnosis(t *testing.T) {
	t.Parallel()
	one, _, err := generator.Exactly(kit.Task(t, "moves = '+1, *2'\nend = 'a >= 129'\nstart = 'S'"), solver.Light)
	if err != nil {
		t.Fatal(err)
	}
	set := &game.Set{Variants: []game.Variant{*one.Alone()}}
	for typed, hinted := range map[string]bool{"64|32 63|": true, "64||": false, "|32 63|": false, "||": false} {
		paper := checker.Paper{Variant: 1, Answers: map[string]game.Cell{}}
		for i, text := range strings.Split(typed, "|") {
			paper.Answers[set.Labels()[i]] = game.Cell{Text: text}
		}
		result := kit.Must(checker.New(set, checker.Options{}).Mark(paper))(t)
		told := kit.Must(report.MarkTexts(set, &result, msg.English))(t)[2].ForPupil
		for _, text := range []string{told, strings.Join(report.Hints(&result, msg.English), " ")} {
			if strings.Contains(text, "If you used a program") != hinted || result.Marks[2].Findings() != nil {
				t.Errorf("%s: %q, %v", typed, text, result.Marks[2].Findings())
			}
		}
	}
}
