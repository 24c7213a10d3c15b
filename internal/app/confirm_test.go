package app_test

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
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
	_, marking := app.MarkFiles(ctx, set, app.Marking{}, sheet)
	_, markingOne := app.MarkAnswers(ctx, set, checker.Options{}, 2, []string{"1", "1", "999"})
	_, exporting := app.Export(ctx, set, "moodle")
	want := fmt.Sprintf("Variant 2: the key does not fit the task: for 21 it has 999, and the right answer is %d", right)
	for i, err := range []error{importing, marking, markingOne, exporting} {
		if !errors.Is(err, app.ErrWrongKey) || !strings.Contains(err.Error(), want) {
			t.Errorf("job %d: got %v", i, err)
		}
	}
}

func TestEveryJobRefusesAStoredTextOfAnotherGame(t *testing.T) {
	ctx := t.Context()
	task := kit.Must(app.ReadStatements(ctx, "", exampleStatement(t), app.Full))(t)[0].Task
	set := kit.Must(app.MakeSet(ctx, app.Order{Tasks: []app.Task{{Task: task}}}))(t).Set
	stored := &set.Variants[0].Games[0].Task
	stored.Text = strings.NewReplacer("61", "70", "60", "69").Replace(stored.Text) + " Камни привезли с моря."
	w := workspace(t)
	_, importing := w.Import(ctx, asFile(set))
	_, marking := app.MarkAnswers(ctx, set, checker.Options{}, 1, []string{"1", "1", "1"})
	_, exporting := app.Export(ctx, set, "moodle")
	_, amending := app.Amend(ctx, set, app.Amendment{Replaced: []int{1}}, app.Order{})
	explaining := kit.Must(app.Open(app.Task{Task: *stored}, app.Full))(t).CheckText()
	const want = "“a >= 70” by the text"
	for i, err := range []error{importing, marking, exporting, amending, explaining} {
		if !errors.Is(err, app.ErrWrongKey) || !strings.Contains(err.Error(), want) {
			t.Errorf("job %d: got %v", i, err)
		}
	}
	if got := fmt.Sprint(app.Misprints(set)); !strings.Contains(got, want) {
		t.Errorf("a set that is already stored warns of %s", got)
	}
}

func TestAStoredSetWithAStrayNumberIsStillMarkedAndImported(t *testing.T) {
	ctx := t.Context()
	task := kit.Must(app.ReadStatements(ctx, "", exampleStatement(t), app.Full))(t)[0].Task
	set := kit.Must(app.MakeSet(ctx, app.Order{Tasks: []app.Task{{Task: task}}}))(t).Set
	set.Variants[0].Games[0].Task.Text += " Камни привезли из карьера 317."
	kit.Must(workspace(t).Import(ctx, asFile(set)))(t)
	sheet := app.Upload{Name: "a.csv", Data: []byte("ФИО,19,20,21\nКим Ли,5,6 7,8\n")}
	for _, marked := range []*school.Report{
		kit.Must(app.MarkFiles(ctx, set, app.Marking{}, sheet))(t),
		kit.Must(app.MarkAnswers(ctx, set, checker.Options{}, 1, []string{"5", "6 7", "8"}))(t),
	} {
		if len(marked.Results) != 1 || !strings.Contains(fmt.Sprint(marked.Warnings), "317") {
			t.Errorf("%d results, with the warnings %v", len(marked.Results), marked.Warnings)
		}
	}
}

func TestFamiliesThatGetNoTurnAreNamed(t *testing.T) {
	for family, want := range map[string]bool{"one-pile,two-piles,pass": true, "one-pile,pass": false, "exam": false} {
		var warnings msg.Remarks
		var o app.Order
		o.Count, o.Family, o.Warn = 2, family, warnings.Note
		kit.Must(app.MakeSet(t.Context(), o))(t)
		if errors.Is(errors.Join(warnings...), msg.New("generate.unused_families")) != want {
			t.Errorf("%s: warned of %v", family, warnings)
		}
	}
}

func TestAmendingNamesTheExportsThatItOutdates(t *testing.T) {
	ctx, dir, set := t.Context(), t.TempDir(), testsets.Generated(t, "exam", 2, 1)
	kit.Must(app.Folder{Dir: dir}.Save(ctx, set, func(error) {}))(t)
	quiz := kit.Must(app.Export(ctx, set, "moodle"))(t)
	if err := app.SaveAs(ctx, filepath.Join(dir, quiz.Name), dir, quiz); err != nil {
		t.Fatal(err)
	}
	var warnings msg.Remarks
	var o app.Order
	o.Warn = warnings.Note
	kit.Must(app.AmendFolder(ctx, dir, app.Amendment{Replaced: []int{1}}, o))(t)
	cure := "renew it: kucha export " + dir + " --to moodle"
	if len(warnings) != 1 || !strings.HasSuffix(warnings[0].Error(), cure) {
		t.Errorf("warned of %v", warnings)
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
