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
	s := Search{solver.New(g.Rules, effort), func(lang msg.Lang) explain.Teller { return g.words(lang) }}
	return kind.Solver{
		Key:      s.Key,
		Confirms: s.Confirms,
		Summary:  s.summary,
		Facts:    s.facts,
		Solution: s.solution,
		Picture:  s.Picture,
		Board:    s.board,

		Audit:             s.Audit,
		Luck:              s.Luck,
		Layers:            s.layers,
		ShortSolution:     s.shortSolution,
		Trees:             s.trees,
		Hints:             s.hints,
		Program:           s.Program,
		Spreadsheet:       s.Spreadsheet,
		OffersSpreadsheet: s.hasSpreadsheet,
	}
}

// Search solves any game that is played by the rules of piles, and shows it in the Teller's words.
type Search struct {
	*solver.Solver
	Teller func(msg.Lang) explain.Teller
}

// Explainer composes the parts of a solution.
func (s Search) Explainer(lang msg.Lang) *explain.Explainer {
	return explain.New(s.Teller(lang), s.Solver)
}

func (s Search) Confirms(key game.Answers) (bool, error) { return minimax.Confirms(s.Game(), key) }
func (s Search) Luck(key game.Answers) int               { return Luck(s.Game(), key, solver.Light) }

func (s Search) solution(key game.Answers, lang msg.Lang) []doc.Block {
	return s.Explainer(lang).Full(key)
}

func (s Search) shortSolution(key game.Answers, lang msg.Lang) iter.Seq[[]doc.Block] {
	return s.Explainer(lang).Short(key)
}

func (s Search) trees(key game.Answers, lang msg.Lang) []doc.Block {
	return s.Explainer(lang).Trees(key)
}

func (s Search) hints(lang msg.Lang) [][]doc.Block {
	return s.Explainer(lang).Hints()
}

func (s Search) Picture(area kind.Area, lang msg.Lang) (doc.Figure, string, error) {
	return s.Explainer(lang).Map(area)
}

func (s Search) board(lang msg.Lang) kind.Board { return board{s.Solver, s.Teller(lang)} }

func (s Search) layers(deepest rules.Rank, lang msg.Lang) (starts string, byRank []string) {
	x := s.Explainer(lang)
	return x.StartWithBounds(s.Game().Starts), x.LayerTexts(deepest)
}

func (s Search) Program(key game.Answers, lang msg.Lang) (string, error) {
	return python.Program(s.Solver, key, lang)
}

func (s Search) Spreadsheet(key game.Answers, lang msg.Lang) (doc.Workbook, error) {
	return spreadsheet.Build(s.Game(), key, s.Teller(lang), lang)
}

func (s Search) hasSpreadsheet(key game.Answers) bool { return spreadsheet.Possible(s.Game(), key) }

// otherReadings answers task 19 in its other sense, for a task that left the questions to us.
func (s Search) otherReadings() ([]solver.Finding, error) {
	if !rules.AskedByDefault(s.Game()) {
		return nil, nil
	}
	other, err := s.OtherReading()
	return []solver.Finding{other}, err
}

func (s Search) summary(findings []solver.Finding, depth int, lang msg.Lang) ([]doc.Block, error) {
	others, err := s.otherReadings()
	if err != nil {
		return nil, err
	}
	return s.Explainer(lang).Summary(findings, others, depth), nil
}

// facts gives task 19 under both its readings, if no question was asked.
func (s Search) facts(key game.Answers) (map[string]any, error) {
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
