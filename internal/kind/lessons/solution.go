package lessons

import (
	"cmp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/python"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// tutor explains a lesson to a twelve-year-old: two colours, from the end of the game.
// It plays the lesson too, as a kind.Board.
type tutor struct {
	words
	search *solver.Solver
	// err is the first search that failed. A lesson is small, so none should.
	err error
}

func (t *tutor) rank(p rules.Piles, depth rules.Rank) rules.Rank {
	rank, err := t.search.Rank(rules.Pos{Piles: p}, depth)
	t.err = cmp.Or(t.err, err)
	return rank
}

func (t *tutor) choices(p rules.Piles) []solver.Choice {
	choices, err := t.search.Choices(rules.Pos{Piles: p}, solver.AnyDepth)
	t.err = cmp.Or(t.err, err)
	return choices
}

// Losing positions are dark and winning ones light, so that they differ in black and white too.
var losingFill, winningFill = doc.RGB(0xE0867E), doc.RGB(0xEDF7E8)

func (t *tutor) colouring(depth rules.Rank) doc.Figure {
	return t.game.picture(t.Lang, func(p rules.Piles) grid.Tile {
		switch rank := t.rank(p, depth); {
		case rank.Loses():
			return grid.Tile{Text: t.T("lesson.letter_losing"), Fill: losingFill, Ink: doc.Black}
		case rank.Wins():
			return grid.Tile{Text: t.T("lesson.letter_winning"), Fill: winningFill, Ink: doc.Black}
		}
		return grid.Tile{}
	})
}

func (t *tutor) legend() string { return doc.Sentences(t.T("lesson.legend"), t.outlined()) }

// rule is the colouring in words, if it has any.
func (t *tutor) rule() string {
	if t.own.insight != "" {
		return t.own.insight
	}
	return explain.New(t.Words, t.search).Rule()
}

// firstSteps colours the positions nearest the end, a sentence for each wave of one colour.
func (t *tutor) firstSteps() (steps doc.List) {
	const most = 5
	waves := map[rules.Rank][]rules.Piles{}
	for _, p := range positions(t.game.lesson) {
		rank := t.rank(p, solver.AnyDepth)
		waves[rank] = append(waves[rank], p)
	}
	for rank := rules.W(0); rank <= rules.L(most) && len(steps) < most; rank++ {
		if wave := waves[rank]; wave != nil {
			steps = append(steps, t.step(rank, wave))
		}
	}
	return steps
}

func (t *tutor) step(rank rules.Rank, wave []rules.Piles) string {
	const mostNamed = 8
	var names []string
	for _, p := range wave[:min(len(wave), mostNamed)] {
		names = append(names, t.Place(p))
	}
	if len(wave) > mostNamed {
		names = append(names, t.T("lesson.others"))
	}
	listed, count, example := t.List(names, "common.and"), min(2, len(wave)), wave[min(len(wave), mostNamed)-1]
	switch choices := t.choices(example); {
	case len(choices) == 0:
		return t.T(choose.If(rank.Wins(), "lesson.step_over_winning", "lesson.step_over_losing"), listed, count)
	case rank.Wins():
		return t.T("lesson.step_winning", listed, count, t.Place(example), t.Place(solver.Best(choices).To.Piles))
	}
	return t.T("lesson.step_losing", listed, count)
}

func (t *tutor) coloured() []doc.Block {
	blocks := []doc.Block{doc.Figures{t.colouring(solver.AnyDepth)}, doc.Caption(t.legend())}
	if rule := t.rule(); rule != "" {
		blocks = append(blocks, doc.Prose(rule))
	}
	return blocks
}

func (t *tutor) solution(key game.Answers) []doc.Block {
	blocks := doc.Paragraphs(t.own.rules)
	if t.game.isEarly() {
		blocks = append(blocks, doc.Prose(t.T("lesson.who_is_who")))
	}
	blocks = append(blocks, doc.Heading{Text: t.T("lesson.from_the_end"), Level: 2}, doc.Prose(t.T("lesson.two_rules")))
	blocks = append(blocks, t.firstSteps(), doc.Paragraph{Text: t.T("lesson.and_so_on"), Keep: true})
	blocks = append(blocks, t.coloured()...)
	for i, answer := range key[:min(len(key), len(t.game.roles))] {
		written := cmp.Or(t.written(i, answer.Values), t.T("solve.none"))
		text := doc.Sentences(t.reason(t.game.roles[i]), t.T("solution.answer", written))
		blocks = append(blocks, doc.Paragraph{Lead: t.T("solution.task", answer.Label) + ".", Text: text})
	}
	blocks = append(blocks, doc.Paragraph{Lead: t.T("lesson.sample_lead"), Text: t.sampleGame()})
	if t.err != nil {
		return []doc.Block{doc.Prose(t.Show(t.err))}
	}
	return blocks
}

// reason leads to the answer to a question.
func (t *tutor) reason(asked role) string {
	from := t.game.asked
	switch asked {
	case losingPositions:
		return doc.Sentences(t.T("lesson.find_losing"), t.aboutFinals())
	case winner:
		return t.whoWins()
	case winningMoves:
	}
	targets := t.winningMoves(from, t.choices(from))
	if targets == nil {
		return t.T("lesson.second_wins", t.Place(from))
	}
	key := choose.If(from == t.game.lesson.from(), "lesson.find_move", "lesson.find_reply")
	return t.T(key, t.Place(from), t.List(targets, "common.or"))
}

// sampleGame has the winner hurry, and the loser hold out. A long one loses its middle.
func (t *tutor) sampleGame() string {
	const head, tail = 6, 4
	at, mover := t.game.lesson.from(), 0
	names := [2]string{t.T("lesson.first"), t.T("lesson.second")}
	won := choose.If(t.rank(at, solver.AnyDepth).Wins(), 0, 1)
	var plies []string
	for choices := t.choices(at); len(choices) > 0; choices, mover = t.choices(at), 1-mover {
		to := solver.Best(choices).To.Piles
		if len(plies) == 0 && won == 1 && !t.game.isEarly() {
			to = t.game.opening
		}
		plies, at = append(plies, names[mover]+": "+t.Place(at)+" → "+t.Place(to)), to
	}
	if len(plies) > head+tail+1 {
		plies = slices.Concat(plies[:head], []string{"…"}, plies[len(plies)-tail:])
	}
	return t.T("lesson.sample", strings.Join(plies, "; "), names[won])
}

// everyReply is the rest of the second player's strategy, if it is the second who wins.
func (t *tutor) everyReply() []doc.Block {
	start := t.game.lesson.from()
	if t.rank(start, solver.AnyDepth).Wins() {
		return nil
	}
	replies, err := t.replies(start, t.choices(start))
	if err != nil || replies == nil {
		return nil
	}
	return []doc.Block{doc.Paragraph{Text: t.T("lesson.every_reply"), Keep: true}, doc.Punctuated(replies)}
}

func (t *tutor) hints() [][]doc.Block {
	const early = 2
	steps := t.firstSteps()
	all := [][]doc.Block{{doc.Prose(t.T("lesson.two_rules"), t.T("lesson.hint_end"))}}
	if len(steps) > early {
		all = append(all, []doc.Block{steps[:early], doc.Prose(t.T("lesson.hint_next"))})
		steps = steps[early:]
	}
	all = append(all, []doc.Block{steps, doc.Prose(t.T("lesson.hint_rest"))})
	return append(all, append(t.coloured(), doc.Prose(t.T("lesson.hint_answers"))))
}

// picture leaves an area of the user's own choice to piles.
func (t *tutor) picture(area kind.Area) (doc.Figure, string, error) {
	if area.Ranges != nil {
		return explain.New(t.Words, t.search).Map(area, t.Brief())
	}
	figure := t.colouring(cmp.Or(area.Depth, solver.AnyDepth))
	return figure, doc.Sentences(t.Brief()+".", t.legend(), t.rule()), t.err
}

func (t *tutor) summary(findings []solver.Finding) ([]doc.Block, error) {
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

func (t *tutor) program(key game.Answers) (string, error) {
	program, err := python.Program(t.search, key, t.Lang)
	if note := t.own.programNote; note != "" && err == nil {
		program = "# " + note + "\n" + program
	}
	return program, err
}
