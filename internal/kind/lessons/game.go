package lessons

import (
	"fmt"
	"slices"
	"sync"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles"
	"kucha/internal/kind/piles/spreadsheet"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/minimax"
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

// Solver has no Layers for the key, and no Trees: the colouring is the whole strategy. The workbook speaks of
// layers, so it is made on request but not offered.
func (g Game) Solver(effort solver.Effort) kind.Solver {
	search := solver.New(g.Rules, effort)
	in := func(lang msg.Lang) *tutor { return &tutor{words: g.words(lang), search: search} }
	return kind.Solver{
		Key:      search.Key,
		Confirms: func(key game.Answers) (bool, error) { return minimax.Confirms(g.Rules, key) },
		Summary: func(findings []solver.Finding, _ int, lang msg.Lang) ([]doc.Block, error) {
			return in(lang).summary(findings)
		},
		Facts: func(game.Answers) (map[string]any, error) {
			rank, err := search.Rank(rules.Pos{Piles: g.lesson.from()}, solver.AnyDepth)
			return map[string]any{"winner": choose.If(rank.Wins(), 1, 2)}, err
		},
		Solution: func(key game.Answers, lang msg.Lang) []doc.Block {
			return append(in(lang).solution(key), in(lang).everyReply()...)
		},
		Picture: func(area kind.Area, lang msg.Lang) (doc.Figure, string, error) { return in(lang).picture(area) },
		Board:   func(lang msg.Lang) kind.Board { return in(lang) },

		Audit:         search.Audit,
		Luck:          func(key game.Answers) int { return piles.Luck(g.Rules, key, solver.Light) },
		ShortSolution: func(key game.Answers, lang msg.Lang) []doc.Block { return in(lang).solution(key) },
		Theory:        func(lang msg.Lang) []doc.Block { return []doc.Block{doc.Prose(lang.T("lesson.two_rules"))} },
		Hints:         func(lang msg.Lang) [][]doc.Block { return in(lang).hints() },
		Program:       func(key game.Answers, lang msg.Lang) (string, error) { return in(lang).program(key) },
		Spreadsheet: func(key game.Answers, lang msg.Lang) (doc.Workbook, error) {
			return spreadsheet.Build(g.Rules, key, g.words(lang), lang)
		},
		Guide: g.guide,
	}
}
