package app

import (
	"context"
	"errors"
	"slices"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/templates/reword"
)

// generate invents the order's games. One that is made after a task with a text of its own gets the same words.
func (o *Order) generate(ctx context.Context) (*game.Set, error) {
	request, trimmed := o.Request, false
	request.Reword = func(task game.Task) (generator.Words, error) {
		model, err := reword.New(task)
		if err == nil && o.Lang == msg.English {
			err = msg.New("reword.english")
		}
		if err != nil {
			return generator.Words{}, msg.New("reword.dropped", err)
		}
		trimmed = trimmed || model.Trimmed
		return generator.Words{Model: model.Task, FixedRange: model.FixedRange(), Tell: model.Tell}, nil
	}
	set, err := generator.Generate(ctx, request)
	if err == nil && trimmed && o.Warn != nil {
		o.Warn(msg.New("reword.trimmed"))
	}
	return set, err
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

// Remarks are the warnings about a set's wording, each once. An amendment may try several papers, and warn of each.
type Remarks []error

// Note serves as an order's Warn.
func (r *Remarks) Note(warning error) {
	keys := []string{"reword.dropped", "reword.partly", "reword.trimmed", "generate.text_dropped"}
	known := func(remark error) bool { return remark.Error() == warning.Error() }
	text, ok := errors.AsType[*msg.Text](warning)
	if ok && slices.Contains(keys, text.Key) && !slices.ContainsFunc(*r, known) {
		*r = append(*r, text)
	}
}
