package web

import (
	"slices"
	"strconv"
	"testing"

	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

func TestPracticeKeepsAnswersThroughPlay(t *testing.T) {
	t.Parallel()
	s, pupil := start(t, t.TempDir(), false), testbrowser.Start(t)
	pupil.Open(s.base + "/practice/one-pile/exam/2")
	pupil.Shows("#unanswered", false)
	pupil.Follow("#check")
	pupil.Expect("#unanswered", "нечего")
	pupil.Inspect("practice-empty")
	pupil.Type("[name='answer:20'] + input", "17")
	pupil.Follow("#play")
	pupil.Follow(".move")
	pupil.Set("select[name=first]", "kucha")
	pupil.Follow("#restart")
	pupil.Inspect("play-second")
	pupil.Follow("#to-task")
	pupil.Holds("[name='answer:20']", "")
	pupil.Holds("[name='answer:20'] + input", "17")
	pupil.Shows(".verdict", false)
}

func TestPlayGivesNoAnswerAwayAndIsNotLostAtOnce(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	for _, group := range app.FamilyGroups(msg.Russian) {
		for _, family := range group.Families {
			for _, level := range kind.LevelNames {
				for seed := range int64(3) {
					task := kit.Must(s.app.Practice(t.Context(), family, level, seed))(t)
					wantFairOpening(t, task, false)
					wantFairOpening(t, task, true)
				}
			}
		}
	}
}

func wantFairOpening(t *testing.T, task app.Practice, second bool) {
	record := app.Record{Seating: choose.If(second, app.SolverFirst, app.PersonFirst)}
	start, match, err := task.Replay(t.Context(), record, msg.Russian)
	// A named game is played from the start that its statement gives, even if one move wins there.
	named := task.Variant.Games[0].Task.Game != ""
	if err != nil || match.Over() && !named {
		t.Errorf("%s, second %t: there is no game: %v", practicePath(task), second, err)
		return
	}
	if named {
		return
	}
	value, err := strconv.ParseInt(start.Typed, 10, 64)
	for _, answer := range task.Variant.Games[0].Answers {
		if err == nil && slices.Contains(answer.Values, value) {
			t.Errorf("%s, second %t: play begins at %d, answer %s", practicePath(task), second, value, answer.Label)
		}
	}
}
