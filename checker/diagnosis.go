package checker

import (
	"slices"

	"kucha/game"
	"kucha/internal/kind"
	"kucha/solver/slips"
)

// Diagnosis is one cause for all of a pupil's answers to a game, right and wrong.
type Diagnosis struct {
	kind.Cause
	// Game is counted from 0.
	Game int
}

// Diagnoses lists the diagnoses of a paper's games, in order.
func (r *Result) Diagnoses() (all []*Diagnosis) {
	for _, mark := range r.Marks {
		if mark.Diagnosis != nil && !slices.Contains(all, mark.Diagnosis) {
			all = append(all, mark.Diagnosis)
		}
	}
	return all
}

// Causes names the kinds of slip that a wrong answer counts under in statistics: one, or a diagnosed pair.
// A lone match may be chance, so only what is known of that answer counts.
func (m Mark) Causes() []string {
	switch {
	case !m.faulted():
		return nil
	case m.Diagnosis != nil && m.Diagnosis.Ways != nil && m.Diagnosis.Kind != kind.OneOf:
		return kind.KindsOf(m.Diagnosis.Ways[0])
	case m.Diagnosis != nil:
		return []string{m.Diagnosis.Kind}
	case m.Note.Lone:
		return []string{kind.Facts(*m.Note).Kind}
	}
	return []string{m.Note.Kind}
}

// faulted reports whether the answer is wrong, and has a note that says why.
func (m Mark) faulted() bool { return m.Points == 0 && !m.Pending && m.Note != nil }

// diagnose looks at the answers to each game together, and corrects what the notes made of them one by one.
func (c *Checker) diagnose(result *Result, v *variant, byGame [][]givenAnswer) {
	if c.opts.PointsOnly || !slices.ContainsFunc(result.Marks, Mark.faulted) {
		return
	}
	noteSwapped(result, v, slices.Concat(byGame...))
	works := make([]work, len(byGame))
	for game, given := range byGame {
		works[game] = newWork(result, game, given)
		if len(works[game].wrong) > 0 {
			works[game].findCause(v.parts[game])
		}
	}
	owners := c.owners(result)
	noteOtherVariant(result, owners)
	for game, w := range works {
		if len(w.wrong) > 1 && w.wrong[0].Diagnosis == nil && w.copies(byGame[game], owners) {
			w.conclude(kind.Cause{Kind: kind.OtherVariant})
		}
	}
}

// cautionBlanks looks at each game that has right answers, a blank and nothing else.
func (c *Checker) cautionBlanks(result *Result, v *variant, byGame [][]givenAnswer) {
	for game, given := range byGame {
		blank := slices.IndexFunc(given, func(g givenAnswer) bool { return result.Marks[g.mark].Blank })
		if c.opts.PointsOnly || blank < 1 {
			continue
		}
		if w := newWork(result, game, given); w.wrong == nil && len(w.answers) == len(v.parts[game].key) {
			result.Marks[given[blank].mark].Caution = v.parts[game].caution(w.answers)
		}
	}
}

// work is a pupil's answers to one game.
type work struct {
	game    int
	answers []kind.Given
	wrong   []*Mark
}

func newWork(result *Result, game int, given []givenAnswer) work {
	w := work{game: game}
	for _, g := range given {
		mark := &result.Marks[g.mark]
		if mark.faulted() {
			w.wrong = append(w.wrong, mark)
		}
		if mark.faulted() || mark.Cell.Settled == nil { // an answer that the teacher overruled says nothing
			w.answers = append(w.answers, kind.Given{Question: mark.Question, Values: g.values})
		}
	}
	return w
}

func (w work) allWrong(test func(*kind.Note) bool) bool {
	return !slices.ContainsFunc(w.wrong, func(m *Mark) bool { return !test(m.Note) })
}

func (w work) findCause(p *part) {
	switch {
	case w.allWrong(func(n *kind.Note) bool { return n.Kind == kind.Order }):
		w.conclude(kind.Cause{Kind: kind.Order})
	case w.allWrong(func(n *kind.Note) bool { return n.Kind == kind.Swapped && !n.Lone }):
		w.conclude(kind.Cause{Kind: kind.Swapped})
	default:
		if cause := p.trace(w.answers); cause != nil {
			w.conclude(*cause)
		} else {
			w.confirmSharedSlips(p.key)
		}
	}
}

// copies reports whether all that was written is one other variant's key.
func (w work) copies(given []givenAnswer, owners [][]int) bool {
	other := w.wrong[0].Note.Variant
	differs := func(g givenAnswer) bool { return len(g.values) > 0 && !slices.Contains(owners[g.mark], other) }
	return w.allWrong(func(n *kind.Note) bool { return n.Variant == other }) && !slices.ContainsFunc(given, differs)
}

func (w work) conclude(cause kind.Cause) {
	diagnosis := &Diagnosis{cause, w.game}
	for _, mark := range w.wrong {
		switch {
		case cause.Ways == nil:
			mark.Diagnosis = diagnosis
		case mark.Note.Kind != kind.Order:
			mark.Diagnosis, mark.Note = diagnosis, underCause(*mark.Note, cause)
		}
	}
}

// noteKinds are the slips that a note can name. Under any other diagnosis it keeps to the facts.
var noteKinds = []string{
	slips.AnyVsEvery, slips.Threshold, slips.Rounding, slips.TooEarly, slips.MissedMove, slips.AnyLeft, slips.OnePile,
}

// underCause makes a note agree with the diagnosis. Under one that names several kinds, its slip stays a guess.
func underCause(note kind.Note, cause kind.Cause) *kind.Note {
	own, ownSlip := note.Kind, note.Slip
	note = kind.Facts(note)
	bugs, first := slices.Concat(cause.Ways...), cause.Ways[0]
	switch at := slices.Index(kind.KindsOf(bugs), own); {
	case at >= 0 && slices.Contains(noteKinds, own):
		note.Kind, note.Slip, note.Lone = own, bugs[at].Slip, cause.Kind == kind.OneOf
	case own == slips.AnyVsEvery && cause.Kind == slips.AnyLeft: // the same word, where it is in task 19
		note.Kind, note.Slip = own, ownSlip
	case own != slips.NotExtreme && len(first) == 1 && slices.Contains(noteKinds, cause.Kind):
		note.Kind, note.Slip = cause.Kind, first[0].Slip
	}
	return &note
}

// confirmSharedSlips takes the doubt off a slip that gives two of the wrong answers, though not all.
// Answers that are off by one meet by chance too often for that.
func (w work) confirmSharedSlips(key game.Answers) {
	telling := func(m *Mark) bool { return !within(m.Note.Values, key[m.Question].Values, 1) }
	for _, mark := range w.wrong {
		slip := mark.Note.Slip
		sharing := slices.DeleteFunc(slices.Clone(w.wrong), func(m *Mark) bool { return m.Note.Slip != slip })
		if slip != nil && len(sharing) > 1 && slices.ContainsFunc(sharing, telling) {
			note := *mark.Note
			note.Lone, mark.Note = false, &note
		}
	}
}
