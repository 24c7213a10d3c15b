package app

import (
	"context"
	"errors"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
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

// auditText keeps a text off the paper if the key would be wrong for it.
func (o *Order) auditText(task Task, own *game.Game) {
	fault := reword.Audit(own.Task, own.Answers)
	if fault != nil {
		o.Warn(task.inFile(fault))
	}
	if errors.Is(fault, reword.ErrOtherAnswers) {
		own.Task = kind.WithoutText(own.Task)
		o.Warn(task.inFile(msg.New("reword.text_withheld")))
	}
}
