package app_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"kucha/internal/app"
	kit "kucha/internal/testing/testkit"
)

func exampleStatement(t *testing.T) string {
	return string(kit.Must(os.ReadFile("../../examples/statement.txt"))(t))
}

func TestATextThatWasEditedApartFromItsKeysIsNotPrinted(t *testing.T) {
	read := kit.Must(app.ReadStatements(t.Context(), "", exampleStatement(t), app.Full))(t)[0].Task
	for _, test := range []struct {
		edit       *strings.Replacer
		end, fault string
	}{
		{strings.NewReplacer(), read.End, ""},
		{strings.NewReplacer("61", "70", "60", "69"), read.End, "“a >= 70” by the text, and “a >= 61” by the keys"},
		{strings.NewReplacer(), "a >= 70", "“a >= 61” by the text, and “a >= 70” by the keys"},
		{strings.NewReplacer("61", "50"), read.End, "disagrees"},
		{strings.NewReplacer("кучей камней", "кучей камней на даче"), read.End, ""},
		{strings.NewReplacer("кучей камней", "кучей камней на даче"), "a >= 70", "“a >= 61” by the text"},
	} {
		task := app.Task{Task: read}
		task.Text, task.End = test.edit.Replace(task.Text), test.end
		made, err := app.MakeSet(t.Context(), app.Order{Tasks: []app.Task{task}})
		if (err == nil) != (test.fault == "") || !strings.Contains(fmt.Sprint(err), test.fault) ||
			err == nil && made.Variants[0].Games[0].Task.Text != task.Text {
			t.Errorf("%s, %q: got %v", task.End, task.Text, err)
		}
		warnings := kit.Must(app.Solve(task, app.Full))(t).Warnings()
		if (warnings == nil) != (test.fault == "") || !strings.Contains(fmt.Sprint(warnings), test.fault) {
			t.Errorf("%s, %q: solve warned %v", task.End, task.Text, warnings)
		}
	}
}

func TestScannedPagesAreNamed(t *testing.T) {
	text := exampleStatement(t) + "Ответ: ____\n\f⟦скан страницы 2⟧\n\f⟦скан страницы 3⟧\n"
	first := kit.Must(app.ReadStatements(t.Context(), "", text, app.Full))(t)[0]
	if n := len(first.Notes); n == 0 || !strings.Contains(first.Notes[n-1].Message.Error(), "not read: 2, 3.") {
		t.Errorf("the notes are %v", first.Notes)
	}
}
