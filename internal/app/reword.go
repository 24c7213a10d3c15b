package app

import (
	"context"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/templates/reword"
)

// generate invents the order's games. One that is made after a task with a text of its own gets the same words.
func (o *Order) generate(ctx context.Context) (*game.Set, error) {
	request := o.Request
	request.Reword = func(task game.Task) (generator.Words, error) {
		m, err := reword.New(task)
		switch {
		case err != nil:
			return generator.Words{}, err
		case o.Lang == msg.English:
			return generator.Words{}, msg.New("reword.english")
		}
		return generator.Words{Model: m.Task, FixedRange: m.FixedRange(), Trimmed: m.Trimmed, Tell: m.Tell}, nil
	}
	return generator.Generate(ctx, request)
}

// vouchFor is the gate of a teacher's own task, on its way to any paper: it fails if the key is not that of its text.
func (o *Order) vouchFor(task Task, key game.Answers) error {
	unchecked, fault := reword.Audit(task.Task, key)
	if fault != nil {
		return task.inFile(msg.New("reword.disagrees", fault))
	}
	if unchecked != nil {
		o.Warn(task.inFile(unchecked))
	}
	if note := task.deadEnd(); note != nil {
		o.Warn(task.inFile(note))
	}
	return nil
}

// deadEnd is nil unless play reaches a position with no move, for which the task has no rule.
func (t Task) deadEnd() *msg.Text {
	if study, err := Open(t, Light); err == nil && study.solver.DeadEnd != nil {
		return study.solver.DeadEnd()
	}
	return nil
}
