package circle

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/problem"
	"kucha/internal/kind/circle/proof"
	"kucha/internal/kind/circle/wording"
	"kucha/output/doc"
	"kucha/solver"
)

// Game is a kind.Game.
type Game struct {
	task     game.Task
	identity string
	// rulesKey leaves the start out, since play can reach it from any earlier one.
	rulesKey string
	problem  func() *problem.Problem
}

func (g Game) Task() game.Task                    { return g.task }
func (g Game) Identity() string                   { return g.identity }
func (g Game) RulesKey() string                   { return g.rulesKey }
func (g Game) Wording(lang msg.Lang) kind.Wording { return g.words(lang) }

func (g Game) words(lang msg.Lang) wording.Words {
	return wording.Words{Lang: lang, Problem: g.problem(), Game: g.task.Game, Text: g.task.Text}
}

func (g Game) Form(question int) kind.Form {
	p := g.problem()
	if question >= len(p.Questions) { // an edited set may have more answers than there are questions
		return kind.Form{}
	}
	topic, advice := p.Questions[question], wording.Advice(p, question)
	if topic == problem.Winner {
		return wording.WinnerForm(advice)
	}
	if topic.IsNumber() {
		return kind.Form{Advice: advice}
	}
	form := wording.MoveForm(p.Start.Rules, advice)
	if challenge, named := p.Challenges[topic]; named {
		form.Recast = withoutChallenge(problem.Code(p.Start.Rules, challenge), topic)
	}
	return form
}

// withoutChallenge lets a pupil copy the opponent's move from the question before the reply to it.
func withoutChallenge(challenge int64, topic problem.Topic) func(values, key []int64) ([]int64, kind.Reason) {
	return func(values, key []int64) ([]int64, kind.Reason) {
		if len(values) != 2 || !slices.Contains(values, challenge) {
			return values, ""
		}
		reply := choose.If(values[0] == challenge, values[1], values[0])
		if topic == problem.WinningMove && slices.Contains(key, reply) {
			return nil, kind.Unclear // the key may be of first moves, and then this is right by chance
		}
		return []int64{reply}, ""
	}
}

// Diagnoser finds the first move of an answer that is not in the key, and whether it is even legal.
func (g Game) Diagnoser(key game.Answers) kind.Diagnoser {
	explain := func(question int, values []int64) kind.Note {
		note, p := kind.Note{Kind: kind.WrongLayer, Reason: kind.Differs}, g.problem()
		wrong := slices.IndexFunc(values, func(v int64) bool { return !slices.Contains(key[question].Values, v) })
		if !g.Form(question).AnyOf || wrong < 0 {
			return note
		}
		from := p.Start
		if p.Questions[question] == problem.WinningMove {
			from = p.Asked(key[0].Values[0] == problem.First)
		}
		note.Value = values[wrong]
		if !slices.Contains(from.Legal(), problem.Decode(from.Rules, note.Value)) {
			note.Reason = kind.NoSuchMove
		}
		return note
	}
	return kind.Diagnoser{Explain: explain}
}

func (g Game) Solver(effort solver.Effort) kind.Solver {
	limit := choose.If[int64](effort == solver.Light, problem.LightSteps, problem.FullSteps)
	s := g.problem().Study(limit)
	return kind.Solver{
		Key:      s.Key,
		Confirms: s.Confirms,
		Summary: func(findings []solver.Finding, _ int, lang msg.Lang) ([]doc.Block, error) {
			return g.words(lang).Sum(s, kind.KeyOf(findings)), nil
		},
		Facts:    func(key game.Answers) (map[string]any, error) { return facts(s, key), nil },
		Solution: func(key game.Answers, lang msg.Lang) []doc.Block { return g.words(lang).Solution(s, key) },
		Picture: func(area kind.Area, lang msg.Lang) (doc.Figure, string, error) {
			switch {
			case area.Ranges != nil || area.Depth != 0:
				return doc.Figure{}, "", msg.New("circle.no_area")
			case !games.Drawable(s.Start.Rules):
				return doc.Figure{}, "", errTooLargeToDraw
			}
			return g.words(lang).Picture(s)
		},
		Board:     func(lang msg.Lang) kind.Board { return &board{s, g.words(lang)} },
		Theory:    func(lang msg.Lang) []doc.Block { return []doc.Block{doc.Prose(lang.T("circle.theory"))} },
		Problem:   func(lang msg.Lang) kind.Problem { return g.words(lang).Bare() },
		GivesAway: g.givesAway,
		Guide:     func(lang msg.Lang) (rules, clicking string) { return g.words(lang).Guide() },
	}
}

// givesAway reports a start that is a few moves into the empty board's strategy, and so shows it.
func (g Game) givesAway() bool {
	p := g.problem()
	return len(p.Start.Played) > 0 && p.Proof != nil && p.Proof.Idea != proof.Count && p.Proof.Idea != proof.Parity &&
		proof.Find(games.Position{Rules: p.Start.Rules}) != nil
}

func facts(s *problem.Study, key game.Answers) map[string]any {
	facts := map[string]any{"winner": key[0].Values[0], "method": "search"}
	if s.Proof != nil {
		facts["method"] = s.Proof.Idea.String()
	}
	if moves, searched := s.Openings(); searched {
		facts["winning_moves"] = wording.Names(s.Start.Rules, moves)
	}
	return facts
}
