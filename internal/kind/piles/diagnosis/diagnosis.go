// Package diagnosis finds the slip behind a wrong answer to a game of piles.
package diagnosis

import (
	"slices"
	"sync"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// Examiner reports whether a value meets the question's condition, and if not, why.
type Examiner func(s *solver.Solver, q *rules.Question, value int64) (note kind.Note, fits bool)

type diagnosis struct {
	game         *rules.Game
	key          game.Answers
	examineValue Examiner
	// truth is the game read rightly, and singles have one slip. The others are made once they are needed.
	truth           *reading
	singles         []*reading
	oldPiles, pairs func() []*reading
}

// New makes the diagnoser of a game with this key.
func New(g *rules.Game, key game.Answers, examine Examiner) kind.Diagnoser {
	d := &diagnosis{game: g, key: key, examineValue: examine, truth: trueReading(g, key)}
	d.singles = d.truth.withEach(slips.All(g))
	if d.truth.program != nil {
		d.singles = append(d.singles, d.truth.withEach(slips.Typos(g))...)
	}
	d.oldPiles = sync.OnceValue(func() []*reading { return d.truth.withEach(slips.OldPiles(g)) })
	d.pairs = sync.OnceValue(d.allPairs)
	return kind.Diagnoser{Explain: d.Explain, Caution: d.Caution, Trace: func(answers []kind.Given) *kind.Cause {
		if slices.ContainsFunc(answers, func(a kind.Given) bool { return hasNoSlips(g.Questions[a.Question]) }) {
			return nil
		}
		return d.Trace(answers)
	}}
}

// hasNoSlips is true of a question whose answer is a choice, which a misread game would too often give by chance.
func hasNoSlips(q *rules.Question) bool { return q.Pick > 0 || q.OfOneStart() }

// examineOpening shows the reply to the move that a pupil has given, or who really wins and how.
func (d *diagnosis) examineOpening(q *rules.Question, values []int64) kind.Note {
	s, note := solver.New(d.game, solver.Light), kind.Note{Reason: kind.Differs}
	opening, err := s.Opening(q)
	switch {
	case err != nil || opening == nil:
	case q.Find == rules.Winner:
		note = LayerNote(s, q, opening.Start)
	case len(values) < d.game.Piles:
		note.Reason = kind.TooFew
	case len(values) > d.game.Piles:
		note.Reason = kind.TooMany
	default:
		note = kind.Note{Reason: kind.NoSuchMove, Line: []rules.Pos{opening.Start}}
		plies, _ := rules.LegalMoves(d.game, opening.Start, rules.PositionMeter()) // Opening has tried them
		for _, ply := range plies {
			if slices.Equal(ply.To.Piles[:d.game.Piles], values) {
				note = LayerNote(s, q, ply.To)
			}
		}
	}
	note.Kind = kind.WrongLayer
	return note
}

func sorted(values []int64) []int64 { return slices.Sorted(slices.Values(values)) }

// ExamineValue is the Examiner of a game of piles.
func ExamineValue(s *solver.Solver, q *rules.Question, value int64) (note kind.Note, fits bool) {
	if !q.Positional() {
		all, err := s.Values(q)
		return kind.Note{Reason: choose.If(err == nil, kind.NotAValue, kind.Differs)}, all.Has(value)
	}
	start, err := rules.StartAt(q.Starts, rules.Values{value})
	if err != nil || !q.Starts.Ranges[0].Has(value) {
		return kind.Note{Reason: kind.OutOfRange}, false
	}
	if holds, err := s.Holds(q.Cond, start, rules.Values{value}); err != nil || holds {
		return kind.Note{Reason: kind.Differs}, holds
	}
	return LayerNote(s, q, start), false
}

// The slips that one answer may be put down to, the likelier first.
var (
	misreadings = []string{slips.AnyVsEvery, slips.TooEarly, slips.Threshold, slips.Rounding}
	bugs        = []string{slips.OnePile, slips.AnyLeft}
	omissions   = []string{slips.MissedMove}
	// mentions never give a note its kind.
	mentions = []string{slips.OnePile, slips.AnyLeft, slips.NotSum, slips.MissedRule, slips.ExactMove}
)

// slipFor is the likeliest slip of these kinds that leads to the values, or nil.
func (d *diagnosis) slipFor(kinds []string, question int, values []int64) *slips.Slip {
	answer := kind.Given{Question: question, Values: sorted(values)}
	for _, name := range kinds {
		for _, r := range d.singles {
			if r.slip.Kind == name && len(values) > 0 && r.mayGive(answer) &&
				slices.Equal(r.answers(question)[0], answer.Values) {
				return r.named
			}
		}
	}
	return nil
}

// Explain says what is wrong with the values, and which slip would lead to them. It prefers a misread rule, then a
// careless choice among right values, and only then the slips that have the most ways to fit by chance.
func (d *diagnosis) Explain(question int, values []int64) kind.Note {
	if q := d.game.Questions[question]; q.OfOneStart() {
		return d.examineOpening(q, values)
	} else if hasNoSlips(q) {
		return d.examine(question, values)
	}
	note, suspects := d.examine(question, values), slices.Concat(misreadings, bugs, omissions)
	if odds(sorted(values), d.truth.key(question)) <= offByOne {
		suspects = slices.Concat(misreadings, omissions)
	}
	switch note.Slip = d.slipFor(suspects, question, values); {
	case note.Slip == nil:
		note.Slip = d.slipFor(mentions, question, values)
	case note.Kind != slips.NotExtreme || slices.Contains(misreadings, note.Slip.Kind):
		note.Kind = note.Slip.Kind
	}
	note.Lone = note.Slip != nil
	return note
}

// examine tests the pupil's values against the true game.
func (d *diagnosis) examine(question int, values []int64) kind.Note {
	q, key := d.game.Questions[question], d.key[question].Values
	s := solver.New(d.game, solver.Light)
	const mostExamined = 20
	examined := 0
	for _, value := range values {
		if q.Aggregate() || examined == mostExamined || len(key) == 1 && len(values) > 1 && q.Find != rules.All {
			break
		}
		if !slices.Contains(key, value) {
			examined++
			if note, fits := d.examineValue(s, q, value); !fits {
				note.Kind, note.Value = kind.WrongLayer, value
				return note
			}
		}
	}
	note := kind.Note{Kind: kind.WrongLayer, Reason: kind.Differs}
	if q.Pick > 0 {
		key = key[:min(q.Pick, len(key))]
	}
	switch {
	case len(values) > len(key) && q.Aggregate():
		note.Reason = kind.TooMany
	case q.Aggregate():
		if fitting, err := s.Values(q); err == nil && len(fitting) > 0 && len(q.Starts.Names) == 1 && q.Report == nil {
			note.Reason, note.Fitting = kind.Miscounted, slices.Clone(fitting)
		}
	case len(slices.Compact(sorted(values))) < len(values):
		note.Reason = kind.Repeated
	case len(values) < len(key):
		note.Reason = kind.TooFew
	case len(values) > len(key):
		note.Reason = kind.TooMany
	case q.Find != rules.All:
		return kind.Note{Kind: slips.NotExtreme, Reason: kind.OnlyFits}
	}
	return note
}

// LayerNote says what a start really is, looking deeper only while it stays undecided.
func LayerNote(s *solver.Solver, q *rules.Question, start rules.Pos) kind.Note {
	depths := []rules.Rank{max(rules.L(2), q.Cond.Reach()|1)}
	if q.Cond.Unbounded() {
		depths = append(depths, solver.AnyDepth)
	} else if depths[0] < rules.L(4) {
		depths = append(depths, rules.L(4))
	}
	note := kind.Note{Reason: kind.Differs}
	for _, depth := range depths {
		rank, err := s.Rank(start, depth)
		if err != nil {
			break
		}
		note = kind.Note{Reason: kind.OtherLayer, Rank: rank, Depth: depth, Line: []rules.Pos{start}}
		if rank != rules.Undecided {
			break
		}
	}
	if note.Reason != kind.OtherLayer || note.Rank == rules.Undecided {
		return note
	}
	for range 1 + note.Rank%2 { // a loss is shown by the winner's reply
		choices, err := s.Choices(start, note.Depth)
		if err != nil || len(choices) == 0 {
			break
		}
		start = solver.Best(choices).To
		note.Line = append(note.Line, start)
	}
	return note
}
