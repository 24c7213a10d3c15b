package app_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/generator"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/store/setdir"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/templates/report"
)

func withStrips(t *testing.T) app.Task {
	known := kinds.All
	kinds.All = append(slices.Clip(known), stripKind) // the one line that a new kind needs
	t.Cleanup(func() { kinds.All = known })
	return app.Task{Task: kit.Task(t, "game = 'strip'\nsize = 7")}
}

func TestANewKindIsSolvedDrawnAndPlayed(t *testing.T) {
	solved := kit.Must(app.Solve(withStrips(t), app.Light))(t)
	if got := string(kit.Must(solved.JSON(msg.Russian))(t)); got != `{"file":"","answers":{"1":[1,3,4,6]},"winner":1}` {
		t.Errorf("got %s", got)
	}
	var summary strings.Builder
	err := output.Text(&summary, kit.Must(solved.Summary(3, msg.Russian))(t))
	if !strings.Contains(summary.String(), "ab cd de fg") {
		t.Errorf("got %s, %v", summary.String(), err)
	}
	if picture := kit.Must(solved.Picture(kind.Area{}, msg.Russian))(t); picture.Alt[0] != "0000000" {
		t.Errorf("got %v", picture)
	}
	match := kit.Must(solved.Play("", app.SolverFirst, msg.Russian))(t)
	for len(match.Moves) > 0 {
		if err := match.Move(0); err != nil {
			t.Fatal(err)
		}
	}
	if !match.Lost() || match.Log[0].Move != "fg" {
		t.Errorf("got %+v", match)
	}
}

func TestANewKindIsInventedPrintedStoredAndMarked(t *testing.T) {
	task, ctx := withStrips(t), t.Context()
	invented := app.Order{Request: generator.Request{Count: 3, Family: "toy"}}
	similar := app.Order{Request: generator.Request{Count: 3, Models: []game.Task{task.Task}}}
	for _, order := range []app.Order{invented, similar} {
		if v := kit.Must(app.MakeSet(ctx, order))(t).Variants[2]; v.Games[0].Family != "strip" || v.Games[0].Task.Size == "" {
			t.Errorf("got %+v", v)
		}
	}
	folder := app.Folder{Dir: t.TempDir()}
	kit.Must(folder.Save(ctx, kit.Must(app.MakeSet(ctx, app.Order{Tasks: []app.Task{task}}))(t).Set, nil))(t)
	set := kit.Must(setdir.Load(folder.Dir))(t)
	for _, paper := range app.Downloads(set, set) {
		var content bytes.Buffer
		if err := paper.Write(ctx, &content); err != nil {
			t.Errorf("%s: %v", paper.Name, err)
		}
		if paper.Name == "worksheets.pdf" && !strings.Contains(kit.PDFPages(t, content.Bytes())[0], "полоска из 7") {
			t.Error("the worksheet lacks the rules")
		}
	}
	for typed, want := range map[string]string{"AB": "1 ", "fg": "1 ", "bc": "0 Этот ход не выигрывает."} {
		result := kit.Must(app.MarkAnswers(ctx, set, checker.Options{}, 1, []string{typed}))(t).Results[0]
		text := kit.Must(report.MarkTexts(set, &result.Result, msg.Russian))(t)[0]
		if got := fmt.Sprint(result.Total, " ", text.Note); got != want || text.Key != "ab cd de fg" {
			t.Errorf("%s: got %q, with the key %s", typed, got, text.Key)
		}
	}
	practice := kit.Must(workspace(t).FreshPractice(ctx, "toy", "exam"))(t)
	oneMove := app.Record{Further: []int{0}}
	if _, match, err := practice.Replay(ctx, oneMove, msg.Russian); err != nil || len(match.Log) != 2 {
		t.Errorf("got %+v, %v", match, err)
	}
}
