package school

import (
	"maps"
	"slices"
)

// word is a correction, or an absence, that the teacher has entered.
type word struct {
	*Attempt
	// lapsed lists the cells that have changed under it since, and variantLapsed says that the variant has.
	lapsed        []string
	variantLapsed bool
}

func (t *tally) hear(a *Attempt) {
	t.word = append(t.word, word{Attempt: a})
	t.Replaced, t.EarlierVariant = maps.Clone(t.Replaced), 0
	for label := range a.Answers {
		delete(t.Replaced, label)
	}
}

// outliving is what is left of the teacher's word once a work has come. A cell has changed only if it is
// neither what the word was said of nor what counted until now, so an undo or a repeated upload changes none.
func (t *tally) outliving(a *Attempt) (left []word) {
	for _, w := range t.word {
		changed := func(label string) bool {
			cell := a.Answers[label]
			isNew := !sameAnswer(cell, w.Over.Answers[label]) && (t.Work == nil || !sameAnswer(cell, t.Answers[label]))
			return isNew && !a.leaves(label)
		}
		if w.Source == Absence {
			if !a.Answered() || !slices.ContainsFunc(slices.Collect(maps.Keys(a.Answers)), changed) {
				left = append(left, w)
			}
			continue
		}
		for label := range w.Answers {
			if changed(label) {
				w.lapsed = append(slices.Clip(w.lapsed), label)
			}
		}
		w.variantLapsed = w.variantLapsed || a.Answered() && a.Paper() != w.Over.Variant && a.Paper() != t.Variant
		left = append(left, w)
	}
	return left
}

// layOver applies the word, unless it belongs to a work that does not count now.
func (w word) layOver(s *Standing) {
	isLatest := s.Work == nil || w.ID > s.Work.ID
	switch {
	case w.Source == Absence:
		s.Absent = true
		return
	case s.Answered() && w.isAbout(s):
		if w.Renumbers != 0 && !w.variantLapsed {
			s.Variant = w.Variant
		}
	case !w.Amends && (isLatest || !s.Answered()):
		s.Variant, s.Answers, s.sources = w.Variant, nil, nil // answers to one variant are never marked by another
	default:
		return
	}
	for label, cell := range w.Answers {
		if !slices.Contains(w.lapsed, label) {
			s.put(label, Answer{cell, w.Attempt})
		}
	}
	s.Absent = s.Absent && !isLatest
}

// isAbout reports whether a correction was made on this paper, under whichever number it was entered.
func (w word) isAbout(s *Standing) bool {
	numbers := []int{w.Variant, w.Renumbers, w.Over.Variant}
	return slices.Contains(numbers, s.Variant) || mostlySame(w.Over.Answers, s.bare.Answers)
}
