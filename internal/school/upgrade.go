package school

import (
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/roster"
)

// OldAttempt is an attempt as schemas 2 and 3 stored it.
type OldAttempt struct {
	*Attempt
	// Chosen is the attempt that one of the source oldChoice made count again.
	Chosen AttemptID
	// Leftover marks a row that repeats an earlier one, and must not undo what another sheet has said since.
	Leftover bool
}

// oldChoice is a source that only an OldAttempt has.
const oldChoice Source = "choice"

// OldSheet is a sheet as schemas 1 to 3 stored it, with the rows that could not be marked.
type OldSheet struct {
	ID       SheetID
	Notes    map[msg.Lang]struct{ Problems []string }
	Unmarked []struct {
		Number  int
		Student string
	}
}

// Upgrade brings the attempts of schema 2 or 3 under today's rules, and keeps what counted for each pupil.
// The exception is a test by a spare code that had replaced a pupil's work: the teacher is asked which counts.
func (w *Work) Upgrade(old []OldAttempt, bySpareCode []AttemptID) {
	w.Attempts = nil
	own := map[PupilID][]OldAttempt{}
	for _, a := range old {
		own[a.Pupil] = append(own[a.Pupil], a)
		if a.Source != oldChoice {
			w.Attempts = append(w.Attempts, a.Attempt)
		}
	}
	current := w.ByPupil()
	for _, e := range w.Entrants {
		attempts, wanted := current[e.ID], oldCount(own[e.ID])
		for i, a := range attempts {
			if a.IsWord() {
				a.Over = bareBefore(attempts[:i])
			}
			a.Given = !e.Unlisted() && a.Student != "" && !roster.IsShortFor(a.Student, e.Name)
		}
		if last := wanted.Work; last != nil && slices.Contains(bySpareCode, last.ID) && !e.Unlisted() {
			without := oldCount(slices.DeleteFunc(own[e.ID], func(a OldAttempt) bool { return a.ID >= last.ID }))
			if without.Handed() && !without.sameAs(wanted) {
				w.keep(e.ID, lists.Filter(attempts, func(a *Attempt) bool { return a.ID < last.ID }), without)
				for _, a := range attempts[slices.Index(attempts, last):] {
					a.Doubt = Rival
				}
				continue
			}
		}
		w.keep(e.ID, attempts, wanted)
	}
}

// bareBefore is the work that the teacher saw after some attempts, as far as can be told.
func bareBefore(attempts []*Attempt) game.Submission {
	for _, a := range slices.Backward(attempts) {
		if !a.IsWord() && a.Answered() {
			return game.Submission{Variant: a.Variant, Answers: a.Answers}
		}
	}
	return game.Submission{}
}

// keep makes a pupil's attempts come to a standing: it answers every question, and types in what still differs.
func (w *Work) keep(pupil PupilID, attempts []*Attempt, wanted Standing) {
	s := Count(attempts)
	for ; len(s.Held) > 0; s = Count(attempts) {
		held := s.Held[0]
		held.Accepted = !held.Accepted && wanted.sameAs(Count([]*Attempt{held}))
		held.Removed = !held.Accepted
	}
	if s.sameAs(wanted) {
		return
	}
	// Two copies of a database must come to the same attempts, or a backup would add them twice.
	record := Record{Source: FromUpgrade, Received: attempts[len(attempts)-1].Received, Over: s.bare}
	switch {
	case wanted.Absent:
		record.Source = Absence
	case !wanted.Handed():
		setAside(attempts)
		return
	default:
		record.Variant, record.Answers = wanted.Variant, map[string]game.Cell{}
		for _, label := range slices.Concat(s.labels(), wanted.labels()) {
			if cell := wanted.Answers[label]; !sameAnswer(s.Answers[label], cell) || !s.Answered() {
				cell.Text = cmp.Or(cell.Text, "-")
				record.Answers[label] = cell
			}
		}
		record.Amends = s.leavesAnswers(record.Answers)
		if s.Answered() && s.Variant != wanted.Variant {
			record.Renumbers = s.Variant
		}
	}
	w.append(&Attempt{Pupil: pupil, Record: record})
}

