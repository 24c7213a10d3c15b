package kind

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/output/doc"
)

// Summed is a Solver that has more for solve to say than its key.
type Summed interface {
	Solver
	Sum(key game.Answers, lang msg.Lang) []doc.Block
}
