package app

import (
	"context"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/intake/document"
	"kucha/internal/intake/reader"
	"kucha/internal/intake/taskform"
)

// PastedText is what a teacher typed, followed by the text of the file that they chose, if any.
func PastedText(ctx context.Context, typed string, file Upload) (string, error) {
	if file.Name != "" {
		text, err := document.Text(ctx, file.Name, file.Data)
		if err != nil {
			return "", msg.At(file.Name, err)
		}
		typed += "\n\n" + text
	}
	switch text := strings.TrimSpace(lineEnds.Replace(typed)); {
	case text == "":
		return "", msg.New("paste.empty")
	case len(text) > reader.MaxText:
		return "", msg.New("read.too_long", reader.MaxText>>20)
	default:
		return text, nil
	}
}

// lineEnds are made as a text box makes them, so that a text that comes back from one is the same text.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// SolveForm answers the task of a form. A game that would be endless is played with no move past its goal.
func SolveForm(form *taskform.Form) (*Solved, error) {
	task, err := form.Task()
	if err != nil {
		return nil, err
	}
	solved, err := Solve(Task{Task: task}, Light)
	if err == nil {
		solved.Notes = form.Notes
		return &solved, nil
	}
	if bounded, can := form.StoppedAtGoal(task); can {
		if solved, err := Solve(Task{Task: bounded}, Light); err == nil {
			solved.Notes = append(form.Notes, msg.New("own.no_overshoot"))
			return &solved, nil
		}
	}
	return nil, err
}
