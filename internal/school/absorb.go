package school

import (
	"cmp"
	"maps"
	"slices"
)

// Absorbed is what a work has taken from its copy in a backup.
type Absorbed struct {
	// Answered are the people whose attempts were added, and count.
	Answered []Named
	// Aside are those who also have attempts here that the backup lacks. Theirs were added as removed.
	Aside []Named
	// Differing are those about whose attempts the teacher's word is not the same in the two. The one here stays.
	Differing []Named
	// People and Counted lead from the backup's ids to those here. Counted has only the attempts added to the count.
	People  map[PupilID]PupilID
	Counted map[AttemptID]AttemptID
}

// absorption is a backup's work on its way into the one here.
type absorption struct {
	Absorbed
	into, from *Work
	// attempts and sheets lead from the backup's ids to those here.
	attempts map[AttemptID]AttemptID
	sheets   map[SheetID]SheetID
}

func newAbsorption(into, from *Work, classmates map[PupilID]PupilID) *absorption {
	m := &absorption{into: into, from: from, attempts: map[AttemptID]AttemptID{}, sheets: map[SheetID]SheetID{}}
	m.People, m.Counted = map[PupilID]PupilID{}, map[AttemptID]AttemptID{}
	for _, e := range from.Entrants {
		if into.Entrant(classmates[e.ID]) != nil {
			m.People[e.ID] = classmates[e.ID]
		}
	}
	return m
}

// Renumber gives a backup's work the numbers that its papers have here.
func (w *Work) Renumber(numbers map[int]int) {
	renumber := func(variants ...*int) {
		for _, variant := range variants {
			*variant = cmp.Or(numbers[*variant], *variant)
		}
	}
	for i := range w.Entrants {
		renumber(&w.Entrants[i].Variant)
	}
	for _, a := range w.Attempts {
		renumber(&a.Variant, &a.Dealt, &a.Over.Variant, &a.Renumbers)
		for label, decision := range a.Decisions {
			renumber(&decision.Variant)
			a.Decisions[label] = decision
		}
	}
}

// AbsorbWhole fills an empty work from a backup. Classmates says who the pupils of its class are here.
func (w *Work) AbsorbWhole(from *Work, classmates map[PupilID]PupilID) Absorbed {
	m := newAbsorption(w, from, classmates)
	for _, e := range from.Entrants {
		m.enter(e.ID)
	}
	m.addMissing(nil)
	return m.Absorbed
}

// Absorb adds the attempts and sheets that only the backup has. What counts
// does not change for anybody who has an attempt here that the backup lacks.
func (w *Work) Absorb(from *Work, classmates map[PupilID]PupilID) Absorbed {
	m := newAbsorption(w, from, classmates)
	m.matchPeople()
	for _, e := range from.Entrants {
		if m.People[e.ID] != 0 {
			m.enter(e.ID)
		}
	}
	m.matchSheets()
	onlyHere := m.matchAttempts()
	m.noteDifferences(onlyHere)
	m.addMissing(onlyHere)
	return m.Absorbed
}

// enter finds a person here or makes a guest of them, and gives them the backup's variant if they have none.
func (m *absorption) enter(id PupilID) *Entrant {
	theirs, ours := m.from.Entrant(id), m.into.Entrant(m.People[id])
	if theirs == nil {
		theirs = &Entrant{}
	}
	if ours == nil {
		ours = m.into.addGuest(theirs.Name, theirs.Group, 0)
		ours.Spellings, m.People[id] = theirs.Spellings, ours.ID
	}
	if ours.Variant == 0 && !ours.Listed {
		ours.Variant, ours.Listed, ours.Group = theirs.Variant, theirs.Listed, theirs.Group
	}
	ours.Counted = cmp.Or(ours.Counted, theirs.Counted)
	return ours
}

// addMissing keeps the backup's order. The attempts of those who have moved on here are added as removed.
func (m *absorption) addMissing(movedOn map[PupilID]bool) {
	m.addSheets()
	undone := map[SheetID]bool{}
	for _, sheet := range m.into.Sheets {
		undone[sheet.ID] = sheet.Undone
	}
	for _, theirs := range m.from.Attempts {
		aside := movedOn[m.People[theirs.Pupil]]
		if m.attempts[theirs.ID] != 0 {
			continue
		}
		person, a := m.enter(theirs.Pupil), *theirs
		a.Pupil, a.Sheet, a.Line = person.ID, m.sheets[a.Sheet], m.attempts[a.Line]
		a.Removed, a.Undone = a.Removed || aside, undone[a.Sheet]
		m.attempts[theirs.ID] = m.into.append(&a).ID
		if aside {
			m.Aside = withPerson(m.Aside, person)
			continue
		}
		m.Counted[theirs.ID], m.Answered = a.ID, withPerson(m.Answered, person)
	}
}

// addSheets leaves out a sheet whose every row is here already, from another upload.
func (m *absorption) addSheets() {
	hasRows, hasNewRows := map[SheetID]bool{}, map[SheetID]bool{}
	for _, a := range m.from.Attempts {
		hasRows[a.Sheet] = true
		hasNewRows[a.Sheet] = hasNewRows[a.Sheet] || m.attempts[a.ID] == 0
	}
	for _, sheet := range m.from.Sheets {
		if m.sheets[sheet.ID] == 0 && (hasNewRows[sheet.ID] || !hasRows[sheet.ID]) {
			m.into.Last.Sheet++
			m.sheets[sheet.ID] = m.into.Last.Sheet
			sheet.ID, sheet.Revises = m.into.Last.Sheet, m.sheets[sheet.Revises]
			m.into.Sheets = append(m.into.Sheets, sheet)
		}
	}
}

// noteDifferences also counts as having moved on those whose attempt the teacher has since removed or given away.
func (m *absorption) noteDifferences(movedOn map[PupilID]bool) {
	for _, theirs := range m.from.Attempts {
		ours := m.into.Attempt(m.attempts[theirs.ID])
		if ours == nil {
			continue
		}
		agree := ours.live() == theirs.live() && ours.Doubt == theirs.Doubt && ours.Pupil == m.People[theirs.Pupil]
		if !agree && theirs.live() {
			movedOn[m.People[theirs.Pupil]] = true
		}
		if !agree || ours.Accepted != theirs.Accepted || !maps.Equal(ours.Decisions, theirs.Decisions) {
			m.Differing = withPerson(m.Differing, m.into.Entrant(ours.Pupil))
		}
	}
}

func withPerson(people []Named, e *Entrant) []Named {
	if e == nil || slices.Contains(people, Named{e.Name, e.Variant}) {
		return people
	}
	return append(people, Named{e.Name, e.Variant})
}
