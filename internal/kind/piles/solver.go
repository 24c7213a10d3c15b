package piles

import (
	"iter"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/python"
	"kucha/internal/kind/piles/spreadsheet"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

func (g Game) Solver(effort solver.Effort) kind.Solver {
	s := search{solver.New(g.Rules, effort), g}
	return kind.Solver{
		Key:      s.Key,
		Confirms: func(key game.Answers) (bool, error) { return minimax.Confirms(g.Rules, key) },
		Summary:  s.summary,
		Facts:    s.facts,
		Solution: func(key game.Answers, lang msg.Lang) []doc.Block { return s.explainer(lang).Full(key) },
		Picture:  s.picture,
		Board:    func(lang msg.Lang) kind.Board { return board{s.Solver, g.words(lang)} },

		Audit:             s.Audit,
		Luck:              func(key game.Answers) int { return Luck(g.Rules, key, solver.Light) },
		Layers:            s.layers,
		ShortSolution:     s.shortSolution,
		Trees:             func(key game.Answers, lang msg.Lang) []doc.Block { return s.explainer(lang).Trees(key) },
		Hints:             func(lang msg.Lang) [][]doc.Block { return s.explainer(lang).Hints() },
		Program:           s.program,
		Spreadsheet:       s.spreadsheet,
		OffersSpreadsheet: func(key game.Answers) bool { return spreadsheet.Possible(g.Rules, key) },
	}
}

// search is a solver with the game whose words show its results.
type search struct {
	*solver.Solver
	game Game
}

func (s search) explainer(lang msg.Lang) *explain.Explainer {
	return explain.New(s.game.words(lang), s.Solver)
}

func (s search) shortSolution(key game.Answers, lang msg.Lang) iter.Seq[[]doc.Block] {
	return s.explainer(lang).Short(key)
}

func (s search) picture(area kind.Area, lang msg.Lang) (doc.Figure, string, error) {
	x := s.explainer(lang)
	return x.Map(area, x.Brief())
}

func (s search) layers(deepest rules.Rank, lang msg.Lang) (starts string, byRank []string) {
	x := s.explainer(lang)
	return x.StartWithBounds(s.Game().Starts), x.LayerTexts(deepest)
}

func (s search) program(key game.Answers, lang msg.Lang) (string, error) {
	return python.Program(s.Solver, key, lang)
}

func (s search) spreadsheet(key game.Answers, lang msg.Lang) (doc.Workbook, error) {
	return spreadsheet.Build(s.Game(), key, s.game.words(lang), lang)
}

// otherReadings answers task 19 in its other sense, for a task that left the questions to us.
func (s search) otherReadings() ([]solver.Finding, error) {
	if !s.Game().AskedByDefault {
		return nil, nil
	}
	other, err := s.OtherReading()
	return []solver.Finding{other}, err
}

func (s search) summary(findings []solver.Finding, depth int, lang msg.Lang) ([]doc.Block, error) {
	others, err := s.otherReadings()
	if err != nil {
		return nil, err
	}
	return s.explainer(lang).Summary(findings, others, depth), nil
}

// facts gives task 19 under both its readings, if no question was asked.
func (s search) facts(key game.Answers) (map[string]any, error) {
	others, err := s.otherReadings()
	if err != nil || others == nil {
		return nil, err
	}
	readings := map[string][]int64{
		s.Game().Questions[0].Where: key[0].Values,
		others[0].Question.Where:    others[0].Values,
	}
	return map[string]any{"readings": readings}, nil
}

// SameKey reports whether the solver's game gives these answers to the questions.
func SameKey(s *solver.Solver, questions []*rules.Question, key game.Answers) bool {
	for i, q := range questions {
		if values, _, err := s.Answer(q); err != nil || !slices.Equal(values, key[i].Values) {
			return false
		}
	}
	return true
}

// Luck counts the slips that a pupil could make and still get every answer right.
func Luck(g *rules.Game, key game.Answers, effort solver.Effort) (forgiven int) {
	for _, slip := range slips.Of(g) {
		// In a growing game the sooner layers lie above the asked ones, so "the smallest" always forgives them.
		common := slip.Kind != slips.TooEarly && (slip.Kind != slips.MissedMove || slip.WholeMove)
		if common && SameKey(solver.New(slip.Game, effort), slip.Game.Questions, key) {
			forgiven++
		}
	}
	return forgiven
}
