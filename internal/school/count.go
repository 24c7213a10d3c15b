package school

import (
	"maps"
	"slices"

	"kucha/game"
)

// Count decides what counts, from one pupil's attempts in the order received:
//
//   - the latest work counts, whole, and a row that is as it was says nothing new;
//   - the photographs of a paper are one work;
//   - a work that would take an answer away, or that is in doubt, is held for the teacher;
//   - the teacher's word lies on top, until the cell that it is about changes.
func Count(attempts []*Attempt) Standing {
	var t tally
	speakers := map[SheetID]*Attempt{}
	for _, a := range attempts {
		if len(a.Decisions) > 0 {
			t.decided = append(t.decided, a)
		}
		if a.Source == FromSheet && a.live() && !a.waits() && a.outspeaks(speakers[a.Sheet]) {
			speakers[a.Sheet] = a
		}
	}
	said := map[AttemptID]*Attempt{}
	for _, a := range attempts {
		if a.Source == FromSheet && !a.Undone {
			if earlier := said[a.line()]; a.Unchanged && earlier != nil && earlier.Repeats(a) {
				continue
			}
			said[a.line()] = a
			t.release(func(h *Attempt) bool { return h.Source == FromSheet && h.Sheet < a.Sheet && h.Doubt != Rival })
		}
		switch {
		case !a.live(), a.Source == KeySent:
		case a.waits():
			t.hold(a)
		case a.IsWord():
			t.hear(a)
		case a.Source != FromSheet, speakers[a.Sheet] == a:
			t.consider(a)
		}
	}
	return t.standing()
}

// outspeaks orders a pupil's rows in one sheet: the last with answers speaks for them, or else one with «н».
func (a *Attempt) outspeaks(earlier *Attempt) bool {
	return earlier == nil || a.Answered() || a.SaysAbsent && !earlier.Answered()
}

// tally is a standing in the making. A copy of it can be changed and thrown away.
type tally struct {
	// Standing is without the teacher's word.
	Standing
	// row is what the sheets have last said.
	row *Attempt
	// seen is what the photographs of the latest paper say together.
	seen    Standing
	word    []word
	decided []*Attempt
}

func (t *tally) release(settled func(*Attempt) bool) { t.Held = slices.DeleteFunc(t.Held, settled) }

// hold keeps one attempt for each question: the latest of those that are in one doubt.
func (t *tally) hold(a *Attempt) {
	if a.Doubt != "" {
		if !a.isWork() {
			return
		}
		t.release(a.sharesDoubt)
	}
	t.Held = append(t.Held, a)
}

func (a *Attempt) sharesDoubt(b *Attempt) bool {
	return a.Doubt != "" && a.Doubt == b.Doubt && (a.Doubt == Rival || a.Paper() == b.Paper())
}

func (t *tally) consider(a *Attempt) {
	t.release(a.supersedes)
	if a.Source == FromSheet && t.row != nil && a.saysTheSame(t.row) {
		return
	}
	next := *t
	if a.Source == FromSheet {
		next.row = a
	}
	switch {
	case a.Source == FromPhoto:
		if !next.see(a) {
			return
		}
	// An empty row says nothing of a test.
	case a.Answered() || a.SaysAbsent || t.Work == nil || t.Work.Source == FromSheet:
		next.take(a)
	}
	was, now := t.standing(), next.standing()
	if !a.Accepted && (was.losesTo(now) || was.Handed() && !was.sameAs(now) && t.turnsBack(a)) {
		t.Held = append(t.Held, a)
		return
	}
	next.noteReplaced(was, now)
	*t = next
}

// supersedes reports whether a work settles the question about a held one, being that work sent again.
func (a *Attempt) supersedes(held *Attempt) bool {
	if held.Doubt == OtherVariant || held.Doubt == NearCode {
		return mostlySame(held.Answers, a.Answers)
	}
	if held.Source == FromPhoto && held.Flaw != nil {
		return a.Answered()
	}
	return a.isLine() && held.Source == a.Source && held.Doubt != Rival && len(a.Answers) >= len(held.Answers)
}

// turnsBack reports whether a row is older than the work that counts, or may be the text that the teacher corrected.
func (t *tally) turnsBack(a *Attempt) bool {
	if t.Work == nil {
		return false
	}
	sentEarlier := a.Source == t.Work.Source && !a.Time.IsZero() && a.Time.Before(t.Work.Time)
	overwrites := func(label string) bool { return !sameAnswer(a.Answers[label], t.Answers[label]) }
	return sentEarlier || a.line() < t.Work.line() || slices.ContainsFunc(t.Work.Corrected, overwrites)
}

// take makes a work the one that counts.
func (t *tally) take(a *Attempt) {
	t.word = t.outliving(a)
	earlier := t.Standing
	t.Work, t.Variant, t.Answers, t.Absent, t.sources = a, a.Paper(), a.Answers, a.SaysAbsent, nil
	if earlier.Variant != t.Variant {
		return
	}
	for label := range earlier.Answers {
		if a.leaves(label) {
			t.put(label, earlier.Answer(label))
		}
	}
}

// put changes one answer, in maps of its own.
func (s *Standing) put(label string, answer Answer) {
	answers, sources := map[string]game.Cell{}, map[string]*Attempt{}
	maps.Copy(answers, s.Answers)
	maps.Copy(sources, s.sources)
	answers[label], sources[label] = answer.Cell, answer.From
	s.Answers, s.sources = answers, sources
}

// noteReplaced remembers the answers that somebody would miss.
func (t *tally) noteReplaced(was, now Standing) {
	if !was.Answered() {
		return
	}
	t.Replaced, t.EarlierVariant = map[string]Answer{}, 0
	if was.Variant != now.Variant && !mostlySame(was.Answers, now.Answers) {
		t.EarlierVariant = was.Variant
		return
	}
	for label := range was.Answers {
		old := was.Answer(label)
		missed := old.Settled != nil || old.ByHand(label) || old.From.Source != t.Work.Source && old.Text != ""
		if missed && !sameAnswer(old.Cell, now.Answers[label]) {
			t.Replaced[label] = old
		}
	}
}

// standing lays the teacher's word and decisions over the work.
func (t *tally) standing() Standing {
	s := t.Standing
	s.bare = game.Submission{Variant: s.Variant, Answers: s.Answers}
	for _, w := range t.word {
		w.layOver(&s)
	}
	for _, a := range t.decided {
		for label, decision := range a.Decisions {
			answer := s.Answer(label)
			if answer.From != nil && decision.Variant == s.Variant && sameText(a.Answers[label].Text, answer.Text) {
				answer.Settled = &decision.Points
				s.put(label, answer)
			}
		}
	}
	return s
}
