package school

import (
	"cmp"
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
)

// Reassign gives an attempt to another person, with its other versions and the corrections made on them.
func (w *Work) Reassign(id AttemptID, to PupilID) error {
	attempt, heir := w.Attempt(id), w.Entrant(to)
	switch {
	case attempt == nil:
		return ErrNotFound
	case heir == nil:
		return msg.New("work.choose_pupil")
	case attempt.Pupil == to:
		return nil
	}
	from := attempt.Pupil
	own := w.ByPupil()[from]
	versions := lists.Filter(own, func(a *Attempt) bool {
		return a.line() == attempt.line() || a.Repeats(attempt) || attempt.Doubt == Rival && a.Doubt == Rival ||
			a.showsPageOf(attempt) && a.Doubt == attempt.Doubt
	})
	moved := lists.Filter(own, func(a *Attempt) bool { return slices.Contains(versions, a) || a.corrects(versions) })
	for _, a := range moved {
		a.Doubt = ""
		if a.Dealt != 0 {
			a.Dealt = cmp.Or(heir.Variant, a.Dealt) // it came of the name, which was wrong
		}
	}
	w.give(moved, heir)

	left := w.ByPupil()[from]
	s := Count(left)
	if at := slices.IndexFunc(s.Held, func(a *Attempt) bool { return a.Doubt == Rival }); at >= 0 && !s.Answered() {
		admit(s.Held[at], left) // two works have changed places
	}
	return nil
}

// corrects reports whether the attempt was typed over one of some works, or together with it.
func (a *Attempt) corrects(works []*Attempt) bool {
	over := answersText(a.Over.Answers)
	return a.IsWord() && a.Source != Absence && slices.ContainsFunc(works, func(work *Attempt) bool {
		if work.IsWord() {
			return !work.Amends && !a.Amends && over == answersText(work.Over.Answers)
		}
		if work.Shot != nil {
			return a.Amends && work.sharesCell(a) && a.Doubt == work.Doubt
		}
		return over != "" && a.Over.Variant == work.Paper() && over == answersText(work.Answers)
	})
}

// Identify says who a guest is, and gives that person all their attempts.
func (w *Work) Identify(guest, person PupilID) error {
	if e := w.Entrant(guest); e == nil || !e.Guest {
		return msg.New("work.pupil_gone")
	}
	return w.Merge(guest, person)
}

// Merge gives all that one person has in the work to another, and forgets the first.
func (w *Work) Merge(double, kept PupilID) error {
	from, into := w.Entrant(double), w.Entrant(kept)
	if from == nil || into == nil || double == kept {
		return msg.New("class.bad_merge")
	}
	if into.Variant == 0 || from.Listed && !into.Listed {
		into.Variant = from.Variant
	}
	into.Listed, into.Counted = into.Listed || from.Listed, cmp.Or(into.Counted, from.Counted)
	w.give(w.ByPupil()[double], into)
	w.transfer(map[PupilID]PupilID{double: kept})
	return nil
}

// give hands attempts to a person by the teacher's word. A work outweighs a blank or an absence.
// Of two different works neither is preferred: the teacher is asked.
func (w *Work) give(moved []*Attempt, to *Entrant) {
	own := w.ByPupil()[to.ID]
	for _, a := range moved {
		a.Pupil, a.Given = to.ID, true
		if a.lacksVariant() {
			a.Dealt = to.Variant
		}
	}
	given, had := Count(moved), Count(own)
	switch {
	case !given.Answered():
		if had.Answered() || had.Absent {
			setAside(moved)
		}
	case !had.Answered():
		setAside(own)
	case given.OnPaper() && had.OnPaper() && lists.All(moved, func(a *Attempt) bool { return a.fitsWith(own) }):
	case !given.sameAs(had) || !Count(w.ByPupil()[to.ID]).sameAs(had):
		for _, a := range moved {
			if !a.waits() {
				a.Doubt = Rival
			}
		}
	}
}

// setAside removes the attempts of one who has no work, but for those that wait.
func setAside(attempts []*Attempt) {
	for _, a := range attempts {
		a.Removed = a.Removed || !a.Undone && !a.waits()
	}
}

// transfer gives people's attempts and seats to their heirs, and forgets those people.
func (w *Work) transfer(heirs map[PupilID]PupilID) {
	for _, a := range w.Attempts {
		if heir, moves := heirs[a.Pupil]; moves {
			a.Pupil = heir
		}
	}
	for i, seat := range w.Seats {
		if heir, moves := heirs[seat.Pupil]; moves {
			w.Seats[i].Pupil = heir
		}
	}
	w.Entrants = slices.DeleteFunc(w.Entrants, func(e Entrant) bool { _, gone := heirs[e.ID]; return gone })
}
