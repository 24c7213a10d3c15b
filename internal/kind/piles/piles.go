// Package piles is the exam's kind of game: stones in up to three piles, by the rules of a task file.
package piles

import (
	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/diagnosis"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/python"
	"kucha/internal/kind/piles/spreadsheet"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
	"kucha/solver/slips"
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

func (g Game) Wording(lang msg.Lang) kind.Wording { return g.words(lang) }

func (g Game) words(lang msg.Lang) *wording.Words { return wording.New(g.Rules, wording.Voice{}, lang) }

func (g Game) Diagnoser(key game.Answers) kind.Diagnoser {
	return diagnosis.New(g.Rules, key, diagnosis.ExamineValue)
}

func (g Game) Solver(effort solver.Effort) kind.Solver {
	s := solver.New(g.Rules, effort)
	explainer := func(lang msg.Lang) *explain.Explainer { return explain.New(g.words(lang), s) }
	return kind.Solver{
		Key:      s.Key,
		Confirms: func(key game.Answers) (bool, error) { return minimax.Confirms(g.Rules, key) },
		Summary: func(findings []solver.Finding, depth int, lang msg.Lang) ([]doc.Block, error) {
			others, err := otherReadings(s)
			if err != nil {
				return nil, err
			}
			return explainer(lang).Summary(findings, others, depth), nil
		},
		Facts:    func(key game.Answers) (map[string]any, error) { return facts(s, key) },
		Solution: func(key game.Answers, lang msg.Lang) []doc.Block { return explainer(lang).Full(key) },
		Picture: func(area kind.Area, lang msg.Lang) (doc.Figure, string, error) {
			return explainer(lang).Map(area, g.words(lang).Brief())
		},
		Board: func(lang msg.Lang) kind.Board { return board{s, g.words(lang)} },

		Audit:   s.Audit,
		DeadEnd: func() *msg.Text { return g.words(msg.Russian).DeadEnd() },
		Luck:    func(key game.Answers) int { return Luck(g.Rules, key, solver.Light) },
		Layers: func(deepest rules.Rank, lang msg.Lang) (string, []string) {
			return g.words(lang).StartWithBounds(g.Rules.Starts), explainer(lang).LayerTexts(deepest)
		},
		ShortSolution: func(key game.Answers, lang msg.Lang) []doc.Block { return explainer(lang).Short(key) },
		Trees:         func(key game.Answers, lang msg.Lang) []doc.Block { return explainer(lang).Trees(key) },
		Theory:        func(lang msg.Lang) []doc.Block { return explainer(lang).Theory() },
		Hints:         func(lang msg.Lang) [][]doc.Block { return explainer(lang).Hints() },
		Program:       func(key game.Answers, lang msg.Lang) (string, error) { return python.Program(s, key, lang) },
		Spreadsheet: func(key game.Answers, lang msg.Lang) (doc.Workbook, error) {
			return spreadsheet.Build(g.Rules, key, g.words(lang), lang)
		},
		OffersSpreadsheet: func(key game.Answers) bool { return spreadsheet.Possible(g.Rules, key) },
	}
}

// otherReadings answers task 19 in its other sense, for a task that left the questions to us.
func otherReadings(s *solver.Solver) ([]solver.Finding, error) {
	if !s.Game().AskedByDefault {
		return nil, nil
	}
	other, err := s.OtherReading()
	return []solver.Finding{other}, err
}

// facts gives task 19 under both its readings if no question was asked, and else the winning first moves.
func facts(s *solver.Solver, key game.Answers) (map[string]any, error) {
	others, err := otherReadings(s)
	if err != nil {
		return nil, err
	}
	if others == nil {
		return WinningMoves(s)
	}
	readings := map[string][]int64{
		s.Game().Questions[0].Where: key[0].Values,
		others[0].Question.Where:    others[0].Values,
	}
	return map[string]any{"readings": readings}, nil
}

// WinningMoves gives the positions after the winning first moves of the first question about who wins,
// and those of each by its label if there are several.
func WinningMoves(s *solver.Solver) (map[string]any, error) {
	facts, byLabel := map[string]any{}, map[string][]string{}
	for _, q := range s.Game().Questions {
		if q.Find != rules.Winner {
			continue
		}
		opening, err := s.Opening(q)
		if err != nil {
			return nil, err
		}
		byLabel[q.Label] = []string{}
		if opening != nil {
			byLabel[q.Label] = append(byLabel[q.Label], lists.Map(opening.Winning, s.Game().Show)...)
		}
		if len(byLabel) == 1 {
			facts["winning_moves"] = byLabel[q.Label]
		} else {
			facts["winning_moves_by_question"] = byLabel
		}
	}
	return facts, nil
}

// Luck counts the slips that a pupil could make and still get every answer right.
func Luck(g *rules.Game, key game.Answers, effort solver.Effort) (forgiven int) {
	for _, slip := range slips.Of(g) {
		// In a growing game the sooner layers lie above the asked ones, so "the smallest" always forgives them.
		common := slip.Kind != slips.TooEarly && (slip.Kind != slips.MissedMove || slip.WholeMove)
		if common && solver.New(slip.Game, effort).Gives(slip.Game.Questions, key) {
			forgiven++
		}
	}
	return forgiven
}
