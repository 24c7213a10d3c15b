// Package wording words a game of piles: its rules, questions, moves and mistakes.
package wording

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/solver/rules"
)

// Voice is what a kind that is played by the rules of piles may say in its own way.
type Voice struct {
	// Place, if set, names a position.
	Place func(rules.Piles) string
	// Unsigned leaves the operation out of the name of a move.
	Unsigned bool
	// Corner, if set, is the cell that a piece heads for. The piles are then its distances from there.
	Corner string
}

// Words describes one game in one language.
type Words struct {
	msg.Lang
	g     *rules.Game
	voice Voice
	// abstract marks a game of coordinates, which may be negative and so are not stones.
	abstract bool
	// inLetters keeps a formula's piles as letters.
	inLetters bool
	// What has been printed and must be explained.
	usedLetters, usedDivision bool
}

// New makes the words of a game.
func New(g *rules.Game, voice Voice, lang msg.Lang) *Words {
	w := &Words{Lang: lang, g: g, voice: voice}
	if !rules.Has(g, func(op *rules.Operation) bool { return op != rules.Operations[rules.Formula] }) {
		w.abstract = lowestStart(g) < 0
	}
	return w
}

// Game is the game described.
func (w *Words) Game() *rules.Game { return w.g }

// Corner is that of the Voice.
func (w *Words) Corner() string { return w.voice.Corner }

// lowestStart bounds the piles of every question's starts from below.
func lowestStart(g *rules.Game) int64 {
	lowest := int64(1)
	for _, q := range g.Questions {
		lowest = min(lowest, q.Starts.Lowest())
	}
	return lowest
}

func (w *Words) hasMove(test func(*rules.Move) bool) bool {
	return slices.ContainsFunc(w.g.Moves, test)
}

// Answer prints values as a pupil writes them.
func (w *Words) Answer(values []int64) string { return msg.Join(values, " ") }
