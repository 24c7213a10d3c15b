package piles

import (
	"iter"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/python"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// Solver is a kind.Layered for any game that is played by the rules of piles.
type Solver struct {
	*solver.Solver
	game Based
}

// NewSolver shows a search in the game's own words.
func NewSolver(g Based, s *solver.Solver) Solver { return Solver{s, g} }

// Explainer composes the parts of a solution.
func (s Solver) Explainer(lang msg.Lang) *explain.Explainer {
	return explain.New(s.game.Teller(lang), s.Solver)
}

func (s Solver) Confirms(key game.Answers) (bool, error) { return minimax.Confirms(s.Game(), key) }

func (s Solver) Solution(key game.Answers, lang msg.Lang) []doc.Block {
	x := s.Explainer(lang)
	return x.Full(key, x.Parts())
}

func (s Solver) ShortSolution(key game.Answers, lang msg.Lang) iter.Seq[[]doc.Block] {
	x := s.Explainer(lang)
	return x.Short(key, x.Parts())
}

func (s Solver) Trees(key game.Answers, lang msg.Lang) []doc.Block {
	x := s.Explainer(lang)
	return x.Trees(key, x.Parts())
}

func (s Solver) Hints(lang msg.Lang) [][]doc.Block {
	x := s.Explainer(lang)
	return x.Hints(x.Parts())
}

func (s Solver) Picture(area kind.Area, lang msg.Lang) (doc.Figure, string, error) {
	return s.Explainer(lang).Map(area)
}

func (s Solver) Board(lang msg.Lang) kind.Board {
	return Board{Solver: s.Solver, Teller: s.game.Teller(lang)}
}

func (s Solver) Layers(deepest rules.Rank, lang msg.Lang) (starts string, byRank []string) {
	x := s.Explainer(lang)
	return x.StartWithBounds(s.Game().Starts), x.LayerTexts(deepest)
}

func (s Solver) Program(key game.Answers, lang msg.Lang) (string, error) {
	return python.Program(s.Solver, key, lang)
}

func (s Solver) Luck(key game.Answers) int { return Luck(s.Game(), key, solver.Light) }

// otherReadings answers task 19 in its other sense, for a task that left the questions to us.
func (s Solver) otherReadings() ([]solver.Finding, error) {
	if !rules.AskedByDefault(s.Game()) {
		return nil, nil
	}
	other, err := s.OtherReading()
	return []solver.Finding{other}, err
}

func (s Solver) Summary(findings []solver.Finding, depth int, lang msg.Lang) ([]doc.Block, error) {
	others, err := s.otherReadings()
	if err != nil {
		return nil, err
	}
	return s.Explainer(lang).Summary(findings, others, depth), nil
}

// Facts gives task 19 under both its readings, if no question was asked.
func (s Solver) Facts(key game.Answers) (map[string]any, error) {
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
