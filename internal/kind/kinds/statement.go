package kinds

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
)

// Statement words one game of a paper. A game that was made after a model may have a text in the model's Russian
// words. That says just what its keys do, so in English it gives way to Kucha's wording.
func Statement(one game.Game, lang msg.Lang, full bool) (kind.Statement, error) {
	if lang == msg.English && one.Family == kind.AfterModel {
		one.Task = kind.WithoutText(one.Task)
	}
	g, err := Open(one.Task)
	if err != nil {
		return kind.Statement{}, err
	}
	return g.Wording(lang).Statement(one.Answers, full), nil
}
