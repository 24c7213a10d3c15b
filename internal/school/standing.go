package school

import (
	"cmp"
	"maps"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/plaintext"
)

// Standing is what counts for one pupil in one work.
type Standing struct {
	Variant int
	// Answers may be an attempt's own, and must not be changed. A cell's Settled is the decision on that very text.
	Answers map[string]game.Cell
	// Absent puts the answers aside, if there are any.
	Absent bool
	// Work is the test or the row that counts, under the teacher's word. It is nil if there is none.
	Work *Attempt
	// Held are the attempts that wait for the teacher.
	Held []*Attempt
	// Replaced has what the latest work has put aside: a correction, a decision, or an answer that came another way.
	Replaced map[string]Answer
	// EarlierVariant, if not 0, is the variant of answers that the latest work has put aside.
	EarlierVariant int
	// sources has the attempt behind each answer that is not Work's.
	sources map[string]*Attempt
	// bare is the work without the teacher's word.
	bare game.Submission
}

// Answer is a cell with the attempt that it came from.
type Answer struct {
	game.Cell
	From *Attempt
}

// Answer is the cell that counts under a label. Its From is nil if there is none.
func (s Standing) Answer(label string) Answer {
	cell, given := s.Answers[label]
	if !given {
		return Answer{}
	}
	return Answer{cell, cmp.Or(s.sources[label], s.Work)}
}

// ByHand reports whether the teacher has typed the answer.
func (a Answer) ByHand(label string) bool {
	return a.From != nil && (a.From.Source == FromGrid || slices.Contains(a.From.Corrected, label))
}

// Handed reports whether there is a work to mark.
func (s Standing) Handed() bool { return !s.Absent && s.Answered() }

// Answered reports whether there are answers, even if they are put aside.
func (s Standing) Answered() bool {
	return anyWritten(s.Answers) || s.Work != nil && (s.Work.Source == FromTest || s.Work.Shot != nil)
}

// Waits reports whether something that is held could change the mark.
func (s Standing) Waits() bool {
	return slices.ContainsFunc(s.Held, func(a *Attempt) bool { return !a.Harmless })
}

// Paper is the standing as the checker takes it.
func (s Standing) Paper() checker.Paper { return checker.Paper{Variant: s.Variant, Answers: s.Answers} }

// Uses reports whether what counts is all that an attempt says and no more, or else whether some of it is.
func (s Standing) Uses(a *Attempt) (wholly, partly bool) {
	if s.Absent || !a.Answered() {
		return s.Absent && (a.Source == Absence || a.SaysAbsent), false
	}
	if a.Shot != nil && s.OnPaper() {
		return a.live() && !a.waits() && a.Variant == s.Work.Variant, false
	}
	wholly = a.Paper() == s.Variant
	for label, counted := range s.Answers {
		cell, given := a.Answers[label]
		wholly = wholly && (sameText(cell.Text, counted.Text) || !given && a.IsWord())
		partly = partly || counted.Text != "" && a.Repeats(s.Answer(label).From)
	}
	return wholly && partly, partly && !wholly
}

func (s Standing) labels() []string { return slices.Sorted(maps.Keys(s.Answers)) }

// leavesAnswers reports whether some of what was handed in would still stand beside some typed cells.
func (s Standing) leavesAnswers(typed map[string]game.Cell) bool {
	return slices.ContainsFunc(s.labels(), func(label string) bool {
		_, replaced := typed[label]
		return !replaced && s.Answers[label].Text != "" && !s.Answer(label).From.IsWord()
	})
}

// sameAs reports whether two standings give one mark by the same answers.
func (s Standing) sameAs(other Standing) bool {
	if !s.Handed() || !other.Handed() {
		return s.Handed() == other.Handed() && s.Absent == other.Absent
	}
	differs := func(label string) bool { return !sameAnswer(s.Answers[label], other.Answers[label]) }
	return s.Variant == other.Variant && !slices.ContainsFunc(slices.Concat(s.labels(), other.labels()), differs)
}

// losesTo reports whether another standing lacks an answer that this one has.
func (s Standing) losesTo(next Standing) bool {
	if !s.Handed() || !next.Handed() {
		return s.Handed()
	}
	for label, cell := range s.Answers {
		seenBetter := cell.Doubt != "" && next.OnPaper() // what was missing or unclear may well be empty
		if !plaintext.IsDash(cell.Text) && plaintext.IsDash(next.Answers[label].Text) && !seenBetter {
			return true
		}
	}
	return false
}
