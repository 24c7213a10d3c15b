package lessons

import (
	"cmp"
	"iter"
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/python"
	"kucha/internal/kind/piles/spreadsheet"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
)

// Solver has no Layers for the key, and no Trees: the colouring is the whole strategy. The workbook speaks of
// layers, so it is made on request but not offered.
func (g Game) Solver(effort solver.Effort) kind.Solver {
	s := lessonSolver{solver.New(g.Rules, effort), g}
	return kind.Solver{
		Key:      s.Key,
		Confirms: func(key game.Answers) (bool, error) { return minimax.Confirms(g.Rules, key) },
		Summary:  s.summary,
		Facts:    s.facts,
		Solution: s.solution,
		Picture:  s.picture,
		Board:    s.board,

		Audit:         s.Audit,
		Luck:          func(key game.Answers) int { return piles.Luck(g.Rules, key, solver.Light) },
		ShortSolution: s.shortSolution,
		Hints:         s.hints,
		Program:       s.program,
		Spreadsheet:   s.spreadsheet,
		Guide:         g.guide,
	}
}

// lessonSolver is the solver of piles, with its layers told as two colours.
type lessonSolver struct {
	*solver.Solver
	game Game
}

func (s lessonSolver) board(lang msg.Lang) kind.Board {
	return &playground{s.Solver, s.game.lesson, s.game.words(lang)}
}

// picture leaves an area of the user's own choice to piles.
func (s lessonSolver) picture(area kind.Area, lang msg.Lang) (doc.Figure, string, error) {
	t := s.tutor(lang)
	if area.Ranges != nil {
		return explain.New(t.Words, s.Solver).Map(area, t.Brief())
	}
	figure := t.colouring(cmp.Or(area.Depth, solver.AnyDepth))
	return figure, doc.Sentences(t.Brief()+".", t.legend(), t.rule()), t.err
}

func (s lessonSolver) solution(key game.Answers, lang msg.Lang) []doc.Block {
	t := s.tutor(lang)
	return slices.Concat(t.solution(key), t.everyReply())
}

func (s lessonSolver) shortSolution(key game.Answers, lang msg.Lang) iter.Seq[[]doc.Block] {
	return slices.Values([][]doc.Block{s.tutor(lang).solution(key)})
}

func (s lessonSolver) hints(lang msg.Lang) [][]doc.Block { return s.tutor(lang).hints() }

func (s lessonSolver) summary(findings []solver.Finding, _ int, lang msg.Lang) ([]doc.Block, error) {
	t := s.tutor(lang)
	var answers doc.Table
	for i, f := range findings {
		var remark string
		if f.Differs() {
			remark = t.T("solve.differs", t.written(i, f.Question.Answer))
		} else if f.Question.Answer != nil {
			remark = t.T("solve.agrees")
		}
		answer := cmp.Or(t.written(i, f.Values), t.T("solve.none"))
		answers.Rows = append(answers.Rows, []string{f.Question.Label + ":", answer, t.BriefQuestion(i), remark})
	}
	blocks := []doc.Block{doc.Prose(t.Brief()), doc.Figures{t.colouring(solver.AnyDepth)}, doc.Prose(t.legend(), t.rule())}
	return append(blocks, doc.Heading{Text: t.T("solve.answers")}, answers), t.err
}

func (s lessonSolver) facts(game.Answers) (map[string]any, error) {
	rank, err := s.Rank(rules.Pos{Piles: s.game.lesson.from()}, solver.AnyDepth)
	return map[string]any{"winner": choose.If(rank.Wins(), 1, 2)}, err
}

func (s lessonSolver) program(key game.Answers, lang msg.Lang) (string, error) {
	program, err := python.Program(s.Solver, key, lang)
	if note := s.game.words(lang).own.programNote; note != "" && err == nil {
		program = "# " + note + "\n" + program
	}
	return program, err
}

func (s lessonSolver) spreadsheet(key game.Answers, lang msg.Lang) (doc.Workbook, error) {
	return spreadsheet.Build(s.game.Rules, key, s.game.words(lang), lang)
}
