package app_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/app"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

func workspace(tb testing.TB) *app.Workspace {
	w := kit.Must(app.OpenWorkspace(tb.TempDir()))(tb)
	tb.Cleanup(func() { _ = w.Close() })
	return w
}

func asFile(set *game.Set) app.Upload {
	var file bytes.Buffer
	_ = set.WriteJSON(&file)
	return app.Upload{Name: "set.json", Data: file.Bytes()}
}

func TestEveryJobRefusesAnEditedKeyAlike(t *testing.T) {
	set, ctx := testsets.Generated(t, "exam", 3, 1), t.Context()
	right := set.Variants[1].Games[0].Answers[2].Values[0]
	set.Variants[1].Games[0].Answers[2].Values = []int64{999}
	sheet := app.Upload{Name: "a.csv", Data: []byte("Вариант,19,20,21\n1,1,1,999\n")}
	_, importing := workspace(t).Import(ctx, asFile(set))
	_, marking := app.MarkSheet(ctx, set, app.Marking{}, sheet)
	_, markingOne := app.MarkAnswers(ctx, set, checker.Options{}, 2, []string{"1", "1", "999"})
	_, exporting := app.Export(ctx, set, "moodle")
	want := fmt.Sprintf("Variant 2: the key does not fit the task: for 21 it has 999, and the right answer is %d", right)
	for i, err := range []error{importing, marking, markingOne, exporting} {
		if !errors.Is(err, app.ErrWrongKey) || !strings.Contains(err.Error(), want) {
			t.Errorf("job %d: got %v", i, err)
		}
	}
}

func TestOfABankOnlyTheTasksThatAreMarkedAreSolvedAgain(t *testing.T) {
	set := testsets.Generated(t, "exam", 3, 1)
	set.Bank, set.Variants[1].Games[0].Answers[2].Values = true, []int64{999}
	for variant, refused := range map[int]bool{1: false, 2: true} {
		_, err := app.MarkAnswers(t.Context(), set, checker.Options{}, variant, []string{"1", "1", "999"})
		if errors.Is(err, app.ErrWrongKey) != refused {
			t.Errorf("task %d: got %v", variant, err)
		}
	}
}

func TestASetThatTookFullEffortToMakeCanBeImported(t *testing.T) {
	task := kit.Task(t, `moves = "+1, *2"
end = "a + b >= 20000"
allow = "(a + b) % 7 != 3"
start = "5, S"
vary.S = "1..19990"`)
	if _, err := app.MakeSet(t.Context(), app.Order{Tasks: []app.Task{{Task: task}}, Effort: app.Light}); err == nil {
		t.Fatal("the task is too easy for this test")
	}
	made := kit.Must(app.MakeSet(t.Context(), app.Order{Tasks: []app.Task{{Task: task}}}))(t)
	w := workspace(t)
	stored := kit.Must(w.Stored(t.Context(), kit.Must(w.Import(t.Context(), asFile(made.Set)))(t)[0].Set))(t)
	if !stored.Set.Variants[0].Games[0].Answers.Equal(made.Variants[0].Games[0].Answers) {
		t.Errorf("got %v", stored.Set.Variants[0].Games[0].Answers)
	}
}
