package wording

import (
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

const mostRanges = 24

// plainSlips have nothing to fill in: the key of the clause, and that of the rule.
var plainSlips = map[string][2]string{
	slips.TooEarly:      {"if.too_early", "rather.too_early"},
	slips.AnyLeft:       {"if.any_left", "rather.any_left"},
	slips.NotExtreme:    {"if.other_end", "rather.other_end"},
	slips.OnePile:       {"if.one_pile", "rather.one_pile"},
	slips.BothPiles:     {"if.both_piles", "rather.both_piles"},
	slips.WrongLetter:   {"if.wrong_letter", "rather.wrong_letter"},
	slips.ExactMove:     {"if.exact_move", "rather.exact_move"},
	slips.FinishedStart: {"if.finished_start", "rather.finished_start"},
}

var missedRules = map[slips.Way]string{
	slips.RepeatBan: "if.missed_ban", slips.LastWins: "if.missed_last_wins", slips.Constraint: "if.missed_allow",
}

// Slip words a slip as a condition, and then the rule that it breaks.
func (w *Words) Slip(bug kind.Bug) (clause, rule string) {
	switch slip, q := bug.Slip, w.g.Questions[bug.Question]; slip.Kind {
	case slips.AnyVsEvery:
		if q.Cond.IsBlunder() {
			return w.T("if.every_for_any"), w.T("rather.any")
		}
		return w.T("if.any_for_every"), w.T("rather.every")
	case slips.Threshold:
		return w.T("if.threshold", w.condition(slip.Right, stated), w.condition(slip.Wrong, stated)), ""
	case slips.NotSum:
		return w.T("if.not_sum"), w.T("rather.not_sum", w.condition(slip.Right, stated))
	case slips.Rounding:
		return w.misrounded(slip)
	case slips.MissedMove:
		return w.T("if.missed_move", w.missedMove(slip)), ""
	case slips.MissedRule:
		return w.T(missedRules[slip.Way]), ""
	case slips.OldPile:
		own := q.Starts.Base[1-q.Starts.Axis]
		return w.T("if.old_pile", doc.Number(slip.Number)), w.T("rather.old_pile", doc.Number(own))
	case slips.ShortRange:
		return w.T("if.short_range", q.Starts.Names[0], doc.Number(slip.Number)), w.T("rather.short_range", bounds(q.Starts))
	default:
		return w.T(plainSlips[slip.Kind][0]), w.T(plainSlips[slip.Kind][1])
	}
}

func (w *Words) misrounded(slip *slips.Slip) (clause, rule string) {
	divisor, up := rules.FormatRange(slip.Step.Amount, true), slip.Step.Rounding == rules.Up
	rule = w.T(choose.If(up, "rather.round_up", "rather.round_down"))
	if slip.Way == slips.PlusOne {
		return w.T("if.plus_one", divisor), w.T("rather.plus_one", divisor)
	}
	if slip.Way == slips.Unrounded || slip.Way == slips.UnroundedUp {
		return w.T("if.unrounded", divisor), rule
	}
	if slip.Way == slips.Nearest {
		return w.T("if.nearest", divisor), rule
	}
	return w.T(choose.If(up, "if.rounded_down", "if.rounded_up"), divisor), rule
}

func (w *Words) missedMove(slip *slips.Slip) string {
	switch step := slip.Step; {
	case !slip.WholeMove:
		return w.StepName(step)
	case rules.Operations[step.Op].Operand == rules.OtherPile: // it has no sign that a pupil would know
		return w.T("phrase.add_other", w.T(onlyPile.into))
	default:
		return w.shortMove(step.Move)
	}
}

// Mistake says what is wrong with an answer, whatever led to it.
func (w *Words) Mistake(question int, key []int64, note *kind.Note) string {
	q := w.g.Questions[question]
	switch note.Reason {
	case kind.NoSuchMove:
		return w.T("note.no_such_move", w.Place(note.Line[0].Piles))
	case kind.OnlyFits:
		return w.T(finds[q.Find].mistake, w.List(strings.Fields(w.Answer(note.Values)), "common.and"))
	case kind.OutOfRange:
		return w.T("note.out_of_range", doc.Number(note.Value), bounds(q.Starts))
	case kind.NotAValue:
		return w.T("note.not_a_value", note.Value)
	case kind.TooFew:
		return w.T("note.too_few", w.size(q, key), len(note.Values))
	case kind.TooMany:
		return w.T("note.too_many", w.size(q, key), len(note.Values))
	case kind.Repeated:
		return w.T("note.repeated")
	case kind.Miscounted:
		return w.T(finds[q.Find].mistake, q.Starts.Names[0], Ranges(w.Lang, note.Fitting, mostRanges), key)
	case kind.OtherLayer:
		if q.OfOneStart() {
			return w.trueOutcome(note, q)
		}
		return w.trueLayer(note, q)
	default:
		return w.T("note.differs")
	}
}

// trueOutcome says who wins from the start, or after the move that a pupil has given.
func (w *Words) trueOutcome(note *kind.Note, q *rules.Question) string {
	if q.Find == rules.Winner {
		return w.T("note.from_start", w.Outcome(note.Rank, 0), w.Line(note.Line))
	}
	switch {
	case note.Rank.Wins():
		return w.T("note.move_loses", w.Line(note.Line))
	case q.At != "":
		return w.T("note.move_too_slow", q.Cond.Rank.Moves())
	case note.Depth == solver.AnyDepth:
		return w.T("note.move_draws")
	}
	return w.T("note.differs")
}

// trueLayer says who really wins from the pupil's start, with the moves that show it.
func (w *Words) trueLayer(note *kind.Note, q *rules.Question) string {
	at := func(fact string) string { return w.T("note.at", q.Starts.Names[0], doc.Number(note.Value), fact) }
	var fact string
	switch rank, line := note.Rank, w.Line(note.Line); {
	case rank == rules.Undecided && note.Depth == solver.AnyDepth:
		fact = w.T("note.draw")
	case rank == rules.Undecided:
		fact = w.T("note.undecided", note.Depth.Moves())
	case len(note.Line) == 1:
		return at(w.T("note.over"))
	case rank == rules.L(0):
		fact = w.T("note.forfeits", line)
	case rank == rules.W(1) && w.goesOn(note.Line[1]):
		fact = w.T("note.forces_forfeit", line)
	case rank == rules.W(1):
		fact = w.T("note.wins_at_once", line)
	case rank.Wins():
		fact = w.T("note.wins", line, rank.Moves())
	case rank == rules.L(1) && w.g.Normal():
		fact = w.T("note.loses_at_once", line)
	default:
		fact = w.T("note.loses", line, rank.Moves())
	}
	switch {
	case q.Cond.IsBlunder() && note.Rank == rules.Undecided:
		return at(w.T("note.no_blunder"))
	case q.Cond.IsBlunder():
		return doc.Sentences(at(w.T("note.no_blunder")), w.T("note.in_fact", fact))
	case q.Cond.Kind == rules.InLayer:
		return at(fact)
	}
	return doc.Sentences(at(fact), w.T("note.fails"))
}

// goesOn takes a position that the solver has ranked, where no formula can fail any more.
func (w *Words) goesOn(p rules.Pos) bool {
	over, _ := rules.IsOver(w.g, p, rules.PositionMeter())
	return !over
}
