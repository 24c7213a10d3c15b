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
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// lessonSolver is the solver of piles, with its layers told as two colours.
type lessonSolver struct {
	kind.Layered
	ofPiles piles.Solver
	game    Game
}

func (s lessonSolver) Board(lang msg.Lang) kind.Board {
	return &playground{s.ofPiles.Solver, s.game.lesson, s.game.words(lang)}
}

// Picture leaves an area of the user's own choice to piles.
func (s lessonSolver) Picture(area kind.Area, lang msg.Lang) (doc.Figure, string, error) {
	if area.Ranges != nil {
		return s.ofPiles.Picture(area, lang)
	}
	t := s.tutor(lang)
	figure := t.colouring(cmp.Or(area.Depth, solver.AnyDepth))
	return figure, doc.Sentences(t.Brief()+".", t.legend(), t.rule()), t.err
}

func (s lessonSolver) Solution(key game.Answers, lang msg.Lang) []doc.Block {
	t := s.tutor(lang)
	return slices.Concat(t.solution(key), t.everyReply())
}

func (s lessonSolver) ShortSolution(key game.Answers, lang msg.Lang) iter.Seq[[]doc.Block] {
	return slices.Values([][]doc.Block{s.tutor(lang).solution(key)})
}

// Trees has nothing to add: the colouring is the whole strategy.
func (s lessonSolver) Trees(game.Answers, msg.Lang) []doc.Block { return nil }

func (s lessonSolver) Hints(lang msg.Lang) [][]doc.Block { return s.tutor(lang).hints() }

func (s lessonSolver) Summary(findings []solver.Finding, _ int, lang msg.Lang) ([]doc.Block, error) {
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

func (s lessonSolver) Facts(game.Answers) (map[string]any, error) {
	rank, err := s.ofPiles.Rank(rules.Pos{Piles: s.game.lesson.from()}, solver.AnyDepth)
	return map[string]any{"winner": choose.If(rank.Wins(), 1, 2)}, err
}

func (s lessonSolver) Program(key game.Answers, lang msg.Lang) (string, error) {
	program, err := s.ofPiles.Program(key, lang)
	if note := s.game.words(lang).own.programNote; note != "" && err == nil {
		program = "# " + note + "\n" + program
	}
	return program, err
}

func (s lessonSolver) Spreadsheet(key game.Answers, lang msg.Lang) (doc.Workbook, error) {
	return s.ofPiles.Spreadsheet(key, lang)
}

// HasSpreadsheet does not offer one, since it speaks of layers. It is still made on request.
func (s lessonSolver) HasSpreadsheet(game.Answers) bool { return false }
