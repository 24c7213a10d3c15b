// Package piles is the exam's kind of game: stones in up to three piles, by the rules of a task file.
package piles

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/diagnosis"
	"kucha/internal/kind/piles/wording"
	"kucha/solver/rules"
)

// Kind is piles. A task that names no game is one of these.
var Kind = kind.Kind{Games: []string{"piles"}, Open: open, Families: families}

func open(task game.Task) (kind.Game, error) {
	g, err := rules.Compile(task)
	if err != nil {
		return nil, err
	}
	return Game{g}, nil
}

// Game is a game of piles, as a kind.Game.
type Game struct{ Rules *rules.Game }

func (g Game) Task() game.Task  { return g.Rules.Task }
func (g Game) Identity() string { return g.Rules.Identity() }
func (g Game) RulesKey() string { return g.Rules.RulesKey() }

func (g Game) Form(question int) kind.Form {
	asked := g.Rules.Questions
	return kind.Form{Descending: question < len(asked) && asked[question].Descending}
}

func (g Game) Wording(lang msg.Lang) kind.Wording { return g.words(lang) }

func (g Game) words(lang msg.Lang) *wording.Words { return wording.New(g.Rules, wording.Voice{}, lang) }

func (g Game) Diagnoser(key game.Answers) kind.Diagnoser {
	return diagnosis.New(g.Rules, key, diagnosis.ExamineValue)
}
