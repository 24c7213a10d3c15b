package lessons

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/diagnosis"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

func (g Game) Diagnoser(key game.Answers) kind.Diagnoser {
	t := tracer{diagnosis.New(g.Rules, key, g.examine), g.roles}
	return kind.Diagnoser{Explain: t.explain, Trace: t.trace}
}

// tracer keeps the slips that a child can make with a pencil. The others are faults of a program.
type tracer struct {
	ofPiles kind.Diagnoser
	roles   []role
}

func byHand(slip *slips.Slip) bool {
	return slip.Kind == slips.MissedMove || slip.Kind == slips.MissedRule && slip.Way == slips.LastWins
}

func (t tracer) explain(question int, values []int64) kind.Note {
	if t.roles[question] == winner {
		return kind.Note{Kind: kind.WrongLayer, Reason: kind.OtherLayer}
	}
	note := t.ofPiles.Explain(question, values)
	if note.Slip != nil && !byHand(note.Slip) {
		return kind.Facts(note)
	}
	return note
}

// trace leaves out who wins, which fits half of all causes by chance.
func (t tracer) trace(answers []kind.Given) *kind.Cause {
	aboutWinner := func(a kind.Given) bool { return t.roles[a.Question] == winner }
	found := t.ofPiles.Trace(slices.DeleteFunc(slices.Clone(answers), aboutWinner))
	if found == nil {
		return nil
	}
	var ways [][]kind.Bug
	for _, way := range found.Ways {
		if bug := way[0]; len(way) == 1 && byHand(bug.Slip) {
			ways = append(ways, []kind.Bug{{Slip: bug.Slip, Question: bug.Question}})
		}
	}
	return kind.CauseOf(ways)
}

// examine never finds that a value fits, since a lesson's key lists every one that does.
func (g Game) examine(s *solver.Solver, q *rules.Question, value int64) (note kind.Note, fits bool) {
	if g.roleOf(q) == losingPositions {
		for _, p := range positions(g.lesson) {
			if listed, asked := g.lesson.listed(p); asked && listed == value {
				return diagnosis.LayerNote(s, q, rules.Pos{Piles: p}), false
			}
		}
		return kind.Note{Reason: kind.OutOfRange}, false
	}
	if value == offBoard && g.lesson.notation(winningMoves) != nil {
		return kind.Note{Reason: kind.OutOfRange}, false
	}
	to := g.lesson.moved(g.asked, value)
	choices, _ := s.Choices(rules.Pos{Piles: g.asked}, solver.AnyDepth) // a lesson is small
	if !leadTo(choices, to) {
		return kind.Note{Reason: kind.NoSuchMove}, false
	}
	return diagnosis.LayerNote(s, q, rules.Pos{Piles: to}), false
}

func (w words) Mistake(question int, key []int64, note *kind.Note) string {
	asked, form := w.game.roles[question], w.game.Form(question)
	missing := slices.IndexFunc(key, func(v int64) bool { return !slices.Contains(note.Values, v) })
	switch reason := note.Reason; {
	case asked == winner:
		return w.whoWins()
	case reason == kind.OutOfRange && form.Notation != nil:
		return w.T("lesson.off_board")
	case reason == kind.OutOfRange:
		return w.T("lesson.off_line", note.Value)
	case reason == kind.NoSuchMove:
		return w.T("lesson.no_move", form.Write([]int64{note.Value}), w.Place(w.game.asked))
	case (reason == kind.TooFew || reason == kind.TooMany) && missing >= 0:
		return w.T("lesson.lacks", form.Write(key[missing:missing+1]))
	case reason == kind.OtherLayer:
		return w.notLosing(asked, note)
	}
	return w.Words.Mistake(question, key, note)
}

// whoWins is for a worksheet of three questions, whose last is about the start just when First wins.
func (w words) whoWins() string {
	start := w.game.lesson.from()
	return w.T(choose.If(w.game.asked == start, "lesson.first_wins", "lesson.second_wins"), w.Place(start))
}

// notLosing shows, by the play from it, that a pupil's position does not belong in the answer.
func (w words) notLosing(asked role, note *kind.Note) string {
	goesOn, over := "lesson.position_wins", "lesson.position_over"
	if asked == winningMoves {
		goesOn, over = "lesson.move_loses", choose.If(note.Rank.Wins(), "lesson.move_over", "lesson.move_ends")
	}
	return w.T(choose.If(len(note.Line) > 1, goesOn, over), w.Place(note.Line[0].Piles), w.Line(note.Line))
}

func (w words) Slip(bug kind.Bug) (clause, rule string) {
	switch {
	case bug.Slip.Kind != slips.MissedMove:
		return w.Words.Slip(bug)
	case w.game.Rules.Piles == 1 && len(w.game.Rules.Moves) > 1:
		return w.T("if.missed_move", w.StepName(bug.Slip.Step)), ""
	}
	return w.T("lesson.if_missed_move"), ""
}
