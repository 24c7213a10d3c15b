package app_test

import (
	"path/filepath"
	"testing"

	"kucha/generator"
	"kucha/internal/app"
	"kucha/internal/base/msg"
)

func TestKuchasOwnPapersAreReadBackFromTheirPDF(t *testing.T) {
	order := app.Order{Request: generator.Request{Family: "exam", Count: 4, Seed: 5}, Lang: msg.Russian}
	made, err := app.MakeSet(t.Context(), order)
	if err != nil {
		t.Fatal(err)
	}
	folder, warn := app.Folder{Dir: t.TempDir()}, func(err error) { t.Error(err) }
	if _, err := folder.Save(t.Context(), made.Set, warn); err != nil {
		t.Fatal(err)
	}
	tasks, err := app.ReadTasks(t.Context(), filepath.Join(folder.Dir, "worksheets.pdf"), warn)
	if err != nil || len(tasks) != len(made.Variants) {
		t.Fatalf("%d tasks, %v", len(tasks), err)
	}
	again, err := app.MakeSet(t.Context(), app.Order{Tasks: tasks})
	if err != nil {
		t.Fatal(err)
	}
	for i, v := range again.Variants {
		if !v.Games[0].Answers.Equal(made.Variants[i].Games[0].Answers) || v.Games[0].Task.Text == "" {
			t.Errorf("variant %d: %v with the text %q, want %v",
				i+1, v.Games[0].Answers, v.Games[0].Task.Text, made.Variants[i].Games[0].Answers)
		}
	}
}
