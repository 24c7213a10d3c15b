package lessons

import (
	"fmt"
	"slices"
	"sync"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	circle "kucha/internal/kind/circle/wording"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// Game is a lesson, as a kind.Game.
type Game struct {
	Rules *rules.Game
	sheet
	// finals are the values of the positions that lose because the game is over, which no key lists.
	finals func() []int64
}

func newGame(g *rules.Game, s sheet) Game {
	return Game{g, s, sync.OnceValue(func() (finals []int64) {
		for _, p := range positions(s.lesson) {
			if value, asked := s.lesson.listed(p); asked && g.Normal() && isOver(g, p) {
				finals = append(finals, value)
			}
		}
		return finals
	})}
}

func (g Game) Task() game.Task {
	task := g.Rules.Task
	task.Game = g.task.Game
	return task
}

func (g Game) RulesKey() string { return g.Rules.RulesKey() }

func (g Game) Identity() string {
	return fmt.Sprint(g.RulesKey(), g.lesson.area(), g.lesson.from())
}

func (g Game) Form(question int) kind.Form {
	if question >= len(g.roles) { // an edited set may have more answers than there are questions
		return kind.Form{}
	}
	asked := g.roles[question]
	if asked == winner {
		return circle.WinnerForm("lesson.advice_winner")
	}
	form := kind.Form{List: true, Notation: g.lesson.notation(asked), Advice: "lesson.advice_move"}
	if asked == losingPositions {
		form.Optional, form.Advice = g.finals(), "lesson.advice_losing"
	}
	if form.Notation == nil {
		form.Recast = choose.If(asked == losingPositions, g.recastPairs, g.recastMoves)
	}
	task := g.Rules.Task
	hasText := task.Text != "" || slices.ContainsFunc(task.Ask, func(q game.Question) bool { return q.Text != "" })
	if t, isTable := form.Notation.(table); isTable && hasText && task.Game == "" {
		form.Notation = cellsOrCodes{t}
	}
	return form
}

func (g Game) Wording(lang msg.Lang) kind.Wording { return g.words(lang) }

// roleOf knows a question by its label.
func (g Game) roleOf(q *rules.Question) role {
	return g.roles[max(0, slices.IndexFunc(g.task.Ask, func(own game.Question) bool { return own.Label == q.Label }))]
}

// picture outlines the start on the lesson's line or table.
func (g Game) picture(lang msg.Lang, paint func(rules.Piles) grid.Tile) doc.Figure {
	return g.lesson.picture(lang, func(p rules.Piles) grid.Tile {
		tile := paint(p)
		tile.Marked = p == g.lesson.from()
		return tile
	})
}
