package taskfile_test

import (
	"reflect"
	"testing"

	"kucha/game"
	"kucha/internal/store/taskfile"
	kit "kucha/internal/testing/testkit"
)

func TestATaskIsReadBackAsItWasWritten(t *testing.T) {
	for _, published := range kit.Published(t, "*") {
		task := published.Task
		task.Text = "Петя сказал: \"\"\"ход\"\n– и \\ ушёл\x7f\""
		if back := kit.Must(game.Parse(taskfile.Marshal(task)))(t); !reflect.DeepEqual(back, task) {
			t.Errorf("%s:\n%+v\ncame back as\n%+v", published.Name, task, back)
		}
	}
}
