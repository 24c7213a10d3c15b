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
		end, warns string
		keepsText  bool
	}{
		{strings.NewReplacer(), read.End, "[]", true},
		{strings.NewReplacer("61", "70", "60", "69"), read.End, "the text gives “22”, and the keys “19”", false},
		{strings.NewReplacer(), "a >= 70", "the text gives “19”, and the keys “22”", false},
		{strings.NewReplacer("61", "50"), read.End, "contradicts itself", true},
		{strings.NewReplacer("кучей камней", "кучей камней на даче"), read.End, "[]", true},
	} {
		task, warnings := read, []error{}
		task.Text, task.End = test.edit.Replace(task.Text), test.end
		order := app.Order{Tasks: []app.Task{{Task: task}}}
		order.Warn = func(warning error) { warnings = append(warnings, warning) }
		printed := kit.Must(app.MakeSet(t.Context(), order))(t).Variants[0].Games[0].Task
		if !strings.Contains(fmt.Sprint(warnings), test.warns) || (printed.Text != "") != test.keepsText {
			t.Errorf("%s, %q: warned %v, and printed %q", task.End, task.Text, warnings, printed.Text)
		}
		solved := kit.Must(app.Solve(app.Task{Task: task}, app.Full))(t)
		if got := fmt.Sprint(solved.Warnings()); !strings.Contains(got, test.warns) {
			t.Errorf("%s, %q: solve warned %s", task.End, task.Text, got)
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