// Adopt takes in the submissions of schema 1, which had no pupils. Of one person's several the latest counted, whole.
func (w *Work) Adopt(set *game.Set, attempts []*Attempt) {
	rows := make([]*arrival, len(attempts))
	for i, a := range attempts {
		rows[i] = &arrival{Attempt: a, signature: a.signature()}
		a.adoptCells(set.Labels())
	}
	w.identify(set, rows)
	w.Attempts = attempts
	w.partNamesakes()
	own := w.ByPupil()
	for _, e := range w.Entrants {
		byTime := lists.Filter(rows, func(row *arrival) bool { return row.Pupil == e.ID })
		if len(byTime) < 2 {
			continue
		}
		orderByTime(byTime)
		latest := byTime[len(byTime)-1].Attempt
		for _, a := range lists.Filter(own[e.ID], func(a *Attempt) bool { return a != latest }) {
			a.Decisions, a.Removed = nil, a.IsWord() || a.ID > latest.ID // a decision was on one attempt then
		}
		latest.Accepted = true
		w.keep(e.ID, own[e.ID], Count([]*Attempt{latest}))
	}
}

// partNamesakes makes a guest of each further variant under one name, which was another person in schema 1.
func (w *Work) partNamesakes() {
	own := w.ByPupil()
	for _, e := range w.Entrants {
		owners := map[int]PupilID{}
		if slices.ContainsFunc(own[e.ID], func(a *Attempt) bool { return a.Variant == e.Variant }) {
			owners[e.Variant] = e.ID
		}
		for _, a := range own[e.ID] {
			if len(owners) == 0 {
				owners[a.Variant] = e.ID
			} else if owners[a.Variant] == 0 {
				owners[a.Variant] = w.addGuest(a.Student, a.Group, a.Variant).ID
			}
			a.Pupil = owners[a.Variant]
		}
	}
}

// adoptCells moves decisions out of the cells, and finds those of a row that were typed over, which lost
// their address, or cleared, which went altogether.
func (a *Attempt) adoptCells(labels []string) {
	for _, label := range labels {
		cell, kept := a.Answers[label]
		if cell.Settled != nil {
			a.decide(label, Decision{*cell.Settled, a.Variant})
			cell.Settled = nil
			a.Answers[label] = cell
		}
		if a.Source == FromSheet && (!kept || cell.Text != "" && cell.Address == "") {
			a.Corrected, a.Answers[label] = append(a.Corrected, label), cell
		}
	}
}

// AdoptProblems makes an attempt of each old row that could not be marked and was never put right.
// The marks that were given beside such a row stay.
func (w *Work) AdoptProblems(set *game.Set, old []OldSheet) {
	for _, sheet := range w.CurrentSheets() {
		stored := old[slices.IndexFunc(old, func(s OldSheet) bool { return s.ID == sheet.ID })]
		var rows []*arrival
		for i, problem := range stored.Notes[msg.Russian].Problems {
			reading := game.Reading{Flaw: &msg.Both{Russian: problem, English: problem}, Harmless: true}
			if english := stored.Notes[msg.English].Problems; i < len(english) {
				reading.Flaw.English = english[i]
			}
			if i < len(stored.Unmarked) {
				reading.Row, reading.Student = stored.Unmarked[i].Number, stored.Unmarked[i].Student
			}
			row := arrive(Record{Reading: reading, Source: FromSheet, Sheet: sheet.ID, Received: sheet.Received})
			putRight := func(a *Attempt) bool {
				return row.name != "" && a.isWork() && a.Received.After(sheet.Received) && roster.Key(a.Student) == row.name
			}
			if !slices.ContainsFunc(w.Attempts, putRight) {
				rows = append(rows, row)
			}
		}
		w.identify(set, rows)
		for _, row := range rows {
			w.append(row.Attempt)
		}
	}
}
